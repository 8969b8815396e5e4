package niuniu

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/simulation"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/niuniu"
	"croupier/games/simulate"
)

type sim struct {
	rules   rules
	players int
	trial   simulation.Trial
}

func (s *sim) Args(env command.Env) arg.List {
	s.rules = rulesOf(env.Settings)
	// Only play against the house is simulated, so that is the one mode that may be asked for.
	s.rules.Banker = niuniu.House
	overrides := game.Overrides(id, &s.rules)
	overrides[0] = arg.OneOf("banker", &s.rules.Banker, "mode", niuniu.House).Or(overrides[0].Keys...).Hide()
	s.players = 1
	players := arg.Int("players", &s.players, 1, niuniu.MaxSeats).Explained("niuniu.option-players")
	return append(arg.List{players, arg.Group("rules", overrides)}, s.trial.Args(env)...)
}

func (s *sim) Run(c *command.Call) (command.Outcome, error) {
	// Every two seats, rounded up, count as one round against a chat's limit.
	return c.MuchLater(s.report), s.trial.Settle(c, (s.players+1)/2)
}

// simFigures follow the first seat. Table is set if there are others.
type simFigures struct {
	simulation.Figures
	Table *tableFigures `json:"table,omitempty"`
}

// tableFigures are in base bets a round, and shares of the rounds.
type tableFigures struct {
	Seats   []seatFigures `json:"seats"`
	HouseEV float64       `json:"house_ev"`
	Sweeps  float64       `json:"sweeps"`
}

type seatFigures struct {
	Wins float64 `json:"wins"`
	EV   float64 `json:"ev"`
}

func (s *sim) reportTable(r *command.Report, result *simulate.Result) *tableFigures {
	rounds := float64(result.Rounds)
	table := &tableFigures{Sweeps: float64(result.Marked) / rounds}
	heading := r.Lang.Say("niuniu.sim-table", text.Count(s.players))
	title, whose := scene.CutTitle(heading)
	r.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: title}, heading)
	r.ShowOnPage(scene.Block{Kind: scene.Note, Words: whose})
	var rows []scene.Row
	var profits []float64
	var houseNet int64
	for at, seat := range result.Buckets[simulate.FirstSeat:][:s.players] {
		own := seatFigures{Wins: float64(seat.Rounds) / rounds, EV: float64(seat.Net) / simulate.Unit / rounds}
		table.Seats = append(table.Seats, own)
		houseNet -= seat.Net
		profit := s.trial.Chips(seat.Net)
		nth, wins := text.Var("seat", at+1), text.Var("wins", format.Percent(own.Wins))
		r.TellChat("niuniu.sim-seat", nth, wins, text.Var("profit", text.Gain(profit)))
		rows = append(rows, scene.Row{Name: r.Lang.Say("report.seat", nth), Value: r.Lang.Figure(text.Gain(profit)), Detail: r.Lang.Say("report.seat-won", wins)})
		profits = append(profits, profit)
	}
	table.HouseEV = float64(houseNet) / simulate.Unit / rounds
	profit, sweeps := s.trial.Chips(houseNet), text.Var("sweeps", format.Percent(table.Sweeps))
	// No two hands tie, so the house's is the best as often as any seat's.
	exact := text.Var("exact", format.Percent(1/float64(s.players+1)))
	r.TellChat("niuniu.sim-house", text.Var("profit", text.Gain(profit)), sweeps, exact)
	house := r.Row("spot-name.house", r.Lang.Figure(text.Gain(profit)))
	house.Notes = []string{r.Lang.Say("report.sweeps", sweeps, exact)}
	r.Compare(append(rows, house), append(profits, profit))
	return table
}

// sayShares sets how often the best and the worst ordinary hands came beside their exact chances.
func (s *sim) sayShares(r *command.Report, result *simulate.Result, counted niuniu.Census) {
	hands := result.Rounds * int64(s.players)
	var rows []scene.Row
	for _, class := range []niuniu.Class{niuniu.BullBull, niuniu.NoBull} {
		share := format.Percent(float64(result.Buckets[class].Rounds) / float64(hands))
		exact := text.Var("exact", format.Percent(float64(counted.Of(class))/float64(counted.Total)))
		r.TellChat("sim.share", text.Var("name", classKey(class)), text.Var("share", share), exact)
		row := r.Row(classKey(class), r.Lang.Figure(share))
		row.Detail = r.Lang.Say("report.exact-share", exact)
		rows = append(rows, row)
	}
	r.Tabulate(rows...)
}

func (s *sim) report(ctx context.Context, r *command.Report) error {
	played := s.rules.played()
	result := simulate.Run(ctx, s.trial.Plan, func() simulate.Player { return simulate.NiuniuTable(played, s.players) })
	r.Open(r.Lang.Say("sim.heading", text.Var("game", id.Title()), text.Var("play", game.ModeKey(string(niuniu.House)))))
	// The player and the house are dealt alike and paid alike, so neither has an edge.
	figures := simFigures{Figures: s.trial.Flat(r, result, 0)}
	if s.players > 1 {
		figures.Table = s.reportTable(r, result)
	}
	s.sayShares(r, result, played.Census())
	simulation.DrawCurves(r, s.trial.Curve(result))
	return command.Figures(r, figures)
}
