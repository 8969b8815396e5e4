package tournament

import (
	"slices"

	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// briefSeats is how many entrants keep their lines when nothing else will make a screen fit.
const briefSeats = 12

// hand adds the heading of a hand, and the felt as an ordinary table has it at a stage.
func (l layout) hand(stage scene.Stage) {
	round := l.Lang.Say("tournament.hand", text.Var("hand", l.Round), text.Count(l.field.Hands))
	if extra := l.Round - l.field.Hands; extra > 0 {
		round = l.Lang.Say("tournament.extra-hand", text.Var("hand", extra))
	}
	// The page has no lobby to scroll back to, so it names the format. It heeds only its first heading.
	formats := round
	if l.field.Duplicate {
		formats = format.Dotted(formats, l.Lang.Say("tournament.format-duplicate"))
	}
	if len(l.field.Cuts) > 0 {
		formats = format.Dotted(formats, l.Lang.Say("tournament.format-knockout"))
	}
	l.ShowOnPage(scene.Block{Kind: scene.Heading, Words: l.Title(), Aside: formats})
	l.heading(round, "🏆 "+format.Dotted(format.Bold(l.Title()), round))

	felt := *l.Table
	felt.Stage = stage
	if l.field.Duplicate || stage == scene.Betting {
		// These have no cards for each seat, and need the room for their lists.
		felt.Seats, felt.Goal = nil, ""
	}
	l.ShowFelt(&felt)
}

// sayField gives the seats a line each, and counts the rest of the field. At the least detail only the first few
// have a line.
func (l layout) sayField(seats []scene.Seat, write func(scene.Seat) string) {
	if l.Detail == caption.Briefest {
		seats = seats[:min(len(seats), briefSeats)]
	}
	l.Tell(format.Each(seats, write)...)
	l.Tell(l.more(len(seats)))
}

// progress says how many entrants have finished the hand in play, or have bet on the next.
func (l layout) progress() string {
	return l.Lang.Say("tournament.progress", text.Var("done", l.entrants()-l.field.Awaited.Count), text.Var("all", l.entrants()))
}

func (l layout) sayAwaited() {
	l.Say("tournament.awaited", text.Var("names", l.roll(l.field.Awaited)))
}

func (l layout) sayAway() {
	if away := l.field.Away; away.Count > 0 {
		l.Say("tournament.away", text.Var("names", l.roll(away)))
	}
}

func (l layout) sealedBets() {
	l.hand(scene.Betting)
	l.Show(note(l.Lang.Say("picture.least", text.Var("least", l.MinBet)), ""))
	var cut string
	if l.field.CutNow {
		cut = l.Lang.Say("tournament.cut-now")
	}
	l.Show(note(cut, scene.Warning))
	l.Show(l.list(func(seat scene.Seat) scene.Row {
		status := text.Either(seat.Standing.Away, "picture.away", text.Either(seat.Awaited, "picture.deciding", "picture.ready"))
		return scene.Row{Name: seat.Name, Detail: l.Lang.Say(status), Value: l.Lang.Chips(seat.Chips), Marked: seat.Awaited}
	}))
	l.sayField(l.Seats, func(seat scene.Seat) string {
		mark := caption.TurnMark(seat)
		if seat.Standing.Away {
			mark = "💤 "
		}
		return mark + l.Name(seat.Name) + " · " + l.Lang.Chips(seat.Chips)
	})
	if l.field.Unlisted > 0 {
		l.Show(note(l.progress(), scene.Gold))
		l.sayAwaited()
	}
	l.sayAway()
	l.Tell(l.Lang.Say("tournament.bet", text.Var("least", l.MinBet), caption.When(l.Lang, l.Table)))
	if l.field.Cover > 1 {
		l.Say("tournament.cover", text.Count(l.field.Cover))
	}
	l.Tell(cut)
}

// fieldHand lists the entrants. When room is short it drops those who have finished first.
func (l layout) fieldHand() {
	l.hand(scene.Playing)
	l.Telling(l.SayHouse)
	seats := l.Seats
	if l.Detail >= caption.Brief {
		seats = slices.DeleteFunc(slices.Clone(seats), func(seat scene.Seat) bool { return !seat.Awaited })
	}
	l.sayField(seats, l.SeatInPlay)
	if l.Detail == caption.Briefest && len(seats) > briefSeats {
		l.Say("tournament.see-cards")
	}
	l.Show(note(l.progress(), scene.Gold))
	l.sayAway()
	l.Tell(l.Prompt)
}

func (l layout) commonHand() {
	l.hand(scene.Playing)
	l.Telling(l.SayHouse)
	l.Show(scene.Block{Kind: scene.Cards, Hands: []scene.Hand{*l.field.Common}}, l.OwnedHand(*l.field.Common))
	l.Show(note(l.Asked, scene.Gold))
	l.Show(l.list(func(seat scene.Seat) scene.Row {
		status := text.Either(seat.Awaited, "picture.deciding", "picture.done")
		stake := l.Lang.Say("picture.staked", text.Var("chips", seat.Staked()))
		return scene.Row{Name: seat.Name, Detail: l.Lang.Say(status), Value: stake, Marked: seat.Awaited}
	}))
	for _, seat := range l.Seats {
		l.Tell(caption.TurnMark(seat) + l.Name(seat.Name) + " · " + l.Lang.Chips(seat.Staked()))
	}
	if l.field.Unlisted > 0 {
		l.banner(l.progress(), "✅ "+l.progress())
		l.sayAwaited()
	}
	l.sayAway()
	secrecy := l.Lang.Say("tournament.secrecy")
	l.Show(note(secrecy, ""), l.Lang.Say("tournament.own-draws", text.Var("secrecy", secrecy)))
	l.Tell(l.Prompt)
}
