package niuniu

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/niuniu"
)

// Explain implements game.Game.
func (Game) Explain(lang *text.Language, table games.Table) string {
	inForce := table.(*niuniu.Table).Rules
	lines := text.Lines{Lang: lang}
	lines.Say("rules.niuniu")
	// Neighbouring classes that pay alike share a line.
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
	lines.Say(edgeKey(inForce.Banker))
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
