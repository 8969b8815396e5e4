package play

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// TableButton returns the button that leads to a game's table.
func TableButton(lang *text.Language, id game.ID) chat.Button {
	button := game.Link(lang.Say("button.play", text.Var("game", id.Title())), "table "+string(id))
	button.Colour = chat.Green
	return button
}

// Invite answers someone who has nothing to look at until they play. The page has a button for each game in place of
// the commands that the message names.
func Invite(c *command.Call, title, message text.Key) command.Outcome {
	if !c.Request.Live {
		return c.Say(message)
	}
	lang, sheet := c.Lang(), scene.NewSheet(c.Lines())
	sheet.Head(title)
	sheet.ShowOnPage(scene.Block{Kind: scene.Deck})
	words := lang.WithoutCommands(lang.Say(message))
	sheet.NoteOnPage(words)
	for _, id := range Offered(c.Games, c.Settings) {
		sheet.Buttons = append(sheet.Buttons, []chat.Button{TableButton(lang, id)})
	}
	return c.Show(sheet)
}
