package settings

import (
	"cmp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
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

// FieldsOf makes settings whose keys are their names.
func FieldsOf(specs ...arg.Spec) []Field { return under("", specs...) }

// under makes settings whose keys start with a prefix.
func under(prefix string, specs ...arg.Spec) []Field {
	fields := make([]Field, len(specs))
	for at, spec := range specs {
		fields[at] = Field{Key: prefix + spec.Name, Spec: spec}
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
		{Name: "general", Title: "group.general", Fields: s.generalFields(catalog)},
		{Name: "access", Title: "group.access", Fields: s.accessFields(here)},
		{Name: "chips", Title: "group.chips", Fields: s.chipFields()},
		{Name: "timers", Title: "group.timers", Fields: append(s.timerFields(), s.tableFields()...)},
	}
	for _, id := range offered.IDs() {
		rules := asRules(under(string(id)+".", s.Games[id].Settings()...))
		pages = append(pages, Page{Name: string(id), Title: id.Title(), Fields: append(rules, s.enabledField(id))})
	}
	for _, feature := range s.Features {
		fields := feature.Values.Fields(offered, here)
		for at := range fields {
			fields[at].Key = feature.Name + "." + fields[at].Name
		}
		idle := feature.Needs != "" && !s.Offers(feature.Needs)
		pages = append(pages, Page{Name: feature.Name, Title: feature.Title, Fields: fields, Idle: idle})
	}
	return pages
}

// enabledField is a game's switch. It is no rule, so it takes effect at once and keeps the shoe.
func (s *Settings) enabledField(id game.ID) Field {
	offered := s.Offers(id)
	spec := arg.OnOff("enabled", &offered).Then(func() { s.setOffered(id, offered) })
	field := under(string(id)+".", spec)[0]
	field.title = "setting.enabled"
	return field
}

func (s *Settings) generalFields(catalog *text.Catalog) []Field {
	return FieldsOf(
		s.languageSetting(catalog),
		s.zoneSetting(),
		arg.OnOff("hints", &s.Hints),
		arg.OneOf("overhear", &s.Overhear, "overhear", OverhearChinese, OverhearAll, OverhearOff),
	)
}

func (s *Settings) accessFields(here chat.Place) []Field {
	channels := FieldsOf(s.channelsSetting(here))
	channels[0].Places = func() []chat.Place { return s.Channels }
	return append(channels, s.Roles.fields()...)
}

func (s *Settings) chipFields() []Field {
	return slices.Concat(
		under("bet.",
			arg.Chips("min", &s.MinBet, 1, MostChips).Suggest("1", "10", "50", "100"),
			arg.Chips("max", &s.MaxBet, 1, MostChips).Suggest("500", "1000", "5000", "50000"),
		),
		under("chips.",
			arg.Chips("start", &s.StartChips, 0, MostChips).Suggest("1000", "10000", "100000"),
			arg.Chips("daily", &s.DailyChips, 0, MostChips).Suggest("0", "500", "1000", "5000"),
			arg.OnOff("streak", &s.StreakBonus),
		),
		FieldsOf(arg.OnOff("give", &s.Gifts)),
	)
}

func (s *Settings) timerFields() []Field {
	return under("timer.",
		arg.Seconds("betting", &s.BetTime, 1, 300).Suggest("5", "10", "20", "30"),
		arg.Seconds("decision", &s.DecisionTime, 5, 600).Suggest("15", "30", "60", "120"),
		arg.OnOff("early", &s.EarlyClose),
	)
}

func (s *Settings) tableFields() []Field {
	return FieldsOf(arg.Toggle("look", &s.TextTables, "look", "picture", "text"), arg.OnOff("tidy", &s.Tidy))
}
