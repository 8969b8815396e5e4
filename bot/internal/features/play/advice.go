package play

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

// Adviser is a game that answers /hint at its own table.
type Adviser interface {
	// Advise is about the asker's decision at the game's ordinary table, and refuses if they have none.
	Advise(*command.Call) (command.Outcome, error)
}

// OfferHint gives an Adviser's table its Hint button, while there are decisions and advice is allowed.
func OfferHint(table *scene.Table, m game.Moment) {
	if table.Stage == scene.Playing && m.Hints && !m.InContest {
		table.Actions = append(table.Actions, m.Button(m.Lang.Say("button.hint"), "hint").As(chat.Advises))
	}
}

// Advise passes a request for a hint to the game that it is about. The usual game answers someone who is at no table.
func Advise(c *command.Call, usual game.ID) (command.Outcome, error) {
	id, err := askedAbout(c, usual)
	if err != nil {
		return command.Outcome{}, err
	}
	if err := MayAdvise(c, id); err != nil {
		return command.Outcome{}, err
	}
	return c.Games.Find(id).(Adviser).Advise(c)
}

// askedAbout prefers the table whose button was pressed, then one that waits for the asker, one that seats them, and
// one that has their bet.
func askedAbout(c *command.Call, usual game.ID) (game.ID, error) {
	pressed, err := c.Tables.Pressed()
	if err != nil {
		return "", err
	}
	likely := slices.Concat(
		c.Tables.Where(func(view games.View) bool { return view.Awaits(c.Player) }),
		c.Tables.Where(func(view games.View) bool { return view.Seat(c.Player) != nil }),
		c.Tables.Where(func(view games.View) bool { return view.Waiting.Of(c.Player).Wagers != nil }),
	)
	if pressed != nil {
		likely = slices.Insert(likely, 0, pressed)
	}
	for _, table := range likely {
		if _, advises := c.Games.Find(table.Game).(Adviser); advises {
			return table.Game, nil
		}
	}
	return usual, nil
}

// Advice is the words of a hint.
type Advice struct {
	// Why gives the reason for the best choice. Position stands in a chat for the cards that the page shows.
	Why, Position string
	// Heading says what the worths are, and Caveat, if set, what they leave out.
	Heading, Caveat string
	// Choices has the best first.
	Choices []Choice
}

// Choice is a move, and what it wins on average.
type Choice struct {
	Name  string
	Worth games.Chips
}

// Show gives the best choice and the reason for it, and then what each choice is worth.
func (a Advice) Show(r *command.Report) {
	best := a.Choices[0].Name
	lead := r.Lang.Say("hint.lead", text.Var("move", best), text.Var("why", a.Why))
	worths := format.Each(a.Choices, func(choice Choice) string { return choice.Name + " " + r.Lang.Figure(format.Net(choice.Worth)) })
	worths[0] = format.Bold(worths[0])
	r.ShowOnPage(scene.Block{Kind: scene.Banner, Words: "⭐ " + best}, lead)
	r.ShowOnPage(scene.Block{Kind: scene.Note, Words: a.Why}, a.Position)
	r.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: a.Heading}, a.Heading)
	r.ShowOnPage(a.list(r.Lang), worths...)
	ending := ""
	if a.Caveat != "" {
		r.NoteOnPage(a.Caveat)
		ending = "\n" + a.Caveat
	}

	// A pop-up is over the table, so it needs no position. It drops the worst moves, since a figure cut short would mislead.
	r.Alert = lead + "\n" + a.Heading
	for _, worth := range worths {
		longer := r.Alert + "\n" + worth
		if markup.Length(markup.Strip(longer+ending)) > popUpLength {
			break
		}
		r.Alert = longer
	}
	r.Alert += ending
}

func (a Advice) list(lang *text.Language) scene.Block {
	var worths []float64
	for _, choice := range a.Choices {
		worths = append(worths, choice.Worth.Float())
	}
	list := scene.Block{Kind: scene.List}
	for at, meter := range scene.Compared(worths...) {
		choice := a.Choices[at]
		list.Rows = append(list.Rows, scene.Row{Name: choice.Name, Value: lang.Figure(format.Net(choice.Worth)), Gain: choice.Worth, Meter: meter, Marked: at == 0})
	}
	return list
}
