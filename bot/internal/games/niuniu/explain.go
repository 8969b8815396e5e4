package niuniu

import (
	"slices"
	"strconv"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/niuniu"
)

// Explain implements game.Game.
func (Game) Explain(sheet *scene.Sheet, table games.Table) {
	inForce := table.(*niuniu.Table).Rules
	lang := sheet.Lang
	sheet.Explain(lang.Say("rules.niuniu"))
	// Neighbouring classes that pay alike share a line.
	for classes := inForce.Classes(); len(classes) > 0; {
		times := inForce.Multiplier(classes[0])
		alike := slices.IndexFunc(classes, func(class niuniu.Class) bool { return inForce.Multiplier(class) != times })
		if alike < 0 {
			alike = len(classes)
		}
		row := scene.Row{Name: describeAll(lang, inForce, classes[:alike]), Value: "×" + strconv.Itoa(times)}
		sheet.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{row}},
			lang.Say("niuniu.pay-line", text.Var("times", times), text.Var("hands", row.Name)))
		classes = classes[alike:]
	}
	sheet.Say("niuniu.ties", text.Var("times", inForce.TopMultiplier()))
	sheet.Say(edgeKey(inForce.Banker))
	explainModes(sheet, string(inForce.Banker))
}

var aboutModes = []struct {
	mode  string
	about text.Key
}{{"house", "niuniu.about-house"}, {"pot", "niuniu.about-pot"}, {"grab", "niuniu.about-grab"}, {"crowd", "niuniu.about-crowd"}}

// explainModes tells a chat how to type each mode. The page has a button for each, and is told only what they are.
func explainModes(sheet *scene.Sheet, usual string) {
	lang, list := sheet.Lang, scene.Block{Kind: scene.List}
	for _, each := range aboutModes {
		row := scene.Row{Name: lang.Say(game.ModeKey(each.mode)), Notes: []string{lang.Say(each.about)}, Marked: each.mode == usual}
		if row.Marked {
			row.Value = lang.Say("niuniu.usual")
		}
		list.Rows = append(list.Rows, row)
	}
	sheet.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: lang.Say("niuniu.ways")})
	sheet.ShowOnPage(list, lang.Say("niuniu.modes", text.Var("mode", game.ModeKey(usual))))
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
