package badges

import (
	"cmp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

const (
	// suggested is how many of the badges that are still to get the summary explains.
	suggested  = 3
	lockedMark = "🔒"
)

// Button returns one that shows whoever presses it their own badges.
func Button(lang *text.Language) chat.Button { return game.Link(lang.Say("badges.mine"), "badges") }

// lookUp is /badges. It sums up a player's badges, or explains all those of one kind.
type lookUp struct {
	command.Handler
	kind Kind
}

func newLookUp() command.Handler {
	l := &lookUp{}
	l.Handler = people.LookUp(l.show)()
	return l
}

func (l *lookUp) Args(env command.Env) arg.List {
	return append(l.Handler.Args(env), arg.OneOf("kind", &l.kind, "badge-kind", Kinds...).At(arg.Anywhere).Hide())
}

func (l *lookUp) show(c *command.Call, owner games.Player) command.Outcome {
	// Only the asker may have no wallet.
	name := cmp.Or(c.Wallets.Of(owner).Name, bank.DisplayName(c.Request.User))
	shown := showcase{Sheet: scene.NewSheet(c.Lines()), record: recordOf(c.Tx, owner), name: name, all: Declared(c.Tx.Schema)}
	if l.kind == "" {
		shown.summarise()
	} else {
		shown.explain(l.kind)
	}
	if owner == c.Player {
		shown.addPages(l.kind)
	} else {
		shown.Buttons = [][]chat.Button{{Button(c.Lang())}}
	}
	return c.Show(shown.Sheet)
}

// showcase is one player's badges being written. It has no picture, which could not draw their marks.
type showcase struct {
	*scene.Sheet
	*record
	name string
	all  []Badge
}

// ofKind returns the badges of a kind that the player has, and those that they lack.
func (s showcase) ofKind(kind Kind) (earned, lacking []Badge) {
	for _, badge := range s.all {
		switch {
		case badge.Kind != kind:
		case s.has(badge):
			earned = append(earned, badge)
		default:
			lacking = append(lacking, badge)
		}
	}
	return earned, lacking
}

func (s showcase) addHeading(title text.Key, earned, all int) {
	words, share := s.Lang.Say(title), format.Fraction(earned, all)
	s.ShowOnPage(scene.Block{Kind: scene.Heading, Words: words, Name: s.name, Aside: share},
		s.Lang.Say("badges.heading", text.Name("name", s.name), text.Var("title", format.Dotted(words, share))))
}

func (s showcase) summarise() {
	s.addHeading("badges.title", len(slices.DeleteFunc(slices.Clone(s.all), func(badge Badge) bool { return !s.has(badge) })), len(s.all))
	var next []Badge
	for _, kind := range Kinds {
		earned, lacking := s.ofKind(kind)
		s.addCase(kind, earned, lacking)
		if len(lacking) > 0 {
			next = append(next, slices.MinFunc(lacking, s.nearerFirst))
		}
	}
	if len(next) > 0 {
		s.Gap()
		s.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: s.Lang.Say("badges.next")}, s.Lang.Say("badges.next"))
	}
	slices.SortStableFunc(next, s.nearerFirst)
	for _, badge := range next[:min(len(next), suggested)] {
		s.addBadge(badge)
	}
}

// addCase adds the badges of one kind. A chat is told only of those that have been earned.
func (s showcase) addCase(kind Kind, earned, lacking []Badge) {
	title, share := s.Lang.Say(kind.Title()), format.Fraction(len(earned), len(earned)+len(lacking))
	s.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: title, Aside: share}, format.Bold(title)+" "+share)
	tiles := scene.Block{Kind: scene.Tiles}
	for _, badge := range earned {
		tiles.Rows = append(tiles.Rows, scene.Row{Mark: badge.Mark, Name: s.Lang.Say(badge.Title), Value: "✓", Marked: true})
	}
	said := format.Each(tiles.Rows, func(row scene.Row) string { return format.Indent + row.Mark + " " + row.Name })
	for _, badge := range lacking {
		tiles.Rows = append(tiles.Rows, scene.Row{Mark: badge.Mark, Name: s.Lang.Say(badge.Title)})
	}
	s.ShowOnPage(tiles, said...)
}

// nearerFirst orders badges by the share of their goals that the player has reached.
func (s showcase) nearerFirst(a, b Badge) int {
	share := func(badge Badge) float64 { return float64(s.Toward[badge.ID].Best) / float64(max(badge.Goal, 1)) }
	return cmp.Compare(share(b), share(a))
}

func (s showcase) explain(kind Kind) {
	earned, lacking := s.ofKind(kind)
	s.addHeading(kind.Title(), len(earned), len(earned)+len(lacking))
	for _, badge := range slices.Concat(earned, lacking) {
		s.addBadge(badge)
	}
}

func (s showcase) addBadge(badge Badge) {
	how := badge.Explain(s.Lang)
	row := scene.Row{Mark: lockedMark, Name: s.Lang.Say(badge.Title), Notes: []string{how}, Marked: s.has(badge)}
	if best := s.Toward[badge.ID].Best; best > 0 {
		row.Value = s.Lang.Say("badges.best", text.Var("fraction", format.Fraction(best, badge.Goal)))
		row.Meter = scene.Filled(best, badge.Goal)
	}
	if s.has(badge) {
		row.Mark, row.Value, row.Meter = badge.Mark, "✓", nil
	}
	s.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{row}}, format.Dotted(row.Mark+" "+format.Bold(row.Name), row.Value), format.Indent+how)
}

// addPages adds a button for each page but the one that is shown.
func (s showcase) addPages(shown Kind) {
	var buttons []chat.Button
	for _, kind := range Kinds {
		if kind != shown {
			buttons = append(buttons, game.Page(s.Lang.Say(kind.Title()), "badges kind="+string(kind)))
		}
	}
	if shown != "" {
		buttons = append(buttons, game.Page(s.Lang.Say("button.back"), "badges").As(chat.ForChat))
	}
	s.Buttons = slices.Collect(slices.Chunk(buttons, 2))
}
