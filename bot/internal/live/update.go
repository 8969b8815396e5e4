package live

import (
	"bytes"
	"encoding/json"

	"croupier/bot/chat"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/games"
)

// Update is one message of a feed. The first has everything, and each later one only what has changed.
//
// Chips are in hundredths, and times in Unix milliseconds by the server's clock. The page and the bot are
// released together, so none of this is a promise.
type Update struct {
	Now state.Instant `json:"now"`
	// Words are as PageWords gives them, in the community's language.
	Words  json.RawMessage `json:"words,omitempty"`
	Wallet *Wallet         `json:"wallet,omitempty"`
	// Results go before Tables, since a table has moved on from its result.
	Results []Shown `json:"results,omitempty"`
	Tables  []Shown `json:"tables,omitempty"`
}

// Wallet is the viewer's own.
type Wallet struct {
	Name    string      `json:"name"`
	Balance games.Chips `json:"balance"`
}

// Shown is a table or a result, as one viewer sees it.
type Shown struct {
	// Public is a Board or a Result. It is encoded once for all the viewers.
	Public json.RawMessage `json:"public"`
	You    You             `json:"you"`
}

// Board is one of a channel's tables, as everyone sees it.
type Board struct {
	// Slot is a game's id, "tournament" or "upcoming". Order is its place among the tabs.
	Slot  state.Slot `json:"slot"`
	Order int        `json:"order"`
	Title string     `json:"title"`
	// Hidden says that the table needs no tab: its game is switched off, or no tournament is announced.
	Hidden bool `json:"hidden,omitempty"`
	// Busy says that a round, a betting window or a tournament is under way.
	Busy     bool `json:"busy,omitempty"`
	Revision int  `json:"revision"`
	// Scene has no buttons, since those are in Offers and in You.
	Scene *scene.Table `json:"scene"`
	// Lines say in words what a tournament's scene holds.
	Lines []string `json:"lines,omitempty"`
	// Clock times the betting or the lobby.
	Clock *Clock `json:"clock,omitempty"`
	// Offers are the ways to bet on the next round, of which there are several only while its mode is open.
	Offers []Offer `json:"offers,omitempty"`
}

// Clock is some time that is running out.
type Clock struct {
	Ends state.Instant `json:"ends"`
	// Seconds is how long it was to begin with.
	Seconds int `json:"seconds"`
}

// Offer is one way to bet. The data of a bet is Prefix, then for each spot that has chips on it the spot's ID and
// the amount in whole chips, then Suffix, all with spaces between.
type Offer struct {
	// Name is that of the mode, if the game has them.
	Name   string `json:"name,omitempty"`
	Prefix string `json:"prefix"`
	Suffix string `json:"suffix,omitempty"`
	// Adds says that each amount should have a plus sign before it, to go on top of what is staked already.
	Adds bool `json:"adds,omitempty"`
	// Spots is empty in a game that has no choice of them. One with no ID is a main bet, which the others need.
	Spots []Target `json:"spots,omitempty"`
	// Chips are those to tap, smallest first. Least and Most bound each amount, and Most is 0 if only funds do.
	Chips []games.Chips `json:"chips"`
	Least games.Chips   `json:"least"`
	Most  games.Chips   `json:"most,omitempty"`
	// Cover is how many times its amount a bet holds.
	Cover int `json:"cover"`
}

// Target is a spot that chips can be put on.
type Target struct {
	ID games.Spot `json:"id"`
	scene.Spot
}

// Result is the latest round, or the latest news of a tournament, at one of a channel's tables.
type Result struct {
	Slot state.Slot `json:"slot"`
	// At tells one result from the next.
	At    state.Instant `json:"at"`
	Scene *scene.Table  `json:"scene"`
	// Lines say the same in words.
	Lines []string `json:"lines"`
}

// You is the viewer's own part of a Board or a Result.
type You struct {
	// Seat is the viewer's index among the scene's seats, or -1.
	Seat int `json:"seat"`
	// Hands are the viewer's own, with the cards that only they may see. Where a game deals players no cards,
	// a result's are their stakes.
	Hands []scene.Hand `json:"hands,omitempty"`
	// Net is what they won, if they played in a result's round.
	Net *games.Chips `json:"net,omitempty"`

	// Awaited says that the table is waiting for them. Moves are then their legal ones, unless it is for a bet.
	Awaited bool   `json:"awaited,omitempty"`
	Moves   []Move `json:"moves,omitempty"`
	Clock   *Clock `json:"clock,omitempty"`
	// Unseen asks the page to say when it has shown this revision, since a clock is waiting for that.
	// No update follows just to clear it.
	Unseen bool `json:"unseen,omitempty"`

	// MayBet says that the board's offers are open to them. Stack, if set, is what they bet from in place of
	// their wallet.
	MayBet bool         `json:"may_bet,omitempty"`
	Stack  *games.Chips `json:"stack,omitempty"`
	// Wagers are their bets on the next round, and Queued their place if those are waiting for a seat.
	Wagers []games.Wager `json:"wagers,omitempty"`
	Queued int           `json:"queued,omitempty"`
	// Last are their last bets at this game.
	Last []games.Wager `json:"last,omitempty"`

	// Actions are whatever else they can do here just now.
	Actions []chat.Button `json:"actions,omitempty"`
}

// Move is a legal move, and the further chips that it needs.
type Move struct {
	chat.Button
	Cost games.Chips `json:"cost,omitempty"`
}

// appendTo writes the update's JSON. An encoder would check every byte of what is encoded already, for each viewer.
func (u Update) appendTo(line []byte) ([]byte, error) {
	head, err := json.Marshal(Update{Now: u.Now, Words: u.Words, Wallet: u.Wallet})
	if err != nil {
		return line, err
	}
	line = append(line, bytes.TrimSuffix(head, []byte("}"))...)
	if line, err = appendShown(line, "results", u.Results); err == nil {
		line, err = appendShown(line, "tables", u.Tables)
	}
	return append(line, '}'), err
}

func appendShown(line []byte, name string, all []Shown) ([]byte, error) {
	if len(all) == 0 {
		return line, nil
	}
	before := `,"` + name + `":[`
	for _, shown := range all {
		you, err := json.Marshal(shown.You)
		if err != nil {
			return line, err
		}
		line = append(line, before+`{"public":`...)
		line = append(line, shown.Public...)
		line = append(line, `,"you":`...)
		line = append(line, you...)
		before = "},"
	}
	return append(line, "}]"...), nil
}
