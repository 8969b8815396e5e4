package trainer

import (
	"math"

	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// rate moves the player's rating, and says how.
func (s session) rate(lines *text.Lines, asked practice.Challenge, right bool) {
	const runWorthTelling = 3
	progress := &s.record.Progress
	change := progress.Rate(asked, right)
	boards.Of(s.Tx).SetRating(s.Player, progress.Rating(), progress.Answered)
	rated := s.Lang().Say("drill.rated", text.Var("rating", progress.Rating()), text.Var("change", phrase.Signed(change)))
	if progress.Run >= runWorthTelling {
		rated += " · " + s.Lang().Say("drill.run", text.Count(progress.Run))
	}
	lines.Add(rated)
	s.awardDrillBadges(lines, right)
}

func (s session) markMove(lines *text.Lines, move games.Move) (right bool, _ error) {
	open := s.record.Open
	cost, legal := open.Position.Cost(move)
	if !legal {
		return false, text.Refuse("trainer.illegal")
	}
	// At a table the chart's move is never a mistake, even where the exact cards would overturn it.
	right = cost == 0 || open.Subject == mistakesDrill && move == open.Position.Basic
	verdict, reason := judge(s.Lang(), open.Position, move, right)
	lines.Add(verdict)
	// On the page a right answer shares the screen with the next question, which leaves no room for its reason.
	if !right || !s.Request.Live {
		lines.Add(reason)
	}
	if open.Aided {
		lines.Say("drill.aided")
		return right, nil
	}
	s.rate(lines, open.Position.Challenge(), right)
	if open.Key != 0 {
		s.record.Progress.Remember(open.Key, right, cost)
	}
	if open.Subject == mistakesDrill {
		coach.RecentOf(s.Tx, s.Player).Drilled(open.Position.Values(), open.Position.Up.Value(), right)
	}
	return right, nil
}

func (s session) markNumber(lines *text.Lines, number int) (right bool) {
	// Each point of true count is worth about this much of the bet, in percent.
	const edgePerPoint = 0.5
	var answer int
	var asked practice.Challenge
	var working string
	if stream := s.record.Open.Stream; stream != nil {
		low, high := stream.Tally()
		answer, asked = stream.Answer(), stream.Challenge()
		working = s.Lang().Say("drill.stream-why", text.Var("from", phrase.Signed(stream.From)), text.Var("low", low), text.Var("high", high))
	} else {
		tray := s.record.Open.Tray
		answer, asked = tray.Answer(), tray.Challenge()
		working = s.Lang().Say("drill.tray-why", text.Var("left", format.Short(tray.DecksLeft())),
			text.Var("running", phrase.Signed(tray.Running)), text.Var("exact", format.Signed(tray.Exact(), 1)))
	}
	if number == answer {
		lines.Say("count.right", text.Var("running", phrase.Signed(answer)))
	} else {
		lines.Say(text.Either(s.record.Open.Stream != nil, "drill.stream-wrong", "drill.tray-wrong"),
			text.Var("answer", phrase.Signed(answer)),
			text.Var("number", phrase.Signed(number)),
			text.Fixed("cost", edgePerPoint*math.Abs(float64(number-answer)), 1),
		)
	}
	lines.Add(working)
	s.rate(lines, asked, number == answer)
	return number == answer
}
