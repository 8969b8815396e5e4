package trainer

import (
	"fmt"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

const menuColumns = 3

func showMenu(c *command.Call, lines *text.Lines, record *Record) command.Outcome {
	lang, sheet, rating := c.Lang(), scene.NewSheet(lines), text.Var("rating", record.Progress.Rating())
	sheet.Show(scene.Block{Kind: scene.Heading, Words: lang.Say("help.trainer")})
	sheet.Show(scene.Block{Kind: scene.Banner, Words: lang.Say("drill.rating", rating)}, lang.Say("drill.menu", rating))
	sheet.Say("drill.choose")
	buttons := append(menuButtons(c), game.Link(lang.Say("quiz.title"), "quiz"))
	sheet.Buttons = slices.Collect(slices.Chunk(buttons, menuColumns))
	return c.Show(sheet)
}

// menuButtons are the drills, in the order of the subjects, and then the progress and the puzzle.
func menuButtons(c *command.Call) (buttons []chat.Button) {
	for _, offered := range subjects {
		buttons = append(buttons, pageButton(c, offered.key(), offered.command()))
	}
	return append(buttons, pageButton(c, "drill.progress", "progress"), game.Link(c.Lang().Say("puzzle.title"), "puzzle"))
}

// showMenuOnPage picks out one drill to start with. The notice may be empty.
func showMenuOnPage(c *command.Call, record *Record, notice string) command.Outcome {
	lang, sheet, advice := c.Lang(), scene.NewSheet(c.Lines()), suggest(c, record)
	sheet.Put(scene.Block{Kind: scene.Heading, Words: lang.Say("help.trainer")})
	if notice != "" {
		sheet.PutGoldNote(notice)
	}
	sheet.ShowOnPage(scene.Block{Kind: scene.Figures, Rows: []scene.Row{
		ratingFigure(lang, record.Progress.Rating()),
		{Name: lang.Say("drill.figure-right"), Value: format.Fraction(record.Progress.Right, record.Progress.Answered)},
		{Name: lang.Say("puzzle.figure-streak"), Value: fmt.Sprint(record.Puzzles.standing(puzzleOf(c.Tx)))},
	}})
	sheet.Put(scene.Block{Kind: scene.Banner, Words: lang.Say("drill.suggested", text.Var("drill", advice.subject.key()))})
	sheet.PutNote(advice.reason)

	buttons := menuButtons(c)
	buttons[slices.Index(subjects, advice.subject)].Colour = chat.Green
	sheet.Buttons = slices.Collect(slices.Chunk(append(buttons, quizOf(c.Tx).menuButtons(c)...), menuColumns))
	return c.Show(sheet)
}
