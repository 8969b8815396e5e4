// Package actlog keeps a community's latest admin acts and gifts, for /log.
package actlog

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/module"
	"croupier/games"
)

const logKey = "log"

// Module is the log's record.
var Module = module.Module{
	Records: []state.Kind{{Prefix: logKey, New: state.New[logRecord]}},
	Hooks:   []state.Hook{state.On(func(tx *state.Tx, person bank.Forgetting) { Of(tx).Forget(person.Player) })},
}

// actsKept is how many gifts the log holds, and how many other acts. A flood of gifts thus hides nothing else.
const actsKept = 100

// Deed is the kind of an Act.
type Deed string

// The deeds.
const (
	Gave        Deed = "give"
	SentPacket  Deed = "packet"
	Granted     Deed = "grant"
	Took        Deed = "take"
	ResetWallet Deed = "reset"
	Banned      Deed = "ban"
	Unbanned    Deed = "unban"
	SetSetting  Deed = "setting"
	EndedSeason Deed = "season"
	// ResetSeason is the end of a season that also reset every wallet.
	ResetSeason Deed = "season-reset"
)

func (d Deed) isGift() bool { return d == Gave || d == SentPacket }

// Act is one line of the log.
type Act struct {
	At    state.Instant `json:"at"`
	Deed  Deed          `json:"deed"`
	By    Party         `json:"by,omitzero"`
	To    Party         `json:"to,omitzero"`
	Chips games.Chips   `json:"chips,omitempty"`
	// Season is the one that was ended.
	Season int `json:"season,omitempty"`
	// Setting is the key of a setting, which went from Old to New.
	Setting string `json:"setting,omitempty"`
	Old     string `json:"old,omitempty"`
	New     string `json:"new,omitempty"`
}

// Party is a person in the log, as they were called then. It is zero once they are forgotten.
type Party struct {
	Pseudonym string `json:"pseudonym"`
	Name      string `json:"name"`
}

type logRecord struct {
	state.Untimed
	Acts []Act `json:"acts,omitempty"`
}

// Log is a community's latest admin acts and gifts.
type Log struct{ tx *state.Tx }

// Of returns the community's log.
func Of(tx *state.Tx) Log { return Log{tx: tx} }

func (l Log) record() *logRecord {
	return state.Open[logRecord](l.tx, logKey)
}

// Acts returns the acts, oldest first.
func (l Log) Acts() []Act { return l.record().Acts }

// Party returns a user as the log names them.
func (l Log) Party(user chat.User) Party {
	return Party{Pseudonym: bank.Pseudonym(l.tx.ID, games.Player(user.ID)), Name: bank.DisplayName(user)}
}

// Add records what someone has just done.
func (l Log) Add(by chat.User, act Act) {
	act.At = l.tx.Now
	act.By = l.Party(by)
	record := l.record()
	record.Acts = append(record.Acts, act)
	var alike []int
	for at, other := range record.Acts {
		if other.Deed.isGift() == act.Deed.isGift() {
			alike = append(alike, at)
		}
	}
	if len(alike) > actsKept {
		record.Acts = slices.Delete(record.Acts, alike[0], alike[0]+1)
	}
}

// Names reports whether a person is in the log.
func (l Log) Names(id games.Player) bool {
	wanted := bank.Pseudonym(l.tx.ID, id)
	return slices.ContainsFunc(l.Acts(), func(act Act) bool { return act.By.Pseudonym == wanted || act.To.Pseudonym == wanted })
}

// Forget takes a person's name out of the log. What was done stays.
func (l Log) Forget(id games.Player) {
	acts, unwanted := l.Acts(), bank.Pseudonym(l.tx.ID, id)
	for at := range acts {
		for _, party := range []*Party{&acts[at].By, &acts[at].To} {
			if party.Pseudonym == unwanted {
				*party = Party{}
			}
		}
	}
}
