package cards

// Dealing is the order in which a round's cards go to its hands. It lets a check of a shoe say whose card was whose.
type Dealing string

// The orders of dealing.
const (
	// Around gives a card to each seat and then to each of the house's hands, twice. The house may go without its
	// second. The seats then draw, and the house draws last.
	Around Dealing = "around"
	// Whole gives each seat all of its cards in turn, and then each of the house's hands.
	Whole Dealing = "whole"
	// Shared gives every seat the same cards from the front of the shoe, and the house its draws from the back.
	Shared Dealing = "shared"
)
