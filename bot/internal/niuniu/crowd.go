package niuniu

import (
	"slices"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/play"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/niuniu"
)

// crowdBets are the spots of a bet. A form has its first spot apart, and typed ones all come as more.
type crowdBets struct {
	first games.Spot
	more  []parse.Bet
	// words are what more was read from.
	words parse.Word
}

func (b *crowdBets) args() (spot, more arg.Spec) {
	spots := info.SpotChoices()
	spot = arg.OneOf("spot", &b.first, "spot", info.Spots...).Labelled(game.SpotKey("")).RefuseWith(spots.Unknown).At(arg.Form)
	spot.Summary = "niuniu.option-spot"
	more = arg.Spec{Name: "more", Summary: "niuniu.option-more", Position: arg.Rest, Set: func(r *parse.Reader, words parse.Word) (err error) {
		b.words = words
		b.more, err = r.Bets(spots, words)
		return err
	}}
	return spot, more
}

func (b *crowdBets) given() bool { return b.first != "" || len(b.more) > 0 }

// place bets on the spots. The amount is the one that was given apart from more.
func (b *crowdBets) place(c *command.Call, amount parse.Amount) (command.Outcome, error) {
	repeats := slices.ContainsFunc(b.more, func(other parse.Bet) bool { return other.Spot == b.first })
	switch {
	// The spots' names are everyday words too, as in "100 days".
	case c.Overheard && b.given() && c.Reader.OverheardBet(info.SpotChoices(), b.words) != parse.Plain:
		return command.Outcome{}, command.ErrTalk
	case dealer.Competes(c.Tables.Tournament(id), c.Player):
		return command.Outcome{}, text.Refuse("niuniu.no-crowd-in-tournament")
	case repeats:
		return command.Outcome{}, arg.Blame("more", text.Refuse("args.twice", text.Word(string(b.first))))
	case b.first != "":
		return play.Bet(c, id, info.CrowdMode, append([]parse.Bet{{Spot: b.first, Amount: amount}}, b.more...)...)
	case len(b.more) == 0:
		return play.AskCrowdSpot(c, id, amount), nil
	case amount.Given():
		return command.Outcome{}, arg.Blame("spot", info.SpotChoices().Missing())
	default:
		return play.Bet(c, id, info.CrowdMode, b.more...)
	}
}

// meansCrowd reports whether a bet that names no mode is for the crowd: because of the name that the command was
// called by, or because that is the round which is open.
func meansCrowd(c *command.Call) bool {
	if c.Reader.Vocabulary("mode").Mentioned(c.Request.Text) == string(niuniu.Crowd) {
		return true
	}
	return !dealer.Competes(c.Tables.Tournament(id), c.Player) && play.OpenMode(c, id) == string(niuniu.Crowd)
}
