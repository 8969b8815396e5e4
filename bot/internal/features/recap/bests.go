package recap

import (
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

const (
	bestsPrefix = "bests/"
	// shortestRun is the fewest wins that are worth calling a run.
	shortestRun = 2
)

// bests are the most that a player has done at ordinary tables, and the tallies that may yet beat those.
type bests struct {
	state.Untimed
	Win     best[games.Chips] `json:"win,omitzero"`
	WinGame game.ID           `json:"win_game,omitempty"`
	// Day is the best of the days before the Latest, which may yet end lower than it stands.
	Day    best[games.Chips] `json:"day,omitzero"`
	Latest best[games.Chips] `json:"latest,omitzero"`
	// Running counts the wins since the last loss, and Run is the most that there have been.
	Run     best[int]     `json:"run,omitzero"`
	Running int           `json:"running,omitempty"`
	Hand    rareHand      `json:"hand,omitzero"`
	HandAt  state.Instant `json:"hand_at,omitempty"`
	Luck    luckByPeriod  `json:"luck,omitempty"`
}

// best is a figure, and when it was reached.
type best[T games.Chips | int] struct {
	Value T             `json:"value"`
	At    state.Instant `json:"at"`
}

// raise takes another's place if that is higher, and reports whether it is.
func (b *best[T]) raise(other best[T]) bool {
	if other.Value <= b.Value {
		return false
	}
	*b = other
	return true
}

func bestsOf(tx *state.Tx, player games.Player) *bests {
	return state.Open[bests](tx, bestsPrefix+string(player))
}

func noteRound(tx *state.Tx, settled dealer.RoundSettled) {
	period, scheduled := boards.Of(tx).Scheduled()
	for _, seat := range settled.Round.Seats {
		own := bestsOf(tx, seat.Player)
		own.add(tx, settled.Table.Game, seat.Net)
		if scheduled {
			own.Luck.add(period, seat)
		}
	}
}

func (b *bests) add(tx *state.Tx, id game.ID, net games.Chips) {
	if b.Win.raise(best[games.Chips]{Value: net, At: tx.Now}) {
		b.WinGame = id
	}
	if !sameDay(tx.Local(b.Latest.At), tx.Local(tx.Now)) {
		b.Day.raise(b.Latest)
		b.Latest = best[games.Chips]{At: tx.Now}
	}
	b.Latest.Value += net
	// A push neither adds to a run nor ends it.
	switch {
	case net > 0:
		b.Running++
		b.Run.raise(best[int]{Value: b.Running, At: tx.Now})
	case net < 0:
		b.Running = 0
	}
}

func sameDay(a, b time.Time) bool { return a.Year() == b.Year() && a.YearDay() == b.YearDay() }

// showBests is /bests.
func showBests(c *command.Call, person chat.User) (command.Outcome, error) {
	player, lang := games.Player(person.ID), c.Lang()
	own, name := bestsOf(c.Tx, player), c.Wallets.Of(player).Name
	if own.Win.Value == 0 && own.Hand.OneIn == 0 {
		if player == c.Player {
			return play.Invite(c, "bests.title", "bests.none"), nil
		}
		return c.Say("bests.their-none", text.Name("name", bank.DisplayName(person))), nil
	}
	sheet := scene.NewSheet(c.Lines())
	date := func(at state.Instant) string { return c.Tx.Local(at).Format(time.DateOnly) }
	show := func(title text.Key, row scene.Row) {
		row.Name = lang.Say(title)
		sheet.ShowRow(row, format.Dotted(labelled(lang, row.Name, format.Bold(row.Value)), row.Detail))
	}
	sheet.Show(scene.Block{Kind: scene.Heading, Name: name, Words: lang.Say("bests.title"), Aside: lang.Say("bests.title")},
		lang.Say("bests.heading", text.Name("name", name)))
	if win := own.Win; win.Value > 0 {
		show("bests.win", scene.Row{Mark: "💰", Detail: format.Dotted(lang.Say(own.WinGame.Title()), date(win.At)),
			Value: lang.Figure(format.Net(win.Value)), Gain: win.Value})
	}
	day := own.Day
	if day.raise(own.Latest); day.Value > 0 {
		show("bests.day", scene.Row{Mark: "📅", Detail: date(day.At), Value: lang.Figure(format.Net(day.Value)), Gain: day.Value})
	}
	if run := own.Run; run.Value >= shortestRun {
		show("bests.run", scene.Row{Mark: "🔥", Detail: date(run.At), Value: lang.Say("bests.wins", text.Count(run.Value))})
	}
	if hand, title := own.Hand, lang.Say("bests.hand"); hand.OneIn > 0 {
		sheet.Show(hand.block(lang, title, format.Dotted(lang.Say(hand.Title), date(own.HandAt))),
			format.Dotted(labelled(lang, title, hand.write(lang)), date(own.HandAt)))
	}
	return c.Show(sheet), nil
}

// labelled writes a fact after its label, with the language's own colon.
func labelled(lang *text.Language, label, fact string) string {
	return lang.Say("recap.labelled", text.Var("label", label), text.Var("fact", fact))
}
