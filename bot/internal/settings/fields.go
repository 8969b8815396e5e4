package settings

import (
	"cmp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
)

// Field is one setting, bound to the Settings that it reads and changes.
type Field struct {
	// Key is the whole name, such as "bet.min". The Spec's name is the part after the dot.
	Key string
	arg.Spec
	// Rule marks a game's rule, which waits for the round to end. Timing marks what a schedule depends on.
	Rule, Timing bool
	// title, if set, is a message that several fields share.
	title text.Key
}

// Title names the message that describes the field.
func (f Field) Title() text.Key { return cmp.Or(f.title, "setting."+text.Key(f.Key)) }

// Page is the settings that are shown together.
type Page struct {
	Name   string
	Title  text.Key
	Fields []Field
}

// Pages is every setting. The first page leads to the others.
type Pages []Page

// under gives settings their keys. An empty prefix leaves the names as they are.
func under(prefix string, specs ...arg.Spec) []Field {
	fields := make([]Field, len(specs))
	for i, spec := range specs {
		fields[i] = Field{Key: spec.Name, Spec: spec}
		if prefix != "" {
			fields[i].Key = prefix + "." + spec.Name
		}
	}
	return fields
}

func asRules(fields []Field) []Field {
	for i := range fields {
		fields[i].Rule = true
	}
	return fields
}

func asTimings(fields []Field) []Field {
	for i := range fields {
		fields[i].Timing = true
	}
	return fields
}

// Pages binds every setting. Here is the place that the admin is typing in.
func (s *Settings) Pages(catalog *text.Catalog, offered game.List, here chat.Place) Pages {
	pages := Pages{{Name: "general", Title: "group.general", Fields: s.generalFields(catalog, here)}}
	for _, id := range offered.IDs() {
		rules := asRules(under(string(id), s.Games[id].Settings()...))
		pages = append(pages, Page{Name: string(id), Title: id.Title(), Fields: append(rules, s.enabledField(id))})
	}
	leaderboard := asTimings(under("leaderboard", s.Leaderboard.settings(here)...))
	tournament := slices.Concat(
		asTimings(under("tournament", s.Recurring.settings(here)...)),
		under("tournament", s.Tournament.Settings(offered)...),
	)
	return append(pages,
		Page{Name: "leaderboard", Title: "group.leaderboard", Fields: leaderboard},
		Page{Name: "tournament", Title: "game.tournament", Fields: tournament},
		Page{Name: "puzzle", Title: "group.puzzle", Fields: asTimings(under("puzzle", s.Puzzle.settings(here)...))},
	)
}

// enabledField is a game's switch. It is no rule, so it takes effect at once and keeps the shoe.
func (s *Settings) enabledField(id game.ID) Field {
	offered := s.Offers(id)
	spec := arg.Toggle("enabled", &offered, "", "off", "on")
	choose := spec.Set
	spec.Set = func(r *parse.Reader, word parse.Word) error {
		err := choose(r, word)
		s.offer(id, offered)
		return err
	}
	field := under(string(id), spec)[0]
	field.title = "setting.enabled"
	return field
}

func (s *Settings) generalFields(catalog *text.Catalog, here chat.Place) []Field {
	var tags []string
	for _, language := range catalog.Languages {
		tags = append(tags, language.Tag)
	}
	return slices.Concat(
		under("", arg.OneOf("language", &s.Language, "language", tags...)),
		asTimings(under("", s.zoneSetting())),
		under("", s.channelsSetting(here)),
		under("bet",
			arg.Chips("min", &s.MinBet, 1, MostChips).Suggest("1", "10", "50", "100"),
			arg.Chips("max", &s.MaxBet, 1, MostChips).Suggest("500", "1000", "5000", "50000"),
		),
		under("chips",
			arg.Chips("start", &s.StartChips, 0, MostChips).Suggest("1000", "10000", "100000"),
			arg.Chips("daily", &s.DailyChips, 0, MostChips).Suggest("0", "500", "1000", "5000"),
			arg.Toggle("streak", &s.StreakBonus, "", "off", "on"),
		),
		under("", arg.Toggle("give", &s.Gifts, "", "off", "on")),
		under("timer",
			arg.Seconds("betting", &s.BetTime, 1, 300).Suggest("5", "10", "20", "30"),
			arg.Seconds("decision", &s.DecisionTime, 5, 600).Suggest("15", "30", "60", "120"),
			arg.Toggle("early", &s.EarlyClose, "", "off", "on"),
		),
		under("",
			arg.Toggle("look", &s.TextTables, "look", "picture", "text"),
			arg.Toggle("hints", &s.Hints, "", "off", "on"),
			arg.OneOf("overhear", &s.Overhear, "overhear", OverhearChinese, OverhearAll, OverhearOff),
		),
	)
}

// Fields returns the fields of every page.
func (p Pages) Fields() []Field {
	var fields []Field
	for _, page := range p {
		fields = append(fields, page.Fields...)
	}
	return fields
}

// Of returns the page that a field is on.
func (p Pages) Of(field Field) Page {
	return p[slices.IndexFunc(p, func(page Page) bool {
		return slices.ContainsFunc(page.Fields, func(other Field) bool { return other.Key == field.Key })
	})]
}

// Find looks a field up by its key or one of its words. Its name, or its title in any language, will do
// where that is unambiguous.
func (p Pages) Find(r *parse.Reader, key string) (Field, error) {
	var named []Field
	var known []string
	for _, field := range p.Fields() {
		known = append(known, field.Key, field.Name)
		if field.Key == key || field.Key == r.Vocabulary("setting").Meaning(key) {
			return field, nil
		}
		isTitle := func(l *text.Language) bool { return parse.NewWord(l.Say(field.Title())).Text == key }
		if field.Name == key || slices.ContainsFunc(r.Languages, isTitle) {
			named = append(named, field)
		}
	}
	switch len(named) {
	case 0:
		if nearest := parse.Nearest(key, known); nearest != "" {
			return Field{}, text.Refuse("settings.nearly", text.Word(key), text.Var("key", nearest))
		}
		return Field{}, text.Refuse("settings.unknown", text.Word(key))
	case 1:
		return named[0], nil
	default:
		return Field{}, text.Refuse("settings.ambiguous", text.Word(key), text.Var("first", named[0].Key), text.Var("second", named[1].Key))
	}
}
