package command

import (
	"context"
	"errors"
	"fmt"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
	"croupier/games/odds"
)

func showCount(c *Call) error {
	if err := c.mayCoach(settings.Blackjack); err != nil {
		return err
	}
	table := c.blackjackTable()
	seen, unseen, rules := table.Seen(), table.Unseen(), table.Rules
	running := count.HiLo().Running(seen)
	if quiz := c.args.Flag("quiz", "测验"); quiz && len(c.args) == 0 {
		return c.askCount(running, seen.Total())
	}
	verdict, err := c.markGuess(running, seen.Total())
	if err != nil {
		return err
	}
	least, most, bankroll := c.Settings().MinBet, c.Settings().MaxBet, c.Settings().StartChips
	if player := c.wallet(); player.Exists() {
		bankroll = player.Balance + player.Staked
	}
	return c.later(func(_ context.Context, r *report) error {
		if verdict != "" {
			r.Add(verdict)
		}
		r.Say("count.heading", seen.Total(), unseen.Total())
		for at, system := range []count.System{count.HiLo(), count.OmegaII()} {
			running := system.Running(seen)
			trueCount := count.True(running, unseen.Total())
			bet := min(most, least*games.Chips(count.DefaultRamp().Units(trueCount/float64(system.Level))))
			r.Say("count.system", []string{"Hi-Lo", "Omega II"}[at], view.Signed(float64(running), 0), view.Signed(trueCount, 1), bet)
		}
		r.reply.Alert = r.String()
		ev, err := exact.BasicStrategy(rules).EV, error(nil)
		if seen.Total() > rules.Cut() {
			r.Say("count.past-cut")
		} else if seen.Total() > 0 {
			ev, err = exact.RoundEV(rules, unseen)
		}
		if errors.Is(err, exact.ErrTooFewCards) {
			r.Say("hint.few-cards")
			return nil
		}
		stake := view.Round(odds.Kelly(bankroll.Float(), ev, count.Variance)).Whole()
		r.Say("count.edge", view.Edge(ev, 3))
		r.Say(pick(ev > 0, "count.kelly", "count.no-edge"), min(max(stake, least), most), bankroll)
		return nil
	})
}

// askCount offers five answers in a row, with the right one at a random place among them.
func (c *Call) askCount(running, seen int) error {
	const choices = 5
	var buttons []chat.Button
	for guess := running - int(c.Source.NewSeed()[0])%choices; len(buttons) < choices; guess++ {
		buttons = append(buttons, view.Button(view.Signed(float64(guess), 0), fmt.Sprintf("count quiz %d seen=%d", guess, seen)))
	}
	return c.answer(c.Lang().Say("count.quiz", seen), buttons)
}

func (c *Call) markGuess(running, seen int) (string, error) {
	const most = cards.MaxDecks * cards.DeckSize
	word, guessed := c.args.Next()
	if !guessed {
		return "", nil
	}
	guess, err := parse.Int(word, "quiz", -most, most)
	if err != nil {
		return "", err
	}
	if asked, err := c.number("seen", int64(seen), 0, most); err != nil || int(asked) != seen {
		return "", text.Refuse("count.moved-on")
	}
	return c.Lang().Say(pick(int(guess) == running, "count.right", "count.wrong"), view.Signed(float64(running), 0)), nil
}
