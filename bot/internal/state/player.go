package state

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/settings"
	"croupier/games"
	"croupier/internal/markup"
	"croupier/store"
)

// BalanceBoard ranks players by all their chips, staked or not.
const BalanceBoard = "balance"

const (
	playerPrefix = "player/"
	nameLength   = 20
)

// Player is a wallet and its owner.
type Player struct {
	untimed
	// Name is empty until the player has a wallet.
	Name    string      `json:"name"`
	Handle  string      `json:"handle,omitempty"`
	Balance games.Chips `json:"balance"`
	Staked  games.Chips `json:"staked,omitempty"`
	// Tables counts the tables and tournaments that the player is at.
	Tables int `json:"tables,omitempty"`
	// Pledged counts the rounds that may yet take more chips from the wallet. It is frozen meanwhile.
	Pledged int `json:"pledged,omitempty"`
	Allowance
	// LastBet is the amount of the latest bet, and LastWagers the latest at each game.
	LastBet    games.Chips                     `json:"last_bet,omitempty"`
	LastWagers map[settings.Game][]games.Wager `json:"last_wagers,omitempty"`
	LastPress  Press                           `json:"last_press,omitzero"`
}

// Allowance is when a player last took free chips.
type Allowance struct {
	// DailyOn is a date in the community's time zone.
	DailyOn   string  `json:"daily_on,omitempty"`
	RescuedAt Instant `json:"rescued_at,omitempty"`
}

// Press is a button press and its receipt, kept to answer a double tap.
type Press struct {
	Data    string  `json:"data"`
	At      Instant `json:"at"`
	Receipt string  `json:"receipt"`
}

// Exists reports whether the player has a wallet.
func (p *Player) Exists() bool { return p.Name != "" }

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

type handle struct {
	untimed
	Player games.Player `json:"player"`
}

// PlayerKey returns the key of a Player.
func PlayerKey(id games.Player) string { return playerPrefix + string(id) }

// HandleKey returns the key under which a typed @handle is looked up.
func HandleKey(name string) string { return "handle/" + strings.ToLower(strings.TrimPrefix(name, "@")) }

// Pseudonym stands for a player in records that outlast them.
func (tx *Tx) Pseudonym(id games.Player) string { return pseudonym(tx.ID, id) }

func pseudonym(community string, id games.Player) string {
	sum := sha256.Sum256([]byte(community + " " + string(id)))
	return hex.EncodeToString(sum[:8])
}

func forgottenKey(community string, id games.Player) string {
	return "forgotten/" + pseudonym(community, id)
}

// PlayerKeys returns the keys of the records that settling a player's round changes.
func PlayerKeys(id games.Player) []string {
	return []string{PlayerKey(id), HistoryKey(id), CoachKey(id)}
}

// UserKeys returns the keys that making or renaming a user's wallet reads.
func UserKeys(community string, user chat.User) []string {
	return []string{PlayerKey(games.Player(user.ID)), forgottenKey(community, games.Player(user.ID)), HandleKey(user.Handle)}
}

// Player returns a player's record, which need not exist.
func (tx *Tx) Player(id games.Player) *Player {
	player, first := open[Player](tx, PlayerKey(id), nil)
	if first != nil {
		existed, worth := player.Exists(), player.Balance+player.Staked
		first.saving = func() {
			if !player.Exists() {
				tx.Score(BalanceBoard, store.Remove, string(id), 0)
			} else if now := player.Balance + player.Staked; !existed || now != worth {
				tx.Score(BalanceBoard, store.Set, string(id), int64(now))
			}
		}
	}
	return player
}

// DisplayName returns a user's name, fit to show.
func DisplayName(user chat.User) string {
	for _, name := range []string{user.Name, user.Handle, user.ID} {
		if name = strings.Join(strings.Fields(markup.Clean(name)), " "); name != "" {
			return markup.Clip(name, nameLength)
		}
	}
	return "?"
}

// Wallet returns a user's record with their current name, giving a newcomer the starting chips.
func (tx *Tx) Wallet(user chat.User) *Player {
	id := games.Player(user.ID)
	player := tx.Player(id)
	if !player.Exists() {
		chips := tx.Settings().StartChips
		if past, _ := open[forgotten](tx, forgottenKey(tx.ID, id), nil); past.Set {
			chips, player.Allowance = min(chips, past.Balance), past.Allowance
			for _, loss := range past.Losses {
				if tx.Community().Knows(loss.Period) {
					tx.Score(loss.Board, store.Add, user.ID, loss.Points)
				}
			}
			*past = forgotten{}
		}
		tx.Issue(player, chips)
	}
	player.Name = DisplayName(user)
	tx.setHandle(id, user.Handle)
	return player
}

func (tx *Tx) setHandle(id games.Player, name string) {
	player := tx.Player(id)
	if name == player.Handle {
		return
	}
	if player.Handle != "" {
		if old, _ := open[handle](tx, HandleKey(player.Handle), nil); old.Player == id {
			old.Player = ""
		}
	}
	if player.Handle = name; name != "" {
		entry, _ := open[handle](tx, HandleKey(name), nil)
		entry.Player = id
	}
}

// ByHandle finds a player who has a wallet by their @handle.
func (tx *Tx) ByHandle(name string) (chat.User, bool) {
	entry, _ := open[handle](tx, HandleKey(name), nil)
	if entry.Player == "" {
		return chat.User{}, false
	}
	player := tx.Player(entry.Player)
	return chat.User{ID: string(entry.Player), Name: player.Name, Handle: player.Handle}, true
}

// Issue makes new chips for a player, or with a negative amount retires some.
func (tx *Tx) Issue(player *Player, chips games.Chips) {
	player.Balance += chips
	tx.Ledger().Issued += chips
}

// Forget deletes the records of a player who is at no table. Their losses come back if they do.
func (tx *Tx) Forget(id games.Player, losses []Loss) {
	player := tx.Player(id)
	past, _ := open[forgotten](tx, forgottenKey(tx.ID, id), nil)
	*past = forgotten{Set: true, Balance: min(player.Balance, tx.Settings().StartChips), Allowance: player.Allowance, Losses: losses}
	tx.Issue(player, -player.Balance)
	tx.setHandle(id, "")
	*player, *tx.History(id), *tx.Coach(id) = Player{}, History{}, Coach{}
}
