package trainer

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

// placesShown is how many entrants the standings name.
const placesShown = 10

// command returns what a button sends about this quiz.
func (q *quiz) command(words string) string { return fmt.Sprint("quiz ", words, " id=", q.id()) }

func (q *quiz) id() int { return int(q.Started%1_000_000) + 1 }

// sheetAfter starts a sheet with a paragraph, unless that is empty.
func sheetAfter(lang *text.Language, preface string) *scene.Sheet {
	sheet := scene.BlankSheet(lang)
	if preface != "" {
		sheet.Add(preface)
		sheet.Gap()
	}
	return sheet
}

func (q *quiz) pose(lang *text.Language, preface string) *scene.Sheet {
	sheet := sheetAfter(lang, preface)
	sheet.Put(scene.Block{Kind: scene.Heading, Words: q.title(lang), Aside: lang.Say("quiz.seconds", text.Count(int(answerTime.Seconds())))})
	showPosition(sheet, q.position())
	sheet.Buttons = q.answerButtons(lang)
	return sheet
}

func (q *quiz) title(lang *text.Language) string {
	return lang.Say("quiz.question", text.Var("number", q.Asked), text.Var("all", len(q.Positions)))
}

func (q *quiz) answerButtons(lang *text.Language) [][]chat.Button {
	return moveButtons(lang, q.position(), func(label string, move games.Move) chat.Button {
		return game.Link(label, q.command(fmt.Sprint(move, " q=", q.Asked)))
	})
}

func (q *quiz) verdictKey() text.Key {
	switch {
	case q.Answers == 0:
		return "quiz.unanswered"
	case len(q.Entrants) == 1:
		return text.Either(q.Rights == 1, "quiz.sole-right", "quiz.sole-wrong")
	default:
		return "quiz.answer"
	}
}

func (q *quiz) reveal(lang *text.Language) string {
	answer := lang.Say(q.verdictKey(),
		text.Var("square", nameSquare(lang, q.position())),
		text.Var("move", game.MoveKey(q.position().Best())),
		text.Var("right", q.Rights),
		text.Var("all", q.Answers),
	)
	if q.Wrong != "" {
		return answer + "\n" + whyNot(lang, q.position(), q.Wrong)
	}
	return answer + "\n" + why(lang, q.position())
}

func betterFirst(a, b entrant) int {
	return cmp.Or(cmp.Compare(b.Total.Saved, a.Total.Saved), cmp.Compare(b.Total.Spare, a.Total.Spare))
}

// rows returns the first places. Whoever has since been forgotten or banned has none.
func (q *quiz) rows(lang *text.Language, wallets bank.Wallets) (rows []scene.Row) {
	atStake := 0
	for at := range q.Closed {
		atStake += worstCost(&q.Positions[at])
	}
	var previous entrant
	for _, e := range slices.SortedStableFunc(slices.Values(q.Entrants), betterFirst) {
		if len(rows) == placesShown {
			break
		}
		if e.Player == "" || !wallets.Of(e.Player).Exists() || !wallets.Of(e.Player).Ranked() {
			continue
		}
		spent := time.Duration(q.Closed)*answerTime - time.Duration(e.Total.Spare)*time.Millisecond
		row := scene.Row{
			Place:  len(rows) + 1,
			Name:   wallets.Of(e.Player).Name,
			Detail: lang.Say("quiz.detail", text.Var("right", e.Total.Rights), text.Var("all", q.Closed), text.Fixed("seconds", spent.Seconds(), 1)),
			Value:  lang.Say("quiz.given", text.Fixed("cost", float64(atStake-e.Total.Saved)/100, 1)),
		}
		if len(rows) > 0 && betterFirst(e, previous) == 0 {
			row.Place = rows[len(rows)-1].Place
		}
		rows = append(rows, row)
		previous = e
	}
	return rows
}

// withLeader adds who is ahead to some words, if there is a contest. The name is not kept in the quiz's record.
func (q *quiz) withLeader(words string, lang *text.Language, wallets bank.Wallets) string {
	rows := q.rows(lang, wallets)
	if len(rows) < 2 || rows[0].Place == rows[1].Place {
		return words
	}
	return words + "\n" + lang.Say("quiz.leader", text.Var("name", markup.Name(rows[0].Name)), text.Var("loss", rows[0].Value))
}

func (q *quiz) standings(lang *text.Language, wallets bank.Wallets, preface string) *scene.Sheet {
	sheet, rows := sheetAfter(lang, preface), q.rows(lang, wallets)
	sheet.Buttons = [][]chat.Button{{game.Link(lang.Say("quiz.another"), "quiz"), game.Link(lang.Say("drill.practise"), "drill")}}
	if len(rows) == 0 || q.Closed == 0 {
		sheet.Say("quiz.nobody")
		return sheet
	}
	sheet.Put(scene.Block{Kind: scene.Heading, Words: lang.Say("quiz.standings"), Aside: lang.Say("quiz.players", text.Count(len(q.Entrants)))})
	sheet.Put(scene.Block{Kind: scene.Podium, Rows: rows})
	sheet.PutNote(lang.Say("quiz.scoring"))
	return sheet
}
