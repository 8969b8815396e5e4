// Package tables is the record of a table in a channel: a game, any contest that runs it, and its clocks.
package tables

import (
	"encoding/json"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// Prefix starts the key of a Table.
const Prefix = "table/"

// Kinds are the records of a channel's play. A table's timers need the platforms, and so are served by the bot itself.
var Kinds = []state.Kind{
	{Prefix: Prefix, New: state.New[Table], Watched: true, NamesAnyone: true, InPlace: keysIn},
	{Prefix: lonePrefix, New: state.New[Lone], NamesAnyone: true, InPlace: func(_ *state.Schema, place chat.Place) []string { return []string{loneKey(place)} }},
}

// keysIn returns the keys of the tables that a command in a place may act on.
func keysIn(schema *state.Schema, place chat.Place) (keys []string) {
	for _, contest := range schema.Contests {
		if !contest.Planned && contest.Personal == IsView(place) {
			keys = append(keys, Key(place, Slot(contest.Name)))
		}
	}
	for _, id := range schema.Games.IDs() {
		keys = append(keys, Key(Ordinary(place), Slot(id)))
	}
	return keys
}

// Slot names one of a channel's tables: a game's id, or a game.ContestSlot.
type Slot string

// Table is a game table, with the clocks and names that the game itself does without.
type Table struct {
	Slot  Slot       `json:"slot"`
	Game  game.ID    `json:"game"`
	Place chat.Place `json:"place"`
	// Private tables have nobody to wait for. They deal as soon as there is a bet, and have no clocks.
	Private bool `json:"private,omitempty"`
	// Owner is whose a private table is, so that its buttons can fit their wallet.
	Owner games.Player `json:"owner,omitempty"`
	// Revision rises with each change that players should see.
	Revision int `json:"revision,omitempty"`
	// Names are those of the players at the table. An ordinary table keeps only the first few of a crowd.
	Names map[games.Player]string `json:"names,omitempty"`
	// Outfits are those of the players in Names who wear anything.
	Outfits map[games.Player]bank.Outfit `json:"outfits,omitempty"`
	// Closes is when the betting or the lobby ends, or when a hand that is left in a private view stands.
	Closes state.Instant `json:"closes,omitempty"`
	// Dealt is when the latest round was dealt. FullWindow keeps the betting on the next from closing early.
	Dealt      state.Instant `json:"dealt,omitempty"`
	FullWindow bool          `json:"full_window,omitempty"`
	// Novice says that someone in the round has never played its game.
	Novice bool `json:"novice,omitempty"`
	// Drew is the hand that took the latest card, if a player's move drew one.
	Drew   Drawn   `json:"drew,omitzero"`
	Clocks []Clock `json:"clocks,omitempty"`
	// Regulars are the pseudonyms of the last round's players, and Starter that of who opened the contest.
	Regulars []string `json:"regulars,omitempty"`
	Starter  string   `json:"starter,omitempty"`
	// Via decides whether the chat is shown the round, or only told of it later.
	Via Via `json:"via,omitempty"`
	// Host is set while the table deals round after round by itself.
	Host *Hosting `json:"host,omitempty"`
	// Queue holds the bets of those who wait for a seat, oldest first.
	Queue []Queued `json:"queue,omitempty"`
	// NextRules are the game's rules as they stood when the first bet was queued behind the round in play.
	NextRules json.RawMessage `json:"next_rules,omitempty"`
	// Duplicate says that Own is its game's table for the duplicate format.
	Duplicate bool `json:"duplicate,omitempty"`
	// Starts is when a lobby that is still some way off is due to end. Until it is near, Closes is when it will be.
	// In a planned slot, Starts is when the lobby opens.
	Starts state.Instant `json:"starts,omitempty"`
	state.WaitStamp

	// Own is the game's own table, to be read. Contest, if set, runs it.
	Own     games.Table  `json:"-"`
	Contest game.Contest `json:"-"`
	// Result is the latest of this transaction's, at a table in a private view.
	Result  *scene.Table `json:"-"`
	planned bool
	// view is kept from one Step to the next.
	view *games.View
}

// Drawn names one of a player's hands.
type Drawn struct {
	Player games.Player `json:"player"`
	Hand   int          `json:"hand,omitempty"`
}

// Clock times one decision.
type Clock struct {
	Player   games.Player  `json:"player"`
	Round    int           `json:"round"`
	Decision int           `json:"decision"`
	Deadline state.Instant `json:"deadline"`
	// Unshown is the revision that must reach the chat to start the clock, or 0 once it runs.
	Unshown int `json:"unshown,omitempty"`
	// Rearmed says that the clock has started afresh because its timer was late. Breaks counts the times that it
	// has been put off for a fault between the bot and the chat.
	Rearmed bool `json:"rearmed,omitempty"`
	Breaks  int  `json:"breaks,omitempty"`
	// Concealed says that the others may not know of the decision, so that no table shows its clock.
	Concealed bool `json:"concealed,omitempty"`
}

// Due returns the first deadline.
func (t *Table) Due() state.Instant {
	due := t.Closes
	if t.Host != nil {
		due = state.Earlier(due, t.Host.Window.Deadline)
	}
	for _, clock := range t.Clocks {
		due = state.Earlier(due, clock.Deadline)
	}
	return due
}

// Waits implements state.Waiter. A planned slot waits for a time of day, and so has none.
func (t *Table) Waits(yield func(*state.Instant) bool) {
	if t.planned {
		return
	}
	more := state.Each(yield, &t.Closes, &t.Dealt, &t.Starts)
	if t.Host != nil {
		more = more && state.Each(yield, &t.Host.Window.Deadline, &t.Host.Slept)
	}
	for at := range t.Clocks {
		more = more && yield(&t.Clocks[at].Deadline)
	}
	for at := range t.Queue {
		more = more && yield(&t.Queue[at].Since)
	}
}

// Busy reports whether a round is under way. Only a private one can be without a deadline.
func (t *Table) Busy() bool { return t.Due() != 0 || t.Private && t.View().Phase != games.Idle }

// OpenTo makes the table one player's own if the request comes from a private chat, and everyone's if it does not.
func (t *Table) OpenTo(request *chat.Request) {
	if t.InView() {
		return
	}
	t.Private = request.Private
	t.Owner = ""
	if request.Private {
		t.Owner = games.Player(request.User.ID)
	}
}

// Key returns the table's key.
func (t *Table) Key() string { return Key(t.Place, t.Slot) }

// Key returns the key of a Table.
func Key(place chat.Place, slot Slot) string {
	if IsView(place) {
		return ownKey(place, slot)
	}
	return Prefix + place.Channel() + "/" + string(slot)
}

// ParseKey undoes Key.
func ParseKey(key string) (chat.Place, Slot) {
	if strings.HasPrefix(key, OwnPrefix) {
		return parseOwnKey(key)
	}
	chatID, rest, _ := strings.Cut(strings.TrimPrefix(key, Prefix), "/")
	topic, slot, _ := strings.Cut(rest, "/")
	return chat.Place{Chat: chatID, Topic: topic}, Slot(slot)
}

// played returns the table that players act on.
func (t *Table) played() games.Table {
	if t.Contest != nil {
		return t.Contest
	}
	return t.Own
}

// Step applies an action to the table alone. The dealer's Step does all that follows from it.
func (t *Table) Step(action games.Action, env games.Env) (games.Outcome, error) {
	t.view = nil
	return t.played().Step(action, env)
}

// View returns what everyone may see. At a private table that is what its owner may.
func (t *Table) View() games.View {
	if t.view == nil {
		t.view = new(t.played().View(t.Owner))
	}
	return *t.view
}

// ViewFor returns what one player may see.
func (t *Table) ViewFor(player games.Player) games.View { return t.played().View(player) }

// Open returns one of a channel's tables.
func Open(tx *state.Tx, place chat.Place, slot Slot) *Table {
	id := game.ID(slot)
	if !tx.HasSlot(string(slot)) {
		tx.Fail(state.Unknown("game", string(slot)))
	}
	// A contest's slot names no game, and starts with the first.
	if tx.Games.Find(id) == nil {
		id = tx.Games[0].Info().ID
	}
	table, first := state.OpenWith(tx, Key(place, slot), func(t *Table) {
		*t = Table{Slot: slot, Game: id, Place: place}
		t.claim()
		t.lay(tx.Schema, tx.Settings().Games[id])
	})
	if first == nil {
		return table
	}
	// A table that is reused may have had other rules when it was last looked at.
	table.view, table.Result = nil, nil
	if table.mayChangeRules() {
		tx.Settings().Games[table.Game].Apply(table.Own)
		// The check has just looked at it under the old rules.
		table.view = nil
	}
	return table
}

// Has reports whether one of a channel's tables was in the store when the transaction began.
func Has(tx *state.Tx, place chat.Place, slot Slot) bool { return tx.Has(Key(place, slot)) }

// At returns the table that has a key.
func At(tx *state.Tx, key string) *Table {
	place, slot := ParseKey(key)
	return Open(tx, place, slot)
}

// HasUnshown reports whether a clock of the table is waiting for the chat to see it.
func (t *Table) HasUnshown() bool {
	isUnshown := func(clock Clock) bool { return clock.Unshown != 0 }
	return t.Host != nil && isUnshown(t.Host.Window) || slices.ContainsFunc(t.Clocks, isUnshown)
}

// Via is where the players of a table's round have been acting from.
type Via string

// Via is empty for a round that nobody has acted in.
const (
	// ViaPage means that all of them are on the live page, and ViaChat that someone is in the chat.
	ViaPage Via = "page"
	ViaChat Via = "chat"
)
