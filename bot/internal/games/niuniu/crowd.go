package niuniu

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games/niuniu"
)

// betInCrowd bets on the spots of a crowd's round, or asks which if none was named.
func (b *betOrName) betInCrowd(c *command.Call) (command.Outcome, error) {
	switch {
	// The spots' names are everyday words too, as in "100 days".
	case c.Overheard && b.spots.Given() && c.Reader.OverheardBet(info.SpotChoices(), b.spots.Typed) != parse.Plain:
		return command.Outcome{}, command.ErrTalk
	case play.BetsInContest(c, id):
		return command.Outcome{}, text.Refuse("niuniu.no-crowd-in-tournament")
	case !b.spots.Given():
		return play.AskCrowdSpot(c, id, b.amount), nil
	}
	bets, err := b.spots.With(b.amount)
	if err != nil {
		return command.Outcome{}, err
	}
	return play.Bet(c, id, info.CrowdMode, bets...)
}

// meansCrowd reports whether a bet that names no mode is for the crowd: because of the name that the command was
// called by, or because that is the round which is open.
func meansCrowd(c *command.Call) bool {
	return c.Reader.Vocabulary("mode").Mentioned(c.Request.Text) == string(niuniu.Crowd) || crowdIsOpen(c)
}

// crowdIsOpen reports whether the asker's next round of niuniu would be a crowd's.
func crowdIsOpen(c *command.Call) bool {
	return !play.BetsInContest(c, id) && play.OpenMode(c, id) == string(niuniu.Crowd)
}
