package host

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
)

// An evening that cannot open on time is tried again every retryPause, until it would be mostLate.
const (
	retryPause = time.Minute
	mostLate   = time.Hour
)

var section = settings.Section{Name: "host", Title: "group.host", Order: 2, Defaults: defaultEvenings}

// recurring is when and where a table is hosted, and of which game.
type recurring struct {
	settings.Schedule `json:"host"`
	Game              game.ID `json:"host_game"`
}

// defaultEvenings chooses the first game whose players back spots, since any number of them can.
func defaultEvenings(offered game.List) settings.Values {
	at := slices.IndexFunc(offered, func(g game.Game) bool { return len(g.Info().Spots) > 0 })
	return &recurring{Game: offered[max(at, 0)].Info().ID}
}

func recurringIn(s *settings.Settings) *recurring { return settings.Of[recurring](s) }

func scheduleIn(s *settings.Settings) settings.Schedule { return recurringIn(s).Schedule }

// Fields implements settings.Values.
func (r *recurring) Fields(offered game.List, here chat.Place) []settings.Field {
	return append(r.WhenAndWhere(here, settings.Evenings...), settings.FieldsOf(offered.Arg(&r.Game))...)
}

// Validate implements settings.Checked.
func (r *recurring) Validate(s *settings.Settings) error { return r.CheckStored(s) }

// CheckStored implements settings.Checked.
func (r *recurring) CheckStored(s *settings.Settings) error {
	if s.Games[r.Game] == nil {
		return state.Unknown("game", string(r.Game))
	}
	return nil
}

// Upcoming implements admin.Planner.
func (*recurring) Upcoming(tx *state.Tx) (text.Key, state.Instant) {
	return "host.next", state.Part[plan](tx).Next
}

// plan is the module's part of the community's record. The commit that opens an evening also moves its time on, so it
// opens once whatever restarts or races.
type plan struct {
	// Next is when the next evening is scheduled. Retry is set if it could not be opened then.
	Next  state.Instant `json:"next_evening,omitempty"`
	Retry state.Instant `json:"evening_retry,omitempty"`
	// Finishing has the keys of the tables that were stopped during a round, which is still part of their evening.
	// Having them here spares every ordinary round a read.
	Finishing []string `json:"evenings_finishing,omitempty"`
}

// Due implements state.Record.
func (p *plan) Due() state.Instant { return max(p.Next, p.Retry) }

func (p *plan) moveOn(tx *state.Tx) {
	p.Next = tx.NextOn(scheduleIn(tx.Settings()), tx.Now)
	p.Retry = 0
}

func replan(tx *state.Tx, changed state.SettingsChanged) {
	if changed.Reschedules(tx, scheduleIn) {
		state.Part[plan](tx).moveOn(tx)
	}
}

func bringForward(tx *state.Tx, _ state.ClockWentBack) {
	if next := state.Part[plan](tx); tx.NextOn(scheduleIn(tx.Settings()), tx.Now) < next.Due() {
		next.moveOn(tx)
	}
}

func keepSchedule(tx *state.Tx, _ state.CommunityDue) {
	switch next := state.Part[plan](tx); {
	case !next.Due().DueBy(tx.Now):
	case tx.Now > next.Next.Add(mostLate), openScheduled(tx):
		next.moveOn(tx)
	default:
		next.Retry = tx.Now.Add(retryPause)
	}
}

// openScheduled reports whether the scheduled channel now has a hosted table. One that is dealing already is left alone.
func openScheduled(tx *state.Tx) (open bool) {
	planned := recurringIn(tx.Settings())
	channel := dealer.At(tx, planned.Place, dealer.Asker{})
	if hosted := channel.Hosted(); hosted != nil && hosted.DealsItself() {
		return true
	}
	table, mode := channel.Table(planned.Game), tx.Games.Find(planned.Game).Info().CrowdMode
	if checkOpening(tx, channel, table, mode) != nil {
		// The chat may take posts again by now. It is asked once, since platforms punish a run of refusals.
		if state.Part[plan](tx).Retry == 0 {
			outbox.Nudge(tx, planned.Place)
		}
		return false
	}
	invite(tx, table, PingNow)
	tx.Fail(channel.Host(table, mode, 0, ""))
	return true
}
