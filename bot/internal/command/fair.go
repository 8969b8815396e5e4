package command

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games/cards"
	"croupier/internal/markup"
)

const mostSalt = 64

func slotKey(slot state.Slot) text.Key {
	if slot == state.TournamentSlot {
		return "group.tournament"
	}
	return settings.Game(slot).Key()
}

func fair(c *Call) error {
	// Everything after "salt" is the salt, even the name of a game.
	var salt parse.Word
	at := slices.IndexFunc(c.args, func(arg parse.Arg) bool {
		return arg.Key == "salt" || arg.Key == "" && (arg.Text == "salt" || arg.Text == "盐")
	})
	if at >= 0 {
		typed := view.Join(c.args[at:], " ", func(arg parse.Arg) string { return arg.Typed })
		c.args, salt.Raw = c.args[:at], typed[strings.IndexAny(typed+" ", " ="):]
		salt.Raw = salt.Raw[min(1, len(salt.Raw)):]
		if salt.Raw == "" || utf8.RuneCountInString(salt.Raw) > mostSalt || strings.ContainsAny(salt.Raw, `"“”＂`) {
			return text.Refuse("input.salt", mostSalt)
		}
	}
	table := c.fairTable()
	shoe, lines := table.Play.Shoe(), c.lines()
	commitment := shoe.Commit(c.Source)
	if salt.Raw != "" {
		shoe.NextSalt = salt.Raw
	}
	lines.Say("fair.heading", slotKey(table.Slot))
	for _, notice := range shoe.Since(0) {
		lines.Say("fair.current", notice.Number, notice.Commitment, notice.Salt)
	}
	lines.Say("fair.next", shoe.Shuffles+1, commitment, shoe.Salt())
	for _, proof := range slices.Backward(shoe.Revealed) {
		lines.Say("fair.revealed", proof.Number)
		lines.Add(markup.Code.Wrap(c.Lang().Say("fair.verify", proof.Seed, quoted(proof.Salt), proof.Decks)))
	}
	lines.Say("fair.how")
	return c.answer(lines.String())
}

func quoted(value string) string {
	if strings.ContainsFunc(value, func(r rune) bool { return r == ' ' || r == '=' || r > '~' }) {
		return `"` + value + `"`
	}
	return value
}

func (c *Call) fairTable() *state.Table {
	game, named := c.pickGame()
	switch {
	case c.args.Flag("tournament", "比赛"), c.contest(game) != nil:
		return c.table(state.TournamentSlot)
	case named:
		return c.table(state.Slot(game))
	default:
		return c.table(state.Slot(c.lastGame()))
	}
}

type verifyFigures struct {
	Commitment string   `json:"commitment"`
	Cards      []string `json:"cards"`
}

func verify(c *Call) error {
	word, _ := c.args.OptionOrNext("seed")
	proof := cards.Proof{Salt: "1"}
	if proof.Seed.UnmarshalText([]byte(word.Text)) != nil {
		return text.Refuse("input.seed")
	}
	if salt, given := c.args.Option("salt"); given {
		proof.Salt = salt.Raw
	}
	decks, err := c.number("decks", int64(c.Settings().Blackjack.Decks), 1, cards.MaxDecks)
	if err != nil {
		return err
	}
	proof.Decks = int(decks)
	return c.later(func(_ context.Context, r *report) error {
		data, order := verifyFigures{Commitment: proof.Seed.Commitment()}, proof.Order()
		for _, card := range order {
			data.Cards = append(data.Cards, card.String())
		}
		r.Say("fair.verified", data.Commitment, proof.Salt, proof.Decks)
		r.Add(view.Cards(order))
		return figures(r, data)
	})
}
