package state

import (
	"croupier/games"
	"croupier/store"
)

// forgotten is all that outlasts /forget. It keeps that command from bringing fresh chips, a better rank or the end
// of a ban.
type forgotten struct {
	untimed
	// Set says that there was a wallet. The record of someone who was banned without one has only Banned.
	Set     bool        `json:"set"`
	Balance games.Chips `json:"balance"`
	Resets  int         `json:"resets,omitempty"`
	Banned  bool        `json:"banned,omitempty"`
	Allowance
	Losses   []Loss  `json:"losses,omitempty"`
	Accuracy Tallies `json:"accuracy,omitempty"`
}

// Loss is a negative score on one of a period's boards.
type Loss struct {
	Period string `json:"period"`
	Board  string `json:"board"`
	Points int64  `json:"points"`
}

const forgottenPrefix = "forgotten/"

func forgottenKey(community string, id games.Player) string {
	return forgottenPrefix + pseudonym(community, id)
}

func (w Wallets) forgotten(id games.Player) *forgotten {
	return open[forgotten](w.tx, forgottenKey(w.tx.ID, id))
}

// Banned reports whether a person is banned, even one who has since been forgotten.
func (w Wallets) Banned(id games.Player) bool {
	if player := w.Of(id); player.Exists() {
		return player.Banned
	}
	return w.forgotten(id).Banned
}

// SetBannedWithoutWallet bans someone who has no wallet, or lifts their ban. Their next wallet inherits that.
func (w Wallets) SetBannedWithoutWallet(id games.Player, banned bool) {
	w.forgotten(id).Banned = banned
}

// welcome gives a newcomer their first chips, and one who was forgotten no more than they left with.
func (w Wallets) welcome(id games.Player, player *Player) {
	community := w.tx.Community()
	chips := w.tx.Settings().StartChips
	player.Resets = community.Reset.Count
	past := w.forgotten(id)
	if past.Set && past.Resets == community.Reset.Count {
		chips = min(chips, past.Balance)
	}
	player.Allowance = past.Allowance
	player.Banned = past.Banned
	player.Carried = past.Accuracy
	for _, loss := range past.Losses {
		if community.Knows(loss.Period) {
			w.tx.Score(player.Board(loss.Board), store.Add, string(id), loss.Points)
		}
	}
	*past = forgotten{}
	w.Issue(player, chips)
}

// Erase deletes what Forget keeps, in any record, which leaves the player free to start afresh.
func (w Wallets) Erase(id games.Player) {
	*w.forgotten(id) = forgotten{}
	pseudonym := w.Pseudonym(id)
	for _, key := range w.tx.FetchAll(TablePrefix) {
		w.tx.TableAt(key).eraseStarter(pseudonym)
	}
	for _, kind := range w.tx.Kinds {
		if kind.Erase != nil {
			kind.Erase(w.tx, pseudonym)
		}
	}
}

// Forget deletes the records of a player who is at no table. Their losses and their accuracy come back if they do.
func (w Wallets) Forget(id games.Player, losses []Loss) {
	player := w.Of(id)
	*w.forgotten(id) = forgotten{
		Set:       true,
		Balance:   min(player.Balance, w.tx.Settings().StartChips),
		Resets:    player.Resets,
		Banned:    player.Banned,
		Allowance: player.Allowance,
		Losses:    losses,
		Accuracy:  w.accuracy(id),
	}
	w.tx.eraseTraces(Trace{Player: id, Pseudonym: w.Pseudonym(id), Name: player.Name, Blank: w.tx.Lang().Say("log.forgotten")})
	w.Issue(player, -player.Balance)
	w.setHandle(id, "")
	w.tx.Subscribers().forget(id)
	w.Log().Forget(id)
	*player = Player{}
	*w.History(id) = History{}
	for _, kind := range w.tx.Kinds {
		if !kind.Shared {
			w.tx.erase(kind.Prefix+string(id), kind)
		} else if kind.Forget != nil {
			kind.Forget(w.tx, id)
		}
	}
}

// accuracy returns a player's tallies in the periods that still have boards.
func (w Wallets) accuracy(id games.Player) Tallies {
	all := Tallies{}.Plus(w.Of(id).Carried)
	for _, kind := range w.tx.Kinds {
		if kind.Accuracy != nil {
			all = all.Plus(kind.Accuracy(w.tx, id))
		}
	}
	all.Prune(w.tx.Community())
	return all
}
