package games

import (
	"slices"

	"croupier/games/cards"
)

// Phase is how far a round has come.
type Phase int

// The phases of a round.
const (
	Idle Phase = iota
	Betting
	Playing
	Settled
)

// View is a table as one viewer may see it. It never holds a card hidden from that viewer.
type View struct {
	// Round numbers the round being bet on or played, from 0.
	Round int
	Phase Phase
	// Mode is the variant being played, in a game that has them.
	Mode string
	// Cover is how many times its bet a wager holds, to pay for the worst loss.
	Cover Chips
	// Seats are the players in the round being played.
	Seats []Seat
	// House are the hands that belong to no player.
	House []Hand
	// Waiting are the bets on the next round to be dealt.
	Waiting Book
	// WaitingMode is the variant that they will play, and Matched the stake that all must match, if any.
	WaitingMode string
	Matched     Chips
	// Computers would be seated beside them, if the round were dealt now.
	Computers []Player
	// Unopposed is the variant that a settled round would have been, if its one player had had an opponent.
	Unopposed string
	// UsualMode is the variant that a first bet opens if it asks for none.
	UsualMode string
	// Stakes are the chips that the table holds for each player who has a seat or a waiting bet.
	Stakes []Transfer
	// OpenEnded says that the table may yet take more from its seats' funds, which must not be spent meanwhile.
	OpenEnded bool
	// Shuffles are the shoes started in this round.
	Shuffles []cards.Notice
	// ShoeEnded is set when the next round will use a new shoe.
	ShoeEnded bool
}

// Seat is one player's part in a round.
type Seat struct {
	Player Player
	Hands  []Hand
	// Insurance is the bet that the dealer has blackjack.
	Insurance Chips
	// Sides are bets on the cards as they were dealt. Each has its Label and its Net from the deal on, and no cards.
	Sides []Hand
	// Banker marks the player that the others play against.
	Banker bool
	// Level is the player's bid or raise, or negative before one.
	Level int
	// Options are the moves open to the player. Any at all means the table is waiting for one.
	Options []Option
	// Opening is set once the player has made a move whose outcome the others may not learn: it has the options that
	// they began with. Whether they are still awaited, and their Decision, are then secrets too.
	Opening []Option
	// Decision changes whenever the player has something new to decide.
	Decision int
	// Net is what the player won, in a settled round.
	Net Chips
	// Capped says that Net is less than the cards called for, because someone was short of chips.
	Capped bool
	// AgainstHouse says that Net came from the house and not from other players.
	AgainstHouse bool
	// FromComputers is the part of a person's Net that came from computers, and so from the house's chips.
	FromComputers Chips
}

// Hand is some cards, a wager, or both.
type Hand struct {
	Wager
	Cards []cards.Card
	// Lead is how many of the first cards form a group, in a game that splits a hand.
	Lead int
	// Hidden counts the face-down cards, which are not in Cards.
	Hidden int
	// Active marks the hand that the player is deciding on.
	Active bool
	// Label is the game's own word for what the hand is or how it ended.
	Label string
	// Multiplier is how many stakes the hand is worth, in a game where that varies.
	Multiplier int
	// Net is what the hand won, in a settled round.
	Net Chips
}

// Option is a legal move.
type Option struct {
	Move  Move
	Level int
	// Cost is the further chips that the move needs.
	Cost Chips
	// Exposure, if set, is the most further chips that the table may come to hold for it, as others' moves decide.
	Exposure Chips
	// OutOfReach says that the player had too few chips for it at the deal, whatever they have now.
	OutOfReach bool
}

// Price returns the most that the move can take or have held.
func (o Option) Price() Chips { return max(o.Cost, o.Exposure) }

// Seat returns a player's seat, or nil.
func (v View) Seat(player Player) *Seat {
	if at := slices.IndexFunc(v.Seats, func(s Seat) bool { return s.Player == player }); at >= 0 {
		return &v.Seats[at]
	}
	return nil
}

// Awaits reports whether the table is waiting for the player.
func (v View) Awaits(player Player) bool {
	seat := v.Seat(player)
	return seat != nil && len(seat.Options) > 0
}

// Conceals reports whether a player's progress in the round is a secret from the others.
func (v View) Conceals(player Player) bool {
	seat := v.Seat(player)
	return seat != nil && seat.Opening != nil
}

// OfPeople returns the view without its computers' seats.
func (v View) OfPeople() View {
	if slices.ContainsFunc(v.Seats, Seat.IsComputer) {
		v.Seats = slices.DeleteFunc(slices.Clone(v.Seats), Seat.IsComputer)
	}
	return v
}

// IsComputer reports whether a computer has the seat.
func (s Seat) IsComputer() bool { return s.Player.IsComputer() }

// Held returns all the chips on the table.
func (v View) Held() Chips {
	var held Chips
	for _, stake := range v.Stakes {
		held += stake.Amount
	}
	return held
}

// Hold adds to a player's entry in Stakes.
func (v *View) Hold(player Player, amount Chips) {
	if at := slices.IndexFunc(v.Stakes, func(s Transfer) bool { return s.Player == player }); at >= 0 {
		v.Stakes[at].Amount += amount
		return
	}
	v.Stakes = append(v.Stakes, Transfer{Player: player, Amount: amount})
}
