package recap

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/text"
)

// about says what the recap is and when the next one comes, or how to turn it on. It leads to the boards meanwhile.
func about(c *command.Call) (command.Outcome, error) {
	lang, lines := c.Lang(), c.Lines()
	lines.Say("recap.about")
	if at, place := boards.Of(c.Tx).NextPost(); at == 0 {
		lines.Say("recap.off")
	} else {
		when := c.Settings.NameOccasion(lang, at.Time(), place, c.Request.Place)
		lines.Say("settings.next-leaderboard", text.Var("time", when))
	}
	return c.Answer(lines.String(), boards.Of(c.Tx).WeekButtons(lang)), nil
}
