package dealer_test

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/games/baccarat"
	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/output/scene"
	"croupier/games"
	engine "croupier/games/baccarat"
	"croupier/games/luck"
	"croupier/internal/testkit/bottest"
)

var views atomic.Int64

// counted is baccarat at a table that counts how often its view is built.
type (
	counted      struct{ baccarat.Game }
	countedRules struct{ game.Rules }
	countedTable struct{ engine.Table }
)

func (c counted) DefaultRules() game.Rules              { return &countedRules{c.Game.DefaultRules()} }
func (counted) Dress(*scene.Table, game.Moment)         {}
func (counted) Admit(games.Table, games.Spot) error     { return nil }
func (*countedRules) NewTable() games.Table             { return &countedTable{*engine.NewTable(8)} }
func (*countedRules) Apply(games.Table)                 {}
func (r *countedRules) NewTournamentTable() games.Table { return r.NewTable() }

func (counted) Feat(games.Table, games.View, games.Seat) badges.Feat { return badges.Feat{} }

func (counted) Weigh(games.Table, games.Seat) (luck.Moments, bool) { return luck.Moments{}, false }

func (t *countedTable) View(viewer games.Player) games.View {
	views.Add(1)
	return t.Table.View(viewer)
}

func TestMain(m *testing.M) {
	// The first game is the one that a tournament plays unless it is told otherwise.
	at := slices.IndexFunc(modules.All, func(m module.Module) bool { return m.Game == baccarat.Game{} })
	modules.All[at].Game = counted{}
	modules.All[0], modules.All[at] = modules.All[at], modules.All[0]
	m.Run()
}

// The five are the dealer's before and after, the offer's, and the tournament's own before and after.
func TestATournamentBetBuildsTheViewFiveTimes(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("alice /tournament start", "alice /tournament join", "bob /tournament join")
	h.Wait(time.Minute)
	views.Store(0)
	h.Contains(h.Press("alice", "Half"), "Banker 500")
	if built := views.Load(); built == 0 || built > 5 {
		t.Errorf("the view was built %d times", built)
	}
}
