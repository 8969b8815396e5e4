package trainer

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
)

// exampleBet is what a puzzle's moves are valued on, as a typed hint's are.
const exampleBet = 100 * games.Chip

func showTitle(sheet *scene.Sheet, title string) {
	sheet.Show(scene.Block{Kind: scene.Heading, Words: title}, "🧩 "+format.Bold(title))
}

func (p *puzzle) pose(sheet *scene.Sheet, zone *time.Location) {
	lang := sheet.Lang
	showTitle(sheet, lang.Say("puzzle.numbered", text.Var("number", p.Number)))
	showCards(sheet, p.Position)
	sheet.Say("puzzle.how")
	showShoe(sheet, p.Position)
	sheet.Add(decidingRules(lang, p.Position))
	sheet.Say("puzzle.until", text.Var("time", caption.Date(lang, p.Ends.Time().In(zone))))
	if voters := p.voters(); voters > 0 {
		sheet.Say("puzzle.voters", text.Count(voters))
	}
	moves := moveButtons(lang, p.Position, func(label string, move games.Move) chat.Button {
		return game.Link(label, fmt.Sprint("puzzle ", move, " n=", p.Number))
	})
	sheet.Buttons = slices.Concat(sheet.Buttons, moves, [][]chat.Button{{game.Link(lang.Say("drill.practise"), "drill")}})
}

// shoes describe the cards that are left, by the sign of the count.
var shoes = map[int]text.Key{1: "puzzle.shoe-rich", 0: "puzzle.shoe-even", -1: "puzzle.shoe-poor"}

// showShoe says what a position's count means, if it has one.
func showShoe(sheet *scene.Sheet, position *practice.Position) {
	if count := position.Count; count != nil {
		sheet.PutGoldNote(sheet.Lang.Say(shoes[cmp.Compare(*count, 0)], text.Var("at", phrase.Signed(*count))))
	}
}

// decidingRules gives the rules that bear on a position's answer. Its buttons show which moves are allowed.
func decidingRules(lang *text.Language, position *practice.Position) string {
	rules := position.Rules
	if rules.NoHole || rules.Charlie > 0 || rules.EarlySurrender != "" || rules.SplitAces != "" || rules.DoubleFrom > 0 {
		// Whoever plays by a rare rule cannot go by the usual chart, and so gets them all.
		return phrase.Rules(lang, rules)
	}
	said := []string{lang.Say("rules.decks", text.Count(rules.Decks)), lang.Say(phrase.DealerRule(rules))}
	if _, splits := position.Cost(blackjack.Split); splits {
		said = append(said, lang.Say(text.Either(rules.DoubleAfterSplit, "rules.das", "rules.no-das")))
	}
	return format.Dotted(said...)
}

// reveal gives the answer and the votes. Chosen is the reader's own move, if it has one reader.
func (p *endedPuzzle) reveal(sheet *scene.Sheet, chosen games.Move) {
	lang := sheet.Lang
	showTitle(sheet, lang.Say("puzzle.answer", text.Var("number", p.Number), text.Var("move", game.MoveKey(p.Position.Best()))))
	showCards(sheet, p.Position)
	showShoe(sheet, p.Position)
	sheet.Add(why(lang, p.Position))
	showWorths(sheet, p.Position, p.Votes, chosen)
	sheet.Buttons = [][]chat.Button{{game.Link(lang.Say("puzzle.next"), "puzzle"), game.Link(lang.Say("metric.puzzles"), "top puzzles")}}
}

// showWorths lists the moves, best first, with any votes.
func showWorths(sheet *scene.Sheet, position *practice.Position, votes map[games.Move]int, chosen games.Move) {
	lang := sheet.Lang
	var rows []scene.Row
	var said []string
	for at, worth := range position.Worths.Ranked() {
		row := scene.Row{Name: lang.Say(game.MoveKey(worth.Move)), Value: lang.Figure(inChips(worth.EV)), Marked: at == 0}
		if len(votes) > 0 {
			row.Detail = lang.Say("puzzle.votes", text.Count(votes[worth.Move]))
		}
		if worth.Move == chosen {
			row.Detail = format.Dotted(row.Detail, lang.Say("puzzle.yours"))
		}
		rows = append(rows, row)
		said = append(said, format.Dotted(format.Indent+row.Name+" "+row.Value, row.Detail))
	}
	sheet.PutNote(lang.Say("puzzle.worths", text.Var("bet", exampleBet)))
	sheet.Show(scene.Block{Kind: scene.List, Rows: rows}, said...)
}

func inChips(share float64) format.Figure {
	return format.Net(format.Round(share * exampleBet.Float()))
}

// leadWithMove gives the best move and the reason, and says whether it was the one chosen, if that is known.
func leadWithMove(lang *text.Language, position *practice.Position, chosen games.Move) string {
	best := text.Var("move", game.MoveKey(position.Best()))
	switch chosen {
	case "":
		return lang.Say("puzzle.lead", best, text.Var("why", why(lang, position)))
	case position.Best():
		return lang.Say("puzzle.lead-right", best, text.Var("why", why(lang, position)))
	default:
		return lang.Say("puzzle.lead-wrong", best, text.Var("other", game.MoveKey(chosen)), text.Var("why", whyNot(lang, position, chosen)))
	}
}

// compareWithBest values the best move and the chosen one, or the next best if those are the same.
func compareWithBest(lang *text.Language, position *practice.Position, chosen games.Move) string {
	best, other := position.Best(), chosen
	if other == best {
		other = position.Worths.Ranked()[1].Move
	}
	worth := func(move games.Move) string {
		return lang.Say(game.MoveKey(move)) + " " + lang.Figure(inChips(position.Worths.Of(move)))
	}
	return lang.Say("puzzle.on-bet", text.Var("bet", exampleBet), text.Var("worths", format.Dotted(worth(best), worth(other))))
}
