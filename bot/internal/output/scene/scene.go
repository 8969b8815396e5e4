// Package scene is a table as plain data, for everyone to see.
//
// A scene is built inside a transaction and drawn outside it. Whatever is particular to a game is already in
// words or in phrases, so a renderer knows no game. It holds no hidden card. A result waits in the outbox as a scene,
// which makes these types part of the stored format.
package scene

import (
	"time"

	"croupier/bot/chat"
	"croupier/games"
	"croupier/games/cards"
)

// Stage is what a table is doing.
type Stage string

// The stages of any table.
const (
	// Empty tables wait for a first bet.
	Empty   Stage = "empty"
	Betting Stage = "betting"
	// Closed is the moment at a hosted table between the last bet and the first card.
	Closed  Stage = "closed"
	Playing Stage = "playing"
	Settled Stage = "settled"
	// SealedBets are made in secret, and Over is a contest's table when none is open. A contest may have more stages.
	SealedBets Stage = "sealed-bets"
	Over       Stage = "over"
)

// Table is one table at one moment.
type Table struct {
	// Language is the tag of the language that the scene's words are in. A scene that has none is written in
	// phrases, and must go through In before it is drawn.
	Language string `json:"language"`
	Stage    Stage  `json:"stage"`
	// Pictured says that the community wants its tables as pictures.
	Pictured bool `json:"pictured,omitempty"`
	// Game is the game's name, and Mode that of the round's variant if it is not the plain one.
	Game string `json:"game"`
	Mode string `json:"mode,omitempty"`
	// Round counts from 1. In a tournament it is the hand.
	Round int `json:"round,omitempty"`
	// Solo marks one person's own table, and Group says whose chips it plays with, in a chat that is not that group's.
	Solo  bool   `json:"solo,omitempty"`
	Group string `json:"group,omitempty"`
	// Contest is the name of what a run is part of.
	Contest string `json:"contest,omitempty"`
	// Notes are lines that follow the table, for its one player.
	Notes []string `json:"notes,omitempty"`
	// Lesson are lines that lead that player through their first hand. They speak of the chat's buttons and commands.
	Lesson []string `json:"lesson,omitempty"`

	// House are the hands that belong to no player.
	House []Hand `json:"house,omitempty"`
	Seats []Seat `json:"seats,omitempty"`
	// Everyone has all the seats of a result, however few of them are shown. It is neither stored nor sent.
	Everyone []Seat `json:"-"`
	// Waiting are the bets on the next round to be dealt.
	Waiting []Seat `json:"waiting,omitempty"`
	// Crowd is set when there are too many players to list. Waiting then has only the latest bets, and the Seats
	// of a result only the biggest winners.
	Crowd *Crowd `json:"crowd,omitempty"`
	// Queue names the first of those who wait for a seat, and Queued counts them all.
	Queue  []string `json:"queue,omitempty"`
	Queued int      `json:"queued,omitempty"`
	// Cheers celebrate the rare hands and new badges of a result.
	Cheers []Cheer `json:"cheers,omitempty"`
	// Host is set at a table that deals by itself.
	Host *Host `json:"host,omitempty"`
	// Verdict says which of the house's hands won, and Trail how the latest rounds went, oldest first.
	Verdict string   `json:"verdict,omitempty"`
	Trail   []Colour `json:"trail,omitempty"`
	// Spots are what is bet on, in a game where those are the house's hands. Road is how the shoe has gone.
	Spots []Spot `json:"spots,omitempty"`
	Road  *Road  `json:"road,omitempty"`
	// SideBets are those that the next round takes beside the main bet. They are neither stored nor sent.
	SideBets []Spot `json:"-"`
	// Motto is what is printed on the felt, and Goal says what the game is about to someone who is new to it.
	Motto string `json:"motto,omitempty"`
	Goal  string `json:"goal,omitempty"`
	// Warning is what anyone should know before they stake, such as that a loss can be more than the bet.
	Warning string `json:"warning,omitempty"`

	MinBet games.Chips `json:"min_bet,omitempty"`
	MaxBet games.Chips `json:"max_bet,omitempty"`
	// Alone says that the one bettor will play the house if nobody joins.
	Alone bool `json:"alone,omitempty"`
	// Prompt asks for the decisions that are open.
	Prompt string `json:"prompt,omitempty"`
	// Asked, if set, says in a word or two what those who are awaited have to decide.
	Asked string `json:"asked,omitempty"`
	// Backs is how many cards lie face down before the deal, if not two.
	Backs int `json:"backs,omitempty"`
	// Closes is when the betting or the lobby ends, or the first clock runs out, in the community's Zone.
	Closes time.Time `json:"closes,omitzero"`
	Zone   string    `json:"zone,omitempty"`
	// Seconds is the time that is left until then.
	Seconds int `json:"seconds,omitempty"`

	Shuffles []Shuffle `json:"shuffles,omitempty"`
	// ShoeEnded says that the next round will use a new shoe.
	ShoeEnded bool `json:"shoe_ended,omitempty"`

	// Bets are rows of buttons that stake chips, and Moves are rows that make the open decisions. Actions do anything else.
	Bets    [][]chat.Button `json:"bets,omitempty"`
	Moves   [][]chat.Button `json:"moves,omitempty"`
	Actions []chat.Button   `json:"actions,omitempty"`

	Tournament *Tournament `json:"tournament,omitempty"`
}

// Crowd sums up the players of a round.
type Crowd struct {
	Players int `json:"players"`
	// Totals are what they have on each spot, and in a result what it paid and why.
	Totals []Hand `json:"totals,omitempty"`
	// Winners and Losers count players. Won and Lost are their totals, both above zero.
	Winners int         `json:"winners,omitempty"`
	Losers  int         `json:"losers,omitempty"`
	Won     games.Chips `json:"won,omitempty"`
	Lost    games.Chips `json:"lost,omitempty"`
}

// Host is how far a hosted table has come.
type Host struct {
	// Round counts from 1, up to Rounds unless that is 0.
	Round  int  `json:"round"`
	Rounds int  `json:"rounds,omitempty"`
	Asleep bool `json:"asleep,omitempty"`
	// Paused says that it is asleep only until a tournament is over.
	Paused bool `json:"paused,omitempty"`
	// Dozing says that the table will sleep if this round too has no bet.
	Dozing bool `json:"dozing,omitempty"`
}

// Seat is one player's part.
type Seat struct {
	// Player is known only inside the transaction. It is neither stored nor sent.
	Player games.Player `json:"-"`
	Name   string       `json:"name"`
	Hands  []Hand       `json:"hands,omitempty"`
	// Sides are the side bets, and in a result any insurance. From the deal on, each one's Worth is what it made
	// and its Net what it wins.
	Sides []Hand `json:"sides,omitempty"`
	// Role is anything more that the game says of the player, such as insurance or a bid.
	Role string `json:"role,omitempty"`
	// Awaited says that the table is waiting for the player.
	Awaited bool `json:"awaited,omitempty"`
	// Net is what the player won, and Capped says that someone's shortage of chips cut it.
	Net    games.Chips `json:"net,omitempty"`
	Capped bool        `json:"capped,omitempty"`
	// Chips are those in the player's wallet after a round, or in a tournament their stack.
	Chips    games.Chips `json:"chips,omitempty"`
	Standing Standing    `json:"standing,omitzero"`
	// Walletless marks a computer at an ordinary table, which has no Chips to show.
	Walletless bool `json:"walletless,omitempty"`
	Look       Look `json:"look,omitzero"`
}

// Staked returns the sum of the seat's stakes.
func (s Seat) Staked() (total games.Chips) {
	for _, hand := range s.Hands {
		total += hand.Stake
	}
	return total
}

// MainNet returns what the player won apart from side bets.
func (s Seat) MainNet() games.Chips {
	net := s.Net
	for _, side := range s.Sides {
		net -= side.Net
	}
	return net
}

// Hand is some cards, a stake, or both.
type Hand struct {
	// Spot names what the stake is on, or whose the cards are if they are the house's.
	Spot  string       `json:"spot,omitempty"`
	Stake games.Chips  `json:"stake,omitempty"`
	Cards []cards.Card `json:"cards,omitempty"`
	// Lead is how many of the first cards form a group, and Hidden how many more lie face down.
	Lead   int `json:"lead,omitempty"`
	Hidden int `json:"hidden,omitempty"`
	// Suitless are those of the Cards whose suit is unknown. Only the page draws them so, and only in an answer.
	Suitless []cards.Card `json:"suitless,omitempty"`
	// Worth is the hand's total or name, and Note anything more about it.
	Worth string `json:"worth,omitempty"`
	Note  string `json:"note,omitempty"`
	// Sum shows how the cards of a result come to their Worth, and Why says why the stake won or lost what it did.
	// Both are plain text that names nobody, and may be broken into lines at their dots.
	Sum string `json:"sum,omitempty"`
	Why string `json:"why,omitempty"`
	// Figure is the number to show large beside the cards, and Status says where the hand stands.
	Figure string `json:"figure,omitempty"`
	Status string `json:"status,omitempty"`
	// Out marks a hand that has lost before the round's end. Newest says that its last card has just been drawn.
	Out    bool `json:"out,omitempty"`
	Newest bool `json:"newest,omitempty"`
	// Active marks the hand that its player is deciding on.
	Active bool        `json:"active,omitempty"`
	Net    games.Chips `json:"net,omitempty"`
}

// Shuffle is the public promise about a shoe that the round drew from.
type Shuffle struct {
	Number     int    `json:"number"`
	Commitment string `json:"commitment"`
	Salt       string `json:"salt"`
	MidRound   bool   `json:"mid_round,omitempty"`
}

// Names returns every place where the scene has a person's name.
func (t *Table) Names() (names []*string) {
	for _, seats := range [][]Seat{t.Seats, t.Waiting} {
		for at := range seats {
			names = append(names, &seats[at].Name)
		}
	}
	for at := range t.Cheers {
		names = append(names, &t.Cheers[at].Name)
	}
	lists := [][]string{t.Queue}
	if t.Tournament != nil {
		lists = append(lists, t.Tournament.Awaited.Names, t.Tournament.Away.Names)
	}
	for _, list := range lists {
		for at := range list {
			names = append(names, &list[at])
		}
	}
	return names
}
