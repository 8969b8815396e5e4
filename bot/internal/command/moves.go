package command

import (
	"errors"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/outbox"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/blackjack"
)

// move makes a move, and when it is not legal names the ones that are.
func (c *Call) move(game settings.Game, option games.Option) (games.Outcome, error) {
	table, err := c.seatedTable(game)
	if err != nil {
		return games.Outcome{}, err
	}
	before := table.Play.View("")
	action := games.Action{Player: c.id(), Move: option.Move, Level: option.Level}
	switch seat := before.Seat(c.id()); {
	case seat == nil && c.hasWaitingBet(before):
		return games.Outcome{}, text.Refuse("move.not-dealt")
	case seat == nil:
		return games.Outcome{}, text.Refuse("move.no-seat", game.Key())
	case len(seat.Options) > 0 && !offers(seat, option):
		legal := view.Join(seat.Options, view.Comma(c.Lang()), func(o games.Option) string { return view.Option(c.Lang(), o) })
		return games.Outcome{}, text.Refuse("move.not-now", view.Option(c.Lang(), option), legal)
	}
	outcome, err := dealer.Step(c.Tx, table, action)
	if short, ok := errors.AsType[*games.Refusal](err); ok && short.Reason == games.ShortOfChips {
		err = text.Refuse("move.short", short.Need, short.Have)
	}
	return outcome, err
}

func offers(seat *games.Seat, wanted games.Option) bool {
	for _, option := range seat.Options {
		if option.Move == wanted.Move && option.Level == wanted.Level {
			return true
		}
	}
	return false
}

func blackjackMove(move games.Move) func(*Call) error {
	return func(c *Call) error {
		outcome, err := c.move(settings.Blackjack, games.Option{Move: move})
		if err != nil {
			return err
		}
		hand := outcome.Acted.Cards
		total := blackjack.TotalOf(hand)
		switch drawn := view.Card(hand[len(hand)-1]); {
		case move == blackjack.Stand:
			return c.receipt("move.stood", view.Total(c.Lang(), total))
		case move == blackjack.Insure, move == blackjack.Decline, move == blackjack.Surrender:
			return c.receipt("move.chosen", view.MoveKey(move))
		case total.Points() > 21:
			return c.receipt("move.bust", drawn, total.Points())
		default:
			return c.receipt("move.total", drawn, view.Total(c.Lang(), total))
		}
	}
}

var insuranceAnswers = map[string]games.Move{
	"yes": blackjack.Insure, "y": blackjack.Insure, "买": blackjack.Insure, "是": blackjack.Insure, "要": blackjack.Insure,
	"no": blackjack.Decline, "n": blackjack.Decline, "不买": blackjack.Decline, "否": blackjack.Decline, "不": blackjack.Decline, "不要": blackjack.Decline,
}

func insurance(c *Call) error {
	move, given := parse.Pick(&c.args, insuranceAnswers)
	if !given {
		move = blackjack.Insure
	}
	return blackjackMove(move)(c)
}

func niuniuMove(move games.Move, least, most int64) func(*Call) error {
	return func(c *Call) error {
		word, _ := c.args.Next()
		word.Text = strings.Trim(word.Text, "x×倍")
		word.Text = strings.NewReplacer("一", "1", "二", "2", "两", "2", "三", "3", "四", "4").Replace(word.Text)
		level, err := parse.Int(word, c.Lang().Say(view.MoveKey(move)), least, most)
		option := games.Option{Move: move, Level: int(level)}
		if err == nil {
			_, err = c.move(settings.Niuniu, option)
		}
		if err != nil {
			return err
		}
		return c.receipt("move.chosen", view.Option(c.Lang(), option))
	}
}

func ownCards(c *Call) error {
	table, err := c.pressedTable()
	if err != nil {
		return err
	}
	if table == nil {
		table = c.table(state.Slot(settings.Niuniu))
	}
	seat := table.Play.View(c.id()).Seat(c.id())
	if seat == nil || len(seat.Hands) == 0 {
		return games.Refuse(games.NoSeat)
	}
	c.Reply = chat.Reply{Kind: chat.Secret, Message: chat.Message{Text: c.Lang().Say("move.cards", view.Cards(seat.Hands[0].Cards))}}
	return nil
}

func leave(c *Call) error {
	tables, err := c.chosenTables(c.hasWaitingBet)
	if len(tables) == 0 && err == nil {
		tables, err = c.chosenTables(c.hasStake)
	}
	contest := c.contest("")
	switch {
	case err != nil:
		return err
	case len(tables) == 0 && c.competes(contest):
		return text.Refuse("tournament.leave-how")
	case len(tables) == 0:
		return games.Refuse(games.NoBet)
	}
	for _, table := range tables {
		if _, err := dealer.Step(c.Tx, table, games.Action{Player: c.id(), Move: games.Leave}); err != nil {
			return err
		}
	}
	return c.receipt("bet.withdrawn", c.wallet().Balance)
}

func dealNow(c *Call) error {
	tables, err := c.chosenTables(c.hasWaitingBet)
	if err != nil {
		return err
	}
	if len(tables) == 0 || !c.hasWaitingBet(tables[0].Play.View("")) {
		return games.Refuse(games.NoBet)
	}
	if len(tables[0].Play.View("").Waiting) > 1 {
		return text.Refuse("bet.not-alone")
	}
	if _, err := dealer.Step(c.Tx, tables[0], games.Action{Move: games.Deal}); err != nil {
		return err
	}
	return c.receipt("bet.dealing")
}

func showTable(c *Call) error {
	if game, named := c.pickGame(); named {
		return c.showGame(game)
	}
	tables, err := c.chosenTables(func(v games.View) bool { return v.Phase != games.Idle })
	if contest := c.contest(""); contest != nil {
		tables = append(tables, contest)
	}
	if len(tables) == 0 && err == nil {
		return c.showGame(c.lastGame())
	}
	for _, table := range tables {
		outbox.Repost(c.Tx, table)
	}
	return errors.Join(err, c.receipt("table.reposted"))
}

func (c *Call) showGame(game settings.Game) error {
	table := c.table(state.Slot(game))
	if contest := c.contest(game); contest != nil && dealer.Pauses(contest) && table.Play.View("").Phase == games.Idle {
		table = contest
	}
	if shown := table.Play.View(""); shown.Phase == games.Idle {
		c.Reply = chat.Reply{Message: view.Table(c.Tx, table, shown)}
		return nil
	}
	outbox.Repost(c.Tx, table)
	return c.receipt("table.reposted")
}
