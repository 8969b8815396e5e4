package state

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"croupier/bot/chat"
	"croupier/games"
	"croupier/store"
)

// Wallets is the players' part of a transaction: their chips, names and histories.
type Wallets struct{ tx *Tx }

// Wallets returns the players' part of the transaction.
func (tx *Tx) Wallets() Wallets { return Wallets{tx} }

// forgotten is all that outlasts /forget: enough to make it no way to fresh chips or a better rank.
type forgotten struct {
	untimed
	Set     bool        `json:"set"`
	Balance games.Chips `json:"balance"`
	Allowance
	Losses []Loss `json:"losses,omitempty"`
}

// Loss is a negative score on one of a period's boards.
type Loss struct {
	Period string `json:"period"`
	Board  string `json:"board"`
	Points int64  `json:"points"`
}

// handle leads from a typed @handle to its player.
type handle struct {
	untimed
	Player games.Player `json:"player"`
}

func handleKey(name string) string { return "handle/" + strings.ToLower(strings.TrimPrefix(name, "@")) }

func forgottenKey(community string, id games.Player) string {
	return "forgotten/" + pseudonym(community, id)
}

// UserKeys returns the keys that making or renaming a user's wallet reads.
func UserKeys(community string, user chat.User) []string {
	id := games.Player(user.ID)
	return []string{PlayerKey(id), forgottenKey(community, id), handleKey(user.Handle)}
}

func pseudonym(community string, id games.Player) string {
	sum := sha256.Sum256([]byte(community + " " + string(id)))
	return hex.EncodeToString(sum[:8])
}

// Pseudonym stands for a player in records that outlast them.
func (w Wallets) Pseudonym(id games.Player) string { return pseudonym(w.tx.ID, id) }

// Of returns a player's record, which need not exist. The board of balances follows whatever is done to it.
func (w Wallets) Of(id games.Player) *Player {
	player, first := open[Player](w.tx, PlayerKey(id), nil)
	if first == nil {
		return player
	}
	existed, worthBefore := player.Exists(), player.Worth()
	first.saving = func() {
		switch {
		case !player.Exists():
			w.tx.Score(BalanceBoard, store.Remove, string(id), 0)
		case !existed || player.Worth() != worthBefore:
			w.tx.Score(BalanceBoard, store.Set, string(id), int64(player.Worth()))
		}
	}
	return player
}

// Open returns a user's record with their current name, giving a newcomer the starting chips.
func (w Wallets) Open(user chat.User) *Player {
	id := games.Player(user.ID)
	player := w.Of(id)
	if !player.Exists() {
		w.welcome(id, player)
	}
	player.Name = DisplayName(user)
	w.setHandle(id, user.Handle)
	return player
}

// welcome gives a newcomer their first chips, and one who was forgotten no more than they left with.
func (w Wallets) welcome(id games.Player, player *Player) {
	chips := w.tx.Settings().StartChips
	if past, _ := open[forgotten](w.tx, forgottenKey(w.tx.ID, id), nil); past.Set {
		chips = min(chips, past.Balance)
		player.Allowance = past.Allowance
		for _, loss := range past.Losses {
			if w.tx.Community().Knows(loss.Period) {
				w.tx.Score(loss.Board, store.Add, string(id), loss.Points)
			}
		}
		*past = forgotten{}
	}
	w.Issue(player, chips)
}

func (w Wallets) setHandle(id games.Player, name string) {
	player := w.Of(id)
	if name == player.Handle {
		return
	}
	if player.Handle != "" {
		if old, _ := open[handle](w.tx, handleKey(player.Handle), nil); old.Player == id {
			old.Player = ""
		}
	}
	player.Handle = name
	if name != "" {
		entry, _ := open[handle](w.tx, handleKey(name), nil)
		entry.Player = id
	}
}

// ByHandle finds a player who has a wallet by their @handle.
func (w Wallets) ByHandle(name string) (chat.User, bool) {
	entry, _ := open[handle](w.tx, handleKey(name), nil)
	if entry.Player == "" {
		return chat.User{}, false
	}
	player := w.Of(entry.Player)
	return chat.User{ID: string(entry.Player), Name: player.Name, Handle: player.Handle}, true
}

// mostSearched is the most players whose names are gone through.
const mostSearched = 2000

// Everyone returns the people who have wallets, or false if there are too many to read.
func (w Wallets) Everyone() (people []chat.User, whole bool) {
	members := w.tx.Rank(BalanceBoard, mostSearched+1, "").Top
	if len(members) > mostSearched {
		return nil, false
	}
	keys := make([]string, len(members))
	for at, member := range members {
		keys[at] = PlayerKey(games.Player(member.Member))
	}
	w.tx.Fetch(keys...)
	for at, key := range keys {
		// Opening each record would have it compared and encoded again at the commit.
		var player Player
		if w.tx.Has(key) && w.tx.decode(key, w.tx.stored[key], &player) == nil {
			people = append(people, chat.User{ID: members[at].Member, Name: player.Name, Handle: player.Handle})
		}
	}
	return people, true
}

// Issue makes new chips for a player, or with a negative amount retires some.
func (w Wallets) Issue(player *Player, chips games.Chips) {
	player.Balance += chips
	w.tx.Ledger().Issued += chips
}

// Erase deletes what Forget keeps, which leaves the player free to start afresh.
func (w Wallets) Erase(id games.Player) {
	past, _ := open[forgotten](w.tx, forgottenKey(w.tx.ID, id), nil)
	*past = forgotten{}
}

// Forget deletes the records of a player who is at no table. Their losses come back if they do.
func (w Wallets) Forget(id games.Player, losses []Loss) {
	player := w.Of(id)
	past, _ := open[forgotten](w.tx, forgottenKey(w.tx.ID, id), nil)
	*past = forgotten{
		Set:       true,
		Balance:   min(player.Balance, w.tx.Settings().StartChips),
		Allowance: player.Allowance,
		Losses:    losses,
	}
	w.Issue(player, -player.Balance)
	w.setHandle(id, "")
	w.tx.Subscribers().forget(id)
	*player = Player{}
	*w.History(id) = History{}
	for _, kind := range w.tx.Kinds {
		w.tx.erase(kind.Prefix+string(id), kind)
	}
}
