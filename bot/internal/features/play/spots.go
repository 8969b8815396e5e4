package play

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// SpotArg declares one of a game's spots.
func SpotArg(info game.Info, spot *games.Spot) arg.Spec {
	return arg.OneOf("spot", spot, "spot", info.Spots...).Labelled(game.SpotKey("")).RefuseWith(info.SpotChoices().Unknown)
}

// SpotBets is the arguments of a bet on one spot or several. A form has a field for the first spot and another,
// "more", for any others. Typed bets all come as more.
type SpotBets struct {
	spots parse.Spots
	first games.Spot
	more  []parse.Bet
	// Typed is what more was read from.
	Typed parse.Word
}

// Args declares the first spot and the others. The first spot's amount is the caller's to declare.
func (b *SpotBets) Args(info game.Info) (first, more arg.Spec) {
	b.spots = info.SpotChoices()
	more = arg.Spec{Name: "more", Position: arg.Rest, Set: func(r *parse.Reader, words parse.Word) (err error) {
		b.Typed = words
		b.more, err = r.Bets(b.spots, words)
		return err
	}}
	return SpotArg(info, &b.first).At(arg.Form), more
}

// Given reports whether any spot was named.
func (b *SpotBets) Given() bool { return b.first != "" || len(b.more) > 0 }

// With returns all the bets, given the first spot's amount.
func (b *SpotBets) With(amount parse.Amount) ([]parse.Bet, error) {
	switch {
	case slices.ContainsFunc(b.more, func(other parse.Bet) bool { return other.Spot == b.first }):
		return nil, arg.Blame("more", text.Refuse("args.twice", text.Word(string(b.first))))
	case b.first != "":
		return append([]parse.Bet{{Spot: b.first, Amount: amount}}, b.more...), nil
	case amount.Given():
		return nil, arg.Blame("spot", b.spots.Missing())
	default:
		return b.more, nil
	}
}
