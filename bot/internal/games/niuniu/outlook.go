package niuniu

import (
	"context"
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/picture"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

// fourCards asks what four cards may become, and what they are worth.
type fourCards struct {
	typed   []parse.Card
	inForce niuniu.Rules
}

type outlookFigures struct {
	// Cards are those that were valued, with any suits that were filled in.
	Cards []string       `json:"cards"`
	Hands map[string]int `json:"hands"`
	Win   float64        `json:"win"`
	EV    float64        `json:"ev"`
}

func (f fourCards) run(c *command.Call) (command.Outcome, error) {
	// The answer is a hint for whoever holds these cards.
	if !c.Settings.Hints {
		return command.Outcome{}, text.Refuse("advice.off")
	}
	outcome := c.Later(f.report)
	// They may be the asker's own, as they are under a hint's button.
	if c.Request.Event == chat.Pressed || !c.InShell && c.Tables.Table(id).View().Seat(c.Player) != nil {
		return outcome.As(chat.Private), nil
	}
	return outcome, nil
}

func (f fourCards) report(_ context.Context, r *command.Report) error {
	var four [niuniu.SeenCards]cards.Card
	for at, card := range f.typed {
		four[at] = card.Card
	}
	outlook := f.inForce.Outlook(four)
	figures := outlookFigures{Cards: format.Each(four[:], cards.Card.String), Hands: map[string]int{}, Win: outlook.Win(), EV: outlook.EV()}
	for _, class := range f.inForce.Classes() {
		figures.Hands[class.String()] = outlook.Makes(class)
	}

	win, ev := r.Lang.Figure(format.Percent(figures.Win)), r.Lang.Figure(format.Signed(figures.EV, 3))
	r.Head(id.Title())
	r.ShowOnPage(scene.Block{Kind: scene.Cards, Hands: []scene.Hand{{Cards: four[:], Hidden: 1}}}, format.Bold(format.Cards(four[:])))
	r.Headline(r.Row("niuniu.four-win", win), r.Row("niuniu.four-ev", ev))
	r.TellChat("niuniu.four-verdict", text.Var("win", win), text.Var("ev", ev))
	r.Remark("niuniu.four-caveat")
	if slices.ContainsFunc(f.typed, func(card parse.Card) bool { return !card.Suited }) {
		r.Mention("niuniu.four-suits")
	}
	f.listFifths(r, &outlook)
	if r.WantsPicture {
		r.Plot(f.plot(r.Lang, four[:], &outlook), "niuniu.four-picture")
	}
	return command.Figures(r, figures)
}

func (f fourCards) listFifths(r *command.Report, outlook *niuniu.Outlook) {
	heading := r.Lang.Say("niuniu.four-fifths", text.Count(niuniu.Fifths))
	r.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: heading}, heading)
	var rows []scene.Row
	for _, class := range f.inForce.Classes() {
		n, times := outlook.Makes(class), f.inForce.Multiplier(class)
		if n == 0 {
			continue
		}
		share := r.Lang.Figure(format.Percent(float64(n) / niuniu.Fifths))
		r.TellChat("odds.class", text.Var("name", classKey(class)), text.Var("times", times), text.Count(n), text.Var("share", share))
		row := r.Row(classKey(class), strconv.Itoa(n))
		row.Detail, row.Meter = format.Dotted("×"+strconv.Itoa(times), share), scene.Filled(n, niuniu.Fifths)
		rows = append(rows, row)
	}
	r.Tabulate(rows...)
}

// plot has a bar for each number of bets that may be won or lost.
func (f fourCards) plot(lang *text.Language, four []cards.Card, outlook *niuniu.Outlook) picture.Plot {
	plot := picture.Plot{
		Title:   lang.Say("niuniu.four-title"),
		Terms:   format.Cards(four),
		Across:  lang.Say("niuniu.four-across"),
		Up:      lang.Say("niuniu.four-up"),
		Below:   lang.Say("niuniu.four-lost"),
		Above:   lang.Say("niuniu.four-won"),
		Percent: true,
	}
	top := f.inForce.TopMultiplier()
	for stakes := -top; stakes <= top; stakes++ {
		plot.Bars = append(plot.Bars, picture.Point{X: float64(stakes), Y: outlook.Chance(stakes)})
	}
	return plot
}
