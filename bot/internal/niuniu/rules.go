package niuniu

import (
	"slices"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/game"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/niuniu"
)

// rules are the settings as they are stored. They convert to niuniu.Rules, so the compiler keeps the two in step.
type rules struct {
	Banker      niuniu.Mode     `json:"banker"`
	SmallUnder5 bool            `json:"small_under5"`
	FlowerFaces bool            `json:"flower_faces"`
	Extras      bool            `json:"extras"`
	Pays        niuniu.PayTable `json:"pays"`
}

// DefaultRules implements game.Game.
func (Game) DefaultRules() game.Rules {
	usual := rules(niuniu.DefaultRules())
	usual.Pays = niuniu.Standard
	return &usual
}

// rulesOf returns a copy, which arguments may change.
func rulesOf(s *settings.Settings) rules { return *s.Games[id].(*rules) }

// played leaves the standard pay table unsaid, so that a release without pay tables can read the table's record.
func (r *rules) played() niuniu.Rules {
	played := niuniu.Rules(*r)
	if played.Pays == niuniu.Standard {
		played.Pays = ""
	}
	return played
}

func (r *rules) Settings() arg.List {
	pays := arg.OneOf("pays", &r.Pays, "pays", niuniu.Standard, niuniu.Classic, niuniu.Crazy).
		Glossed(string(niuniu.Standard), "niuniu.pays-standard").
		Glossed(string(niuniu.Classic), "niuniu.pays-classic").
		Glossed(string(niuniu.Crazy), "niuniu.pays-crazy")
	return arg.List{
		arg.OneOf("banker", &r.Banker, "mode", seatedModes...),
		arg.Toggle("small", &r.SmallUnder5, "", "sum", "under5").Glossed("sum", "rules.small-sum").Glossed("under5", "rules.small-under5"),
		arg.Toggle("flower", &r.FlowerFaces, "", "tens", "faces").Glossed("tens", "rules.flower-tens").Glossed("faces", "rules.flower-faces"),
		arg.Toggle("extras", &r.Extras, "", "off", "on").Glossed("on", "niuniu.extra-hands"),
		pays,
	}
}

// arg declares the rules as arguments that change them for one answer.
func (r *rules) arg() arg.Spec { return arg.Group("rules", game.Overrides(id, r)) }

func (r *rules) NewTable() games.Table   { return niuniu.NewTable(r.played()) }
func (r *rules) Apply(table games.Table) { table.(*niuniu.Table).SetRules(r.played()) }

// NewTournamentTable plays against the house, since the other modes need equal stakes.
func (r *rules) NewTournamentTable() games.Table {
	againstHouse := *r
	againstHouse.Banker = niuniu.House
	return againstHouse.NewTable()
}

// Explain implements game.Game.
func (Game) Explain(lang *text.Language, table games.Table) string {
	inForce := table.(*niuniu.Table).Rules
	lines := text.Lines{Lang: lang}
	lines.Say("rules.niuniu")
	for classes := inForce.Classes(); len(classes) > 0; {
		times := inForce.Multiplier(classes[0])
		alike := slices.IndexFunc(classes, func(class niuniu.Class) bool { return inForce.Multiplier(class) != times })
		if alike < 0 {
			alike = len(classes)
		}
		lines.Say("niuniu.pay-line", text.Var("times", times), text.Var("hands", describeAll(lang, inForce, classes[:alike])))
		classes = classes[alike:]
	}
	lines.Say("niuniu.ties", text.Var("times", inForce.TopMultiplier()))
	lines.Say("niuniu.no-edge")
	lines.Say("niuniu.modes", text.Var("mode", game.ModeKey(string(inForce.Banker))))
	return lines.String()
}

func isNumbered(class niuniu.Class) bool { return class > niuniu.NoBull && class < niuniu.BullBull }

// describeAll lists neighbouring classes, with their numbered bulls as one range.
func describeAll(lang *text.Language, inForce niuniu.Rules, classes []niuniu.Class) string {
	bulls := slices.DeleteFunc(slices.Clone(classes), func(class niuniu.Class) bool { return !isNumbered(class) })
	var said []string
	for _, class := range classes {
		switch {
		case !isNumbered(class) || len(bulls) == 1:
			said = append(said, describe(lang, inForce, class))
		case class == bulls[0]:
			said = append(said, lang.Say("niuniu.bulls", text.Var("low", classKey(slices.Min(bulls))), text.Var("high", classKey(class))))
		}
	}
	return lang.List(said)
}

func classKey(class niuniu.Class) text.Key { return game.HandKey(class.String()) }

// describe names a class, and says what makes it unless the name does.
func describe(lang *text.Language, inForce niuniu.Rules, class niuniu.Class) string {
	gloss, isGlossed := map[niuniu.Class]text.Key{
		niuniu.FiveSmall:  text.Either(inForce.SmallUnder5, "rules.small-under5", "rules.small-sum"),
		niuniu.Bomb:       "niuniu.gloss-bomb",
		niuniu.FullHouse:  "niuniu.gloss-full-house",
		niuniu.FiveFlower: text.Either(inForce.FlowerFaces, "rules.flower-faces", "rules.flower-tens"),
		niuniu.Straight:   "niuniu.gloss-straight",
		niuniu.BullBull:   "niuniu.gloss-bull-bull",
	}[class]
	if !isGlossed {
		return lang.Say(classKey(class))
	}
	return lang.Say("niuniu.glossed", text.Var("name", classKey(class)), text.Var("gloss", gloss))
}
