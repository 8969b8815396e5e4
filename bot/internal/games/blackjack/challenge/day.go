package challenge

import (
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/games/blackjack/trainer"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
	"croupier/games/tournament"
)

const (
	dayPrefix = "challenge/"
	hands     = 5
	bet       = 100 * games.Chip
	// stack covers every split and double of every hand, so that nobody is ever short of a move.
	stack = 5000 * games.Chip
	// seedsTried bounds the search for a day's cards. About one seed in five will do.
	seedsTried = 100
)

var section = settings.Section{
	Name: "challenge", Title: "challenge.title", Order: 4, Needs: ruleset.GameID,
	Defaults: func(game.List) settings.Values { return &posting{} },
}

type posting struct {
	settings.Schedule `json:"challenge"`
}

// Fields implements settings.Values.
func (p *posting) Fields(_ game.List, here chat.Place) []settings.Field {
	return p.WhenAndWhere(here, settings.Evenings...)
}

func scheduleIn(s *settings.Settings) settings.Schedule { return settings.Of[posting](s).Schedule }

// day is a community's challenge, and its schedule. The event is opened by the day's first player.
type day struct {
	Event int           `json:"event,omitempty"`
	Ends  state.Instant `json:"ends,omitempty"`
	// Post is when the schedule next invites the group. It is 0 while that is off or asleep.
	Post    state.Instant   `json:"post,omitempty"`
	Silence trainer.Silence `json:"silence,omitzero"`
}

func dayOf(tx *state.Tx) *day { return state.Open[day](tx, dayPrefix+"now") }

// Due implements state.Record.
func (d *day) Due() state.Instant { return state.Earlier(d.Ends, d.Post) }

// nextPost returns the schedule's next time, or 0.
func nextPost(tx *state.Tx) state.Instant { return tx.NextOn(scheduleIn(tx.Settings()), tx.Now) }

// endOfDay is midnight, or the time of a daily post, so that one message can have the ranking and the invitation.
func endOfDay(tx *state.Tx) state.Instant {
	if strings.HasPrefix(scheduleIn(tx.Settings()).Spec, settings.Daily) {
		return nextPost(tx)
	}
	return tx.DayStart(1)
}

func (d *day) open(tx *state.Tx, place chat.Place) {
	if schedule := scheduleIn(tx.Settings()); schedule.Spec != "" {
		place = schedule.Place
	}
	d.Ends = endOfDay(tx)
	d.Event = runs.Open(tx, runs.Event{
		Use:    runs.Challenge,
		Game:   ruleset.GameID,
		Place:  place,
		Config: tournament.Config{Hands: hands, Stack: stack, Flat: bet, Format: tournament.Duplicate},
		Seed:   chooseSeed(tx.Source, ruleset.In(tx.Settings()).Decks),
		Closes: d.Ends,
	}).ID
}

// chooseSeed passes over days that would be dull.
func chooseSeed(source cards.Source, decks int) (seed cards.Seed) {
	for range seedsTried {
		if seed = source.NewSeed(); hasDecisions(seed, decks) {
			break
		}
	}
	return seed
}

// hasDecisions reports whether no hand is settled by a natural, and at most one is too high to think about.
func hasDecisions(seed cards.Seed, decks int) bool {
	const natural, obvious = 21, 17
	easy := 0
	for hand := 1; hand <= hands; hand++ {
		order := cards.Proof{Seed: seed, Salt: strconv.Itoa(hand), Decks: decks}.Order()
		own, dealer := blackjack.TotalOf([]cards.Card{order[0], order[2]}), blackjack.TotalOf([]cards.Card{order[1], order[3]})
		if own.Points() == natural || dealer.Points() == natural {
			return false
		}
		if own.Hard >= obvious {
			easy++
		}
	}
	return easy <= 1
}

// wake starts the scheduled posts again, if they were asleep.
func (d *day) wake(tx *state.Tx) {
	d.Silence = trainer.Silence{}
	if d.Post == 0 {
		d.Post = nextPost(tx)
	}
}

func replan(tx *state.Tx, changed state.SettingsChanged) {
	if changed.Reschedules(tx, scheduleIn) {
		today := dayOf(tx)
		today.Post = 0
		today.wake(tx)
	}
}

func bringForward(tx *state.Tx, _ state.ClockWentBack) {
	today := dayOf(tx)
	today.Post = min(today.Post, nextPost(tx))
	if today.Event != 0 {
		today.Ends = min(today.Ends, endOfDay(tx))
		runs.Of(tx, today.Event).Closes = today.Ends
	}
}

func end(tx *state.Tx, posts trainer.DayEnding) {
	today := dayOf(tx)
	if !today.Ends.DueBy(tx.Now) {
		return
	}
	event := runs.Of(tx, today.Event)
	today.Event, today.Ends = 0, 0
	if closed := event.Close(tx); closed.Played {
		sheet := posts.SheetFor(event.Place)
		writeResults(tx, sheet, closed)
		if !today.Post.DueBy(tx.Now) {
			addPlayButton(sheet)
		}
	}
}

func invite(tx *state.Tx, posts trainer.DayBeginning) {
	today := dayOf(tx)
	if !today.Post.DueBy(tx.Now) {
		return
	}
	if today.Silence.Asleep(tx.Now) {
		today.Post = 0
		return
	}
	today.Post = nextPost(tx)
	if tx.Settings().Offers(ruleset.GameID) {
		today.Silence.Posted(tx.Now)
		writeInvitation(tx, posts.SheetFor(scheduleIn(tx.Settings()).Place))
	}
}
