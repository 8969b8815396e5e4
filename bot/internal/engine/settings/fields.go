package settings

import (
	"cmp"
	"maps"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// Field is one setting, bound to the Settings that it reads and changes.
type Field struct {
	// Key is the whole name, such as "bet.min". The Spec's name is the part after the dot.
	Key string
	arg.Spec
	// Rule marks a game's rule, which waits for the round to end.
	Rule bool
	// Places, if set, returns the channels that the setting holds.
	Places func() []chat.Place
	// title, if set, is a message that several fields share.
	title text.Key
}

// Title names the message that describes the field.
func (f Field) Title() text.Key { return cmp.Or(f.title, "setting."+text.Key(f.Key)) }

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

// Pages binds every setting. Here is the place that the admin is typing in.
func (s *Settings) Pages(catalog *text.Catalog, offered game.List, here chat.Place) Pages {
	pages := Pages{
		{Name: "general", Title: "group.general", Fields: s.generalFields(catalog, here)},
		{Name: "chips", Title: "group.chips", Fields: s.chipFields()},
		{Name: "timers", Title: "group.timers", Fields: s.timerFields()},
	}
	for _, id := range offered.IDs() {
		rules := asRules(under(string(id), s.Games[id].Settings()...))
		pages = append(pages, Page{Name: string(id), Title: id.Title(), Fields: append(rules, s.enabledField(id))})
	}
	evenings := []string{"off", "daily 20:00", "fri 20:00", Daily, Weekly}
	tournament := slices.Concat(s.Recurring.fields("tournament", here, evenings), under("tournament", s.Tournament.Settings(offered)...))
	pages = append(pages,
		Page{Name: "leaderboard", Title: "group.leaderboard", Fields: s.leaderboardFields(here)},
		Page{Name: "tournament", Title: "game.tournament", Fields: tournament},
		Page{Name: "puzzle", Title: "group.puzzle", Fields: s.Puzzle.fields("puzzle", here, evenings)},
	)
	for _, name := range slices.Sorted(maps.Keys(s.Features)) {
		pages = append(pages, Page{Name: name, Title: "group." + text.Key(name), Fields: under(name, s.Features[name].Settings()...)})
	}
	return pages
}

// enabledField is a game's switch. It is no rule, so it takes effect at once and keeps the shoe.
func (s *Settings) enabledField(id game.ID) Field {
	offered := s.Offers(id)
	spec := arg.OnOff("enabled", &offered).Then(func() { s.setOffered(id, offered) })
	field := under(string(id), spec)[0]
	field.title = "setting.enabled"
	return field
}

func (s *Settings) generalFields(catalog *text.Catalog, here chat.Place) []Field {
	tags := format.Each(catalog.Languages, func(l *text.Language) string { return l.Tag })
	channels := under("", s.channelsSetting(here))
	channels[0].Places = func() []chat.Place { return s.Channels }
	return slices.Concat(
		under("", arg.OneOf("language", &s.Language, "language", tags...), s.zoneSetting()),
		channels,
		under("",
			arg.Toggle("look", &s.TextTables, "look", "picture", "text"),
			arg.OnOff("hints", &s.Hints),
			arg.OneOf("overhear", &s.Overhear, "overhear", OverhearChinese, OverhearAll, OverhearOff),
		),
	)
}

func (s *Settings) chipFields() []Field {
	return slices.Concat(
		under("bet",
			arg.Chips("min", &s.MinBet, 1, MostChips).Suggest("1", "10", "50", "100"),
			arg.Chips("max", &s.MaxBet, 1, MostChips).Suggest("500", "1000", "5000", "50000"),
		),
		under("chips",
			arg.Chips("start", &s.StartChips, 0, MostChips).Suggest("1000", "10000", "100000"),
			arg.Chips("daily", &s.DailyChips, 0, MostChips).Suggest("0", "500", "1000", "5000"),
			arg.OnOff("streak", &s.StreakBonus),
		),
		under("", arg.OnOff("give", &s.Gifts)),
	)
}

func (s *Settings) timerFields() []Field {
	return under("timer",
		arg.Seconds("betting", &s.BetTime, 1, 300).Suggest("5", "10", "20", "30"),
		arg.Seconds("decision", &s.DecisionTime, 5, 600).Suggest("15", "30", "60", "120"),
		arg.OnOff("early", &s.EarlyClose),
	)
}
