package command

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// A player who is nearly out of chips can take a little more, once in a while.
const (
	rescueBelow = 100 * games.Chip
	rescueChips = 500 * games.Chip
	rescueEvery = time.Hour
)

func balance(c *Call) error {
	if player := c.wallet(); player.Staked > 0 {
		return c.say("wallet.staked", player.Balance, player.Staked)
	}
	return c.say("wallet.balance", c.wallet().Balance)
}

func daily(c *Call) error {
	player, now, chips := c.wallet(), c.Local(c.Now), c.Settings().DailyChips
	broke := player.Balance < max(rescueBelow, c.Settings().MinBet) && player.Tables == 0
	switch today := now.Format(time.DateOnly); {
	case today > player.DailyOn && chips > 0:
		player.DailyOn = today
	case broke && (player.RescuedAt == 0 || player.RescuedAt.Add(rescueEvery) <= c.Now):
		player.RescuedAt = c.Now
		c.Issue(player, rescueChips)
		return c.say("wallet.rescued", rescueChips, player.Balance)
	case broke:
		return text.Refuse("wallet.rescue-wait", rescueChips, minutesUp(player.RescuedAt.Add(rescueEvery).Time().Sub(now)))
	case chips == 0:
		return text.Refuse("wallet.daily-off")
	default:
		wait := minutesUp(time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location()).Sub(now))
		return text.Refuse("wallet.daily-wait", wait/60, wait%60, c.Settings().Zone)
	}
	c.Issue(player, chips)
	return c.say("wallet.daily", chips, player.Balance)
}

func minutesUp(d time.Duration) int { return max(1, int((d+time.Minute-1)/time.Minute)) }

func looksLikeAmount(word parse.Word) bool {
	_, err := parse.ReadAmount(word)
	return err == nil || strings.IndexAny(word.Text, "-+.0123456789") == 0
}

// amountAndPerson takes an amount, and whoever the request or the other words point at, if anyone.
func (c *Call) amountAndPerson() (parse.Amount, *chat.User, error) {
	words := slices.DeleteFunc(c.args.Rest(), func(w parse.Word) bool { return w.Text == "to" || w.Text == "给" })
	if !slices.ContainsFunc(words, looksLikeAmount) {
		return parse.Amount{}, nil, text.Refuse("amount.missing")
	}
	at := len(words) - 1
	if !looksLikeAmount(words[at]) {
		at = slices.IndexFunc(words, looksLikeAmount)
	}
	amount, err := parse.ReadAmount(words[at])
	if words = slices.Delete(words, at, at+1); err != nil || len(words) == 0 {
		return amount, c.Request.Target, err
	}
	name := strings.TrimPrefix(parse.Join(words).Raw, "@")
	person, found := c.ByHandle(name)
	if !found && c.Request.Lookup != nil {
		person, found = c.Request.Lookup(name)
	}
	if !found {
		return amount, nil, text.Refuse("give.stranger", text.Quote(name))
	}
	return amount, &person, nil
}

// recipient returns the wallet of a person who can hold that many more chips.
func (c *Call) recipient(person chat.User, chips games.Chips) (*state.Player, error) {
	if person.Shared {
		return nil, text.Refuse("give.shared")
	}
	wallet := c.Wallet(person)
	if wallet.Balance+wallet.Staked+chips > games.MaxChips {
		return nil, text.Refuse("give.full", games.MaxChips)
	}
	return wallet, nil
}

func give(c *Call) error {
	amount, person, err := c.amountAndPerson()
	giver := c.wallet()
	chips := amount.Of(giver.Balance)
	if amount.Clamps {
		chips = max(chips, min(games.Chip, giver.Balance))
	}
	switch err = cmp.Or(err, c.maySpend()); {
	case err != nil:
		return err
	case person == nil:
		return text.Refuse("give.whom")
	case person.ID == c.Request.User.ID:
		return text.Refuse("give.self")
	case chips <= 0 || chips > giver.Balance:
		return text.Refuse("refusal.short", cmp.Or(chips, games.Chip), giver.Balance)
	}
	receiver, err := c.recipient(*person, chips)
	if err != nil {
		return err
	}
	giver.Balance, receiver.Balance = giver.Balance-chips, receiver.Balance+chips
	return c.say("give.done", giver.Name, receiver.Name, chips, giver.Balance, receiver.Balance)
}

func grant(c *Call) error {
	amount, person, err := c.amountAndPerson()
	if err != nil {
		return err
	}
	chips := amount.Of(0)
	if chips <= 0 || chips != chips.Whole() || chips > settings.MostChips*games.Chip {
		return text.Refuse("amount.grant", settings.MostChips)
	}
	if person == nil {
		person = &c.Request.User
	}
	receiver, err := c.recipient(*person, chips)
	if err != nil {
		return err
	}
	c.Issue(receiver, chips)
	return c.say("give.granted", receiver.Name, chips, receiver.Balance)
}
