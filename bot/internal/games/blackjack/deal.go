package blackjack

import (
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// deal is /deal. A side bet comes as name=value, or by its name among the words of the main bet.
type deal struct {
	main  parse.Amount
	sides []parse.Bet
}

func (d *deal) Args(command.Env) arg.List {
	main := arg.Amount("bet", &d.main)
	main.Set = d.readBets
	list := append(make(arg.List, 0, 1+len(info.SideBets)), main)
	for _, spot := range info.SideBets {
		side := arg.Amount(string(spot), new(parse.Amount)).At(arg.Named).Suggest("10", "20", "50", "100")
		side.KeyTopic = parse.SideTopic
		side.Set = func(r *parse.Reader, word parse.Word) error { return d.readSide(r, spot, word) }
		list = append(list, side)
	}
	return list
}

func (d *deal) readBets(r *parse.Reader, words parse.Word) (err error) {
	main, sides := r.Sections(parse.SideTopic, words)
	for _, side := range sides {
		if err := d.readSide(r, games.Spot(side.Meaning), side.Words); err != nil {
			return err
		}
	}
	if main.Text != "" || len(sides) == 0 {
		d.main, err = r.Amount(main)
	}
	return err
}

func (d *deal) readSide(r *parse.Reader, spot games.Spot, word parse.Word) error {
	switch {
	case word.Text == "":
		return text.Refuse("blackjack.side-amount", text.Var("spot", game.SpotKey(spot)), text.Word(string(spot)))
	case slices.ContainsFunc(d.sides, func(bet parse.Bet) bool { return bet.Spot == spot }):
		return text.Refuse("args.twice", text.Word(string(spot)))
	}
	amount, err := r.Amount(word)
	d.sides = append(d.sides, parse.Bet{Spot: spot, Amount: amount})
	return err
}

func (d *deal) Run(c *command.Call) (command.Outcome, error) {
	if len(d.sides) > 0 && play.BetsInContest(c, id) {
		return command.Outcome{}, text.Refuse("blackjack.sides-tournament")
	}
	return play.Bet(c, id, "", d.bets()...)
}

// bets are in the order in which they draw on the wallet.
func (d *deal) bets() []parse.Bet {
	main := []parse.Bet{{Amount: d.main}}
	switch {
	case len(d.sides) > 0 && !d.main.Given():
		return d.sides
	case d.main.Clamps:
		// "All" is whatever the side bets leave.
		return slices.Concat(d.sides, main)
	default:
		return slices.Concat(main, d.sides)
	}
}
