// Package games defines what every card table has in common.
//
// A Table is pure: an action goes in and chip movements come out, with no I/O, clock, global random
// source or human text. Its caller owns the wallets and the timers. Every Table survives a round trip
// through encoding/json; that encoding holds hidden cards and seeds, so show players only a View.
package games

import "croupier/games/cards"

// Player identifies a player.
type Player string

// Table is one game at one table.
type Table interface {
	// Step applies an action. After an error, always a *Refusal, the table is unchanged.
	Step(Action, Env) (Outcome, error)
	// View returns what the viewer may see. An empty viewer gets the public view.
	View(viewer Player) View
	// Shoe returns the table's shoe.
	Shoe() *cards.Shoe
}

// Move is a kind of action.
type Move string

// The moves of every table.
const (
	// Bet stakes Action.Wagers on the next round to be dealt, replacing earlier bets on the same spots.
	Bet Move = "bet"
	// Leave takes back bets that have not been dealt.
	Leave Move = "leave"
	// Deal closes the betting. It needs no player.
	Deal Move = "deal"
	// Timeout makes the passive choice for an awaited player.
	Timeout Move = "timeout"
)

// Spot names what a wager is on, in a game that offers a choice.
type Spot string

// Wager is an amount on a spot.
type Wager struct {
	Spot   Spot  `json:"spot,omitempty"`
	Amount Chips `json:"amount"`
}

// Action is something done at a table.
type Action struct {
	Player Player
	Move   Move
	Wagers []Wager
	// Replace has a bet take the place of all the player's earlier ones, whatever their spots.
	Replace bool
	// Level is the size of a move that has sizes, such as a bid.
	Level int
	// Mode is the variant asked for by a bet that opens a round.
	Mode string
	// Computers are asked to the round by a bet that opens it, in a variant that needs opponents.
	Computers []Player
}

// Env is what a table borrows from its caller for one step.
type Env struct {
	// Funds returns a player's free chips before the step.
	Funds  func(Player) Chips
	Source cards.Source
	// Seats, if positive, replaces the game's own seat limit.
	Seats int
	// FullCover asks for a shuffle before any round that the shoe might not cover.
	FullCover bool
}

// Transfer adds chips to a player's funds, or takes them when negative.
type Transfer struct {
	Player Player
	Amount Chips
}

// Outcome is what a step did. The transfers, House and the change in View.Held sum to zero.
type Outcome struct {
	Transfers []Transfer
	// House is what the house won.
	House Chips
	// Acted is the hand that the move was made on, as the move left it.
	Acted *Hand
	// Settled is the final view of the round, if the step ended one.
	Settled *View
}

// Pay moves chips from the table to a player.
func (o *Outcome) Pay(player Player, amount Chips) {
	if amount != 0 {
		o.Transfers = append(o.Transfers, Transfer{Player: player, Amount: amount})
	}
}

// Settle gives a player back what the table held for them, with what they won from the house.
func (o *Outcome) Settle(player Player, held, net Chips) {
	o.Pay(player, held+net)
	o.House -= net
}

// Free returns a player's funds after the transfers so far.
func (o *Outcome) Free(env Env, player Player) Chips {
	funds := env.Funds(player)
	for _, transfer := range o.Transfers {
		if transfer.Player == player {
			funds += transfer.Amount
		}
	}
	return funds
}

// Take moves chips from a player to the table, or refuses if the player lacks them.
func (o *Outcome) Take(env Env, player Player, amount Chips) error {
	// A computer's moves are free, and it has no funds to ask about.
	if amount == 0 {
		return nil
	}
	if funds := o.Free(env, player); amount > funds {
		return &Refusal{Reason: ShortOfChips, Need: amount, Have: funds}
	}
	o.Pay(player, -amount)
	return nil
}
