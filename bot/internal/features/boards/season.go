package boards

import (
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
)

type season struct {
	command.Confirmation
	resetsWallets bool
}

func (s *season) Args(env command.Env) arg.List {
	wallets := arg.Toggle("wallets", &s.resetsWallets, "wallets", "keep", "reset").Labelled("wallets.").At(arg.Anywhere)
	return append(s.Confirmation.Args(env), wallets)
}

func (s *season) Run(c *command.Call) (command.Outcome, error) {
	number := calendarOf(c.Tx).Season + 1
	subject := strconv.Itoa(number)
	switch confirmed, err := s.Confirms(c, subject); {
	case err != nil:
		return command.Outcome{}, err
	case s.resetsWallets && c.Wallets.Resetting():
		return command.Outcome{}, text.Refuse("season.resetting")
	case !confirmed && s.resetsWallets:
		question := c.Lang().Say("season.ask-reset", text.Var("season", number), text.Var("chips", c.Settings.StartChips))
		return s.Ask(c, command.Question{Words: question, Command: "season reset", Subject: subject}), nil
	case !confirmed:
		question := c.Lang().Say("season.ask", text.Var("season", number))
		return s.Ask(c, command.Question{Words: question, Command: "season", Subject: subject}), nil
	}
	c.Tables.Announce(chat.Message{Text: s.finalStandings(c.ForAll(), number)})
	// The Timeless boards stay, since they follow the players' own records.
	Of(c.Tx).drop(func(p Period) bool { return !holdsStreaks(p) && p != training })
	calendarOf(c.Tx).Season++
	act := actlog.Act{Deed: actlog.EndedSeason, Season: number}
	if s.resetsWallets {
		c.Wallets.ResetAll()
		act.Deed = actlog.ResetSeason
		act.Chips = c.Settings.StartChips
	}
	actlog.Of(c.Tx).Add(c.Request.User, act)
	return c.Say("season.started", text.Var("season", number+1)), nil
}

// finalStandings writes the top of each board that the new season wipes.
func (s *season) finalStandings(c *command.Call, number int) string {
	lines := c.Lines()
	lines.Say("season.final", text.Var("season", number))
	wiped := []Metric{Winnings, PvP, Accuracy, Titles}
	if s.resetsWallets {
		lines.Say("season.wallets-done", text.Var("chips", c.Settings.StartChips))
		wiped = append(wiped, Balance)
	}
	for _, metric := range wiped {
		final := board{period: allTime, metric: metric, page: 1}
		if page := Of(c.Tx).Write(final.query(c)); !page.Empty {
			lines.Gap()
			lines.Add(page.String())
		}
	}
	return lines.String()
}
