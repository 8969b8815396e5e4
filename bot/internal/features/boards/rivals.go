package boards

import (
	"cmp"
	"maps"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

const (
	rivalsPrefix = "rivals/"
	// mostRivals is how many of a player's rivals are told apart in one period. Any more count as one, under otherRivals,
	// since dropping a rival would start their limit afresh.
	mostRivals  = 50
	otherRivals = "others"
)

// rivals is what has passed between one player and each of the others.
type rivals struct {
	state.Untimed
	// Periods is keyed by a period's name, and then by a rival's pseudonym.
	Periods map[string]map[string]rivalry `json:"periods,omitempty"`
}

// rivalry is one player's side of what has passed between two.
type rivalry struct {
	// Won is the balance of their rounds, which is negative for a loss, and Gave that of their gifts.
	Won  games.Chips `json:"won,omitempty"`
	Gave games.Chips `json:"gave,omitempty"`
	// Counted is how much of it is on the boards, and Game is the one that they played last.
	Counted games.Chips `json:"counted,omitempty"`
	Game    game.ID     `json:"game,omitempty"`
}

// worth is what was won and not handed back, up to a limit. A loss has no limit, or it could hide behind other
// winnings. A gift alone is worth nothing.
func (r rivalry) worth(limit games.Chips) games.Chips {
	kept := r.Won - r.Gave
	if r.Won < 0 {
		return max(min(kept, 0), r.Won)
	}
	return min(max(kept, 0), r.Won, limit)
}

// rivalLimit is the most that one rival adds to a player's score on a board.
func rivalLimit(tx *state.Tx) games.Chips { return tx.Settings().MaxBet }

// AddGift sets a gift against what the giver has won from the receiver, or goes on to win.
func (p Periods) AddGift(giver, receiver games.Player, chips games.Chips) {
	p.tx.Fetch(rivalsKey(giver), rivalsKey(receiver))
	p.reckon(giver, receiver, rivalry{Gave: chips})
	p.reckon(receiver, giver, rivalry{Gave: -chips})
}

func rivalsKey(player games.Player) string { return rivalsPrefix + string(player) }

// reckon adds to a rivalry in each period, and moves the player's score by what that changes its worth.
func (p Periods) reckon(player, rival games.Player, more rivalry) {
	record := state.Open[rivals](p.tx, rivalsKey(player))
	maps.DeleteFunc(record.Periods, func(period string, _ map[string]rivalry) bool { return !calendarOf(p.tx).knows(period) })
	for _, period := range p.list {
		all, name := record.in(period), bank.In(p.tx).Pseudonym(rival)
		if _, known := all[name]; !known && len(all) >= mostRivals {
			name = otherRivals
		}
		r, played := all[name].plus(more), more.Game != ""
		// A gift puts nobody on a board.
		if change := r.worth(rivalLimit(p.tx)) - r.Counted; change != 0 || played {
			r.Counted += change
			p.addIn(period, PvP, r.Game, player, int64(change))
		}
		all[name] = r
	}
}

func (r *rivals) in(period Period) map[string]rivalry {
	if r.Periods == nil {
		r.Periods = map[string]map[string]rivalry{}
	}
	if r.Periods[period.Name] == nil {
		r.Periods[period.Name] = map[string]rivalry{}
	}
	return r.Periods[period.Name]
}

// limited reports whether a board leaves out any of what some of its members have won from their rivals.
func (b Boards) limited(query Query, members []string) bool {
	keys := format.Each(members, func(member string) string { return rivalsKey(games.Player(member)) })
	b.tx.Fetch(keys...)
	for _, key := range keys {
		for _, r := range state.Open[rivals](b.tx, key).Periods[query.Period.Name] {
			if r.Counted < r.Won && (query.Game == "" || query.Game == r.Game) {
				return true
			}
		}
	}
	return false
}

// eraseRival counts a person among everyone's other rivals, which moves no score.
func eraseRival(tx *state.Tx, person bank.Erased) {
	for _, key := range tx.FetchAll(rivalsPrefix) {
		// Few of the records know the person, and only those are opened. One that cannot be read is too, which fails.
		if peeked := new(rivals); tx.Peek(key, peeked) && !peeked.knows(person.Pseudonym) {
			continue
		}
		for _, all := range state.Open[rivals](tx, key).Periods {
			if r, known := all[person.Pseudonym]; known {
				all[otherRivals] = all[otherRivals].plus(r)
				delete(all, person.Pseudonym)
			}
		}
	}
}

func (r *rivals) knows(pseudonym string) bool {
	for _, all := range r.Periods {
		if _, known := all[pseudonym]; known {
			return true
		}
	}
	return false
}

func (r rivalry) plus(more rivalry) rivalry {
	return rivalry{Won: r.Won + more.Won, Gave: r.Gave + more.Gave, Counted: r.Counted + more.Counted, Game: cmp.Or(more.Game, r.Game)}
}
