package recap

import (
	"cmp"
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/features/duel"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/text"
	"croupier/games"
)

const (
	journalKey = "recap"
	// periodsKept is two because play in a new period may come before the last one has been posted.
	periodsKept = 2
	// A few more are kept than a post shows, to stand in for anyone who leaves or is forgotten.
	handsKept   = 3
	duelsKept   = 4
	winsKept    = 3
	earnersKept = 8
)

// journal is what has happened in the latest periods of the schedule, the oldest first.
type journal struct {
	Periods []highlights `json:"periods,omitempty"`
}

// highlights are one period's. Each list has first what a post tells first.
type highlights struct {
	Period  boards.Period `json:"period"`
	Hands   []heldHand    `json:"hands,omitempty"`
	Duels   []duelWon     `json:"duels,omitempty"`
	Wins    []eventWon    `json:"wins,omitempty"`
	Earners []earner      `json:"earners,omitempty"`
	// The counts include those that the lists have no room for.
	DuelCount  int `json:"duel_count,omitempty"`
	BadgeCount int `json:"badge_count,omitempty"`
}

// heldHand is the rarest hand that a player has had.
type heldHand struct {
	Player games.Player `json:"player"`
	Hand   rareHand     `json:"hand"`
}

type duelWon struct {
	Winner games.Player `json:"winner"`
	Loser  games.Player `json:"loser"`
	Stake  games.Chips  `json:"stake,omitempty"`
}

// eventWon is a tournament.
type eventWon struct {
	Winner   games.Player `json:"winner"`
	Game     game.ID      `json:"game"`
	Entrants int          `json:"entrants"`
}

// earner is a player, how many badges they have gained, and the latest of those.
type earner struct {
	Player games.Player `json:"player"`
	Count  int          `json:"count"`
	Title  text.Key     `json:"title"`
	Mark   string       `json:"mark,omitempty"`
}

func journalOf(tx *state.Tx) *journal { return state.Open[journal](tx, journalKey) }

// Due is when a period's boards go, and its highlights with them.
func (j *journal) Due() (due state.Instant) {
	for _, kept := range j.Periods {
		due = state.Earlier(due, kept.Period.Expires)
	}
	return due
}

func expire(tx *state.Tx, _ string) {
	kept := journalOf(tx)
	kept.Periods = slices.DeleteFunc(kept.Periods, func(h highlights) bool { return h.Period.Expires.DueBy(tx.Now) })
}

// find returns a period's highlights, or nil.
func (j *journal) find(period boards.Period) *highlights {
	if at := slices.IndexFunc(j.Periods, func(h highlights) bool { return h.Period.Name == period.Name }); at >= 0 {
		return &j.Periods[at]
	}
	return nil
}

func (j *journal) drop(player games.Player) {
	for at, h := range j.Periods {
		j.Periods[at] = h.without(func(other games.Player) bool { return other == player })
	}
}

// without returns a copy that names none of those who are gone.
func (h highlights) without(gone func(games.Player) bool) highlights {
	h.Hands = slices.DeleteFunc(slices.Clone(h.Hands), func(held heldHand) bool { return gone(held.Player) })
	h.Duels = slices.DeleteFunc(slices.Clone(h.Duels), func(won duelWon) bool { return gone(won.Winner) || gone(won.Loser) })
	h.Wins = slices.DeleteFunc(slices.Clone(h.Wins), func(won eventWon) bool { return gone(won.Winner) })
	h.Earners = slices.DeleteFunc(slices.Clone(h.Earners), func(e earner) bool { return gone(e.Player) })
	return h
}

// hasWallet is false of a computer, and of someone who was forgotten before their result came.
func hasWallet(tx *state.Tx, player games.Player) bool {
	return !player.IsComputer() && bank.In(tx).Of(player).Exists()
}

// present returns the highlights that news of some players belongs in. It is nil if no post will tell of it.
func present(tx *state.Tx, players ...games.Player) *highlights {
	period, scheduled := boards.Of(tx).Scheduled()
	if !scheduled || slices.ContainsFunc(players, func(player games.Player) bool { return !hasWallet(tx, player) }) {
		return nil
	}
	kept := journalOf(tx)
	if kept.find(period) == nil {
		kept.Periods = appendLatest(kept.Periods, highlights{Period: period})
	}
	return kept.find(period)
}

// appendLatest adds to a list that has an item for each of the latest periods.
func appendLatest[T any](list []T, item T) []T {
	return append(list[max(0, len(list)+1-periodsKept):], item)
}

// notable is an item of a list that keeps only the weightiest.
type notable interface {
	// who is whom the item is about. A list has one item about each.
	who() [2]games.Player
	weight() int64
}

func (h heldHand) who() [2]games.Player { return [2]games.Player{h.Player} }
func (h heldHand) weight() int64        { return h.Hand.OneIn }
func (d duelWon) who() [2]games.Player  { return [2]games.Player{d.Winner, d.Loser} }
func (d duelWon) weight() int64         { return int64(d.Stake) }
func (e eventWon) who() [2]games.Player { return [2]games.Player{e.Winner} }
func (e eventWon) weight() int64        { return int64(e.Entrants) }

// rankAmong puts an item in a list that has its weightiest first, after its equals, and keeps at most so many.
func rankAmong[T notable](list []T, item T, most int) []T {
	if at := slices.IndexFunc(list, func(other T) bool { return other.who() == item.who() }); at >= 0 {
		if list[at].weight() >= item.weight() {
			return list
		}
		list = slices.Delete(list, at, at+1)
	}
	list = append(list, item)
	slices.SortStableFunc(list, func(a, b T) int { return cmp.Compare(b.weight(), a.weight()) })
	return list[:min(len(list), most)]
}

func noteHand(tx *state.Tx, rare badges.RareHand) {
	if !hasWallet(tx, rare.Player) {
		return
	}
	hand := rareHand{Game: rare.Game, Title: rare.Title, Cards: rare.Cards, OneIn: rare.OneIn}
	if own := bestsOf(tx, rare.Player); hand.OneIn > own.Hand.OneIn {
		own.Hand, own.HandAt = hand.clone(), tx.Now
	}
	if h := present(tx, rare.Player); h != nil {
		h.Hands = rankAmong(h.Hands, heldHand{Player: rare.Player, Hand: hand.clone()}, handsKept)
	}
}

// noteBadge puts the latest earner first, since nothing says that one badge is worth more than another.
func noteBadge(tx *state.Tx, earned badges.Earned) {
	h := present(tx, earned.Player)
	if h == nil {
		return
	}
	latest := earner{Player: earned.Player, Count: 1, Title: earned.Title, Mark: earned.Mark}
	if at := slices.IndexFunc(h.Earners, func(e earner) bool { return e.Player == earned.Player }); at >= 0 {
		latest.Count += h.Earners[at].Count
		h.Earners = slices.Delete(h.Earners, at, at+1)
	}
	h.Earners = slices.Insert(h.Earners[:min(len(h.Earners), earnersKept-1)], 0, latest)
	h.BadgeCount++
}

func noteDuel(tx *state.Tx, decided duel.Decided) {
	if h := present(tx, decided.Winner, decided.Loser); h != nil {
		won := duelWon{Winner: decided.Winner, Loser: decided.Loser, Stake: decided.Stake}
		h.Duels = rankAmong(h.Duels, won, duelsKept)
		h.DuelCount++
	}
}

func noteTournament(tx *state.Tx, ended tournament.Ended) {
	for _, winner := range ended.Winners {
		if h := present(tx, winner); h != nil {
			won := eventWon{Winner: winner, Game: ended.Game, Entrants: ended.Entrants}
			h.Wins = rankAmong(h.Wins, won, winsKept)
			// A win that is no title is on no board, but its period has still had play.
			boards.Of(tx).Current(tx.Now)
		}
	}
}
