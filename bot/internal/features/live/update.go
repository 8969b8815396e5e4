package live

import (
	"encoding/json"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// Update is one message of a feed. The first has everything, and each later one only what has changed.
//
// Chips are in hundredths, and times in Unix milliseconds by the server's clock. The page and the bot are
// released together, so none of this is a promise.
type Update struct {
	Now state.Instant `json:"now"`
	// Words are as PageWords gives them, in the viewer's language.
	Words  json.RawMessage `json:"words,omitempty"`
	Wallet *Wallet         `json:"wallet,omitempty"`
	// News says that the viewer's menu may have something new on it.
	News bool `json:"news,omitempty"`
	// Results go before Tables, since a table has moved on from its result. Tables are in the order of their tabs.
	Results []Shown `json:"results,omitempty"`
	Tables  []Shown `json:"tables,omitempty"`
}

// Wallet is the viewer's own.
type Wallet struct {
	Name    string      `json:"name"`
	Balance games.Chips `json:"balance"`
	Look    scene.Look  `json:"look,omitzero"`
}

// Shown is a table or a result, as one viewer sees it.
type Shown struct {
	// Public is a Board or a Result. It is encoded once for each language, and is null if only You has changed.
	Public json.RawMessage `json:"public"`
	You    You             `json:"you"`
}

// Board is one of a channel's tables, as everyone sees it, or the table in the viewer's private view.
type Board struct {
	Slot tables.Slot `json:"slot"`
	// View is set in the ViewTab, and changes when another table takes that tab.
	View  string `json:"view,omitempty"`
	Title string `json:"title"`
	// Hidden says that the table needs no tab: its game is switched off, no tournament is announced, or the view is empty.
	Hidden bool `json:"hidden,omitempty"`
	// Busy says that a round, a betting window or a tournament is under way.
	Busy     bool `json:"busy,omitempty"`
	Revision int  `json:"revision"`
	// Between says that no cards are out, so that the last result can stay on the felt.
	Between bool `json:"between,omitempty"`
	// Scene has no buttons, since those are in Offers and in You. Its Notes are plain text, and in no block.
	Scene *scene.Table `json:"scene"`
	// Deck is the back of the house's cards.
	Deck scene.Back `json:"deck,omitzero"`
	// Blocks are set at a table that is not an ordinary one. The Scene is then drawn only if one of them is its felt.
	Blocks []scene.PageBlock `json:"blocks,omitempty"`
	// Clock times the betting or the lobby.
	Clock *Clock `json:"clock,omitempty"`
	// Offers are the ways to bet on the next round, of which there are several only while its mode is open.
	Offers []Offer `json:"offers,omitempty"`
	// Shuffles are what the page remembers, to check the table by.
	Shuffles *scene.Shuffles `json:"shuffles,omitempty"`
	// Links take the place of those under Me that have the same labels.
	Links []chat.Button `json:"links,omitempty"`
}

// Clock is some time that is running out.
type Clock struct {
	Ends state.Instant `json:"ends"`
	// Seconds is how long it was to begin with.
	Seconds int `json:"seconds"`
}

// Offer is one way to bet, as everyone sees it. Each viewer's own terms are in the Slip that goes with it.
//
// The data of a bet is Prefix, then for each spot that has chips on it the spot's ID and the amount in whole chips,
// then Suffix, all with spaces between. After that come parse.PriceMark and what the page showed that the bet holds.
type Offer struct {
	// Name is that of the mode, if the game has them.
	Name   string `json:"name,omitempty"`
	Prefix string `json:"prefix"`
	Suffix string `json:"suffix,omitempty"`
	// Spots is empty in a game that has no choice of them. One with no ID is a main bet.
	Spots []Target `json:"spots,omitempty"`
	// Chips are those to tap, smallest first.
	Chips []games.Chips `json:"chips"`
	// Cover is how many times its amount a bet holds.
	Cover int `json:"cover"`
}

// Target is a spot that chips can be put on.
type Target struct {
	ID games.Spot `json:"id"`
	scene.Spot
	// Opposes is a spot that may not be backed together with this one.
	Opposes games.Spot `json:"opposes,omitempty"`
}

// Slip is what one viewer may stake on an Offer. Any wagers that fit it are accepted.
type Slip struct {
	// Label is that of the button that stakes them, with {n} for their sum. Sign goes before each amount.
	Label string `json:"label"`
	Sign  string `json:"sign,omitempty"`
	// Rooms are in the order of the offer's Spots, and there is one where it has none.
	Rooms []Room `json:"rooms"`
	// Funds is the most for all the spots together.
	Funds games.Chips `json:"funds"`
	// NeedsMain says that the other spots open only once the main one has chips.
	NeedsMain bool `json:"needs_main,omitempty"`
	// Ready is the viewer's last bet, if it fits.
	Ready []games.Wager `json:"ready,omitempty"`
}

// Room bounds the amount on one spot, unless that is nothing.
type Room struct {
	Least games.Chips `json:"least"`
	Most  games.Chips `json:"most"`
}

// Result is the latest round, or the latest news of a tournament, at one of a feed's tables.
type Result struct {
	// Slot and View are as in a Board.
	Slot tables.Slot `json:"slot"`
	View string      `json:"view,omitempty"`
	// At tells one result from the next.
	At    state.Instant `json:"at"`
	Scene *scene.Table  `json:"scene"`
	Stay  caption.Stay  `json:"stay,omitempty"`
	// Deck and Blocks are as in a Board.
	Deck   scene.Back        `json:"deck,omitzero"`
	Blocks []scene.PageBlock `json:"blocks,omitempty"`
	// Lines say the same in words, for a screen reader.
	Lines []string `json:"lines"`
}

// You is the viewer's own part of a Board or a Result.
type You struct {
	Slot tables.Slot `json:"slot,omitempty"`
	// Seat is the viewer's index among the scene's seats, or -1.
	Seat int `json:"seat"`
	// Hands are the viewer's own, with the cards that only they may see. Where a game deals players no cards,
	// a result's are their stakes.
	Hands []scene.Hand `json:"hands,omitempty"`
	// Net is what they won, if they played in a result's round.
	Net *games.Chips `json:"net,omitempty"`

	// Awaited says that the table is waiting for them. Moves are then their legal ones, unless it is for a bet.
	Awaited bool      `json:"awaited,omitempty"`
	Moves   []Control `json:"moves,omitempty"`
	Clock   *Clock    `json:"clock,omitempty"`
	// Unseen asks the page to say when it has shown this revision, since a clock is waiting for that.
	// No update follows just to clear it.
	Unseen bool `json:"unseen,omitempty"`

	// Slips go with the board's Offers, if those are open to the viewer. NoBet says why they are not, unless that is plain.
	Slips []Slip `json:"slips,omitempty"`
	NoBet string `json:"no_bet,omitempty"`
	// Stack, if set, is what they bet from in place of their wallet.
	Stack *games.Chips `json:"stack,omitempty"`
	// Wagers are their bets on the next round, and Queued their place if those are waiting for a seat.
	Wagers []games.Wager `json:"wagers,omitempty"`
	Queued int           `json:"queued,omitempty"`
	// TakeBacks have the data that withdraws each of those wagers alone, where there are several.
	TakeBacks map[games.Spot]string `json:"take_backs,omitempty"`

	// Actions are whatever else they can do here just now.
	Actions []Control `json:"actions,omitempty"`
}

// Control is a button as one viewer has it.
type Control struct {
	chat.Button
	// Note says what a press costs, or why the control is Off.
	Note string `json:"note,omitempty"`
	Off  bool   `json:"off,omitempty"`
	// Until, if set, is when it stops being Off, which no update announces. The Note then has {n} for the wait.
	Until state.Instant `json:"until,omitempty"`

	// needs is what must be in the wallet, and opens says that the press would start play at an ordinary table.
	needs games.Chips
	opens opening
}
