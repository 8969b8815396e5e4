package bank

import (
	"slices"
	"strings"

	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// forgotten is all that outlasts /forget. It keeps that command from bringing fresh chips, a better rank or the end
// of a ban.
type forgotten struct {
	state.Untimed
	// Set says that there was a wallet. The record of someone who was banned without one has only Banned.
	Set     bool        `json:"set"`
	Balance games.Chips `json:"balance"`
	Resets  int         `json:"resets,omitempty"`
	Banned  bool        `json:"banned,omitempty"`
	Allowance
	Scores
}

// Scores are those that a forgotten player gets back if they play again.
type Scores struct {
	Losses   []Loss  `json:"losses,omitempty"`
	Accuracy Tallies `json:"accuracy,omitempty"`
}

// Forgetting is the event of a player's records being about to go. A module clears its shared records of them, and
// may add to what is kept. Personal records go by themselves.
type Forgetting struct {
	Player          games.Player
	Pseudonym, Name string
	Kept            *Scores

	// naming has the key of every record whose kind NamesAnyone.
	naming []string
}

// MayBeIn returns the keys of all the records of a kind that NamesAnyone, by its prefix.
func (f Forgetting) MayBeIn(prefix string) []string {
	return slices.DeleteFunc(slices.Clone(f.naming), func(key string) bool { return !strings.HasPrefix(key, prefix) })
}

// fetchNaming lists all those kinds together, since in Redis each listing goes through the whole community.
func (w Wallets) fetchNaming() []string {
	var prefixes []string
	for _, kind := range w.tx.Kinds {
		if kind.NamesAnyone {
			prefixes = append(prefixes, kind.Prefix)
		}
	}
	return w.tx.FetchAll(prefixes...)
}

// Erased is the event of the operator's deletion of a player who has been forgotten. Not even their pseudonym may stay.
type Erased struct{ Pseudonym string }

// Returned is the event of a forgotten player's being given a wallet again.
type Returned struct {
	Player games.Player
	Losses []Loss
}

// Loss is a negative score on one of a period's boards.
type Loss struct {
	Period string `json:"period"`
	Board  string `json:"board"`
	Points int64  `json:"points"`
}

// ForgottenPrefix starts the key of what is kept of a forgotten player.
const ForgottenPrefix = "forgotten/"

// ForgottenKey returns that key.
func ForgottenKey(community string, id games.Player) string {
	return ForgottenPrefix + Pseudonym(community, id)
}

func (w Wallets) forgotten(id games.Player) *forgotten {
	return state.Open[forgotten](w.tx, ForgottenKey(w.tx.ID, id))
}

// welcome gives a newcomer their first chips, and one who was forgotten no more than they left with.
func (w Wallets) welcome(id games.Player, player *Player) {
	chips := w.tx.Settings().StartChips
	player.Resets = w.Reset().Count
	past := w.forgotten(id)
	if past.Set && past.Resets == w.Reset().Count {
		chips = min(chips, past.Balance)
	}
	player.Allowance = past.Allowance
	player.Banned = past.Banned
	player.Carried = past.Accuracy
	state.Fire(w.tx, Returned{Player: id, Losses: past.Losses})
	*past = forgotten{}
	w.Issue(player, chips)
}

// Erase deletes what Forget keeps, in any record, which leaves the player free to start afresh.
func (w Wallets) Erase(id games.Player) {
	*w.forgotten(id) = forgotten{}
	state.Fire(w.tx, Erased{Pseudonym: w.Pseudonym(id)})
}

// Forget deletes the records of a player who is at no table. Their losses and their accuracy come back if they do.
func (w Wallets) Forget(id games.Player) {
	player := w.Of(id)
	kept := Scores{Accuracy: player.Carried}
	state.Fire(w.tx, Forgetting{Player: id, Pseudonym: w.Pseudonym(id), Name: player.Name, Kept: &kept, naming: w.fetchNaming()})
	*w.forgotten(id) = forgotten{
		Set:       true,
		Balance:   min(player.Balance, w.tx.Settings().StartChips),
		Resets:    player.Resets,
		Banned:    player.Banned,
		Allowance: player.Allowance,
		Scores:    kept,
	}
	w.Issue(player, -player.Balance)
	w.setHandle(id, "")
	for _, key := range w.fetchArchives(id) {
		w.tx.Delete(key)
	}
	for _, kind := range w.tx.Kinds {
		if kind.Personal {
			w.tx.Delete(kind.Prefix + string(id))
		}
	}
}
