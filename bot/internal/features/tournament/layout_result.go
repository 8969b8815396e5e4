package tournament

import (
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// result is that of a hand with few entrants. The picture has their places on the felt.
func (l layout) result() {
	l.hand(scene.Settled)
	l.Telling(func() {
		l.SayResult(func(seat scene.Seat) string { return l.place(seat) + l.SeatResult(seat) })
	})
	l.ShowOnPage(l.list(l.standingRow))
	l.SayShoeEnded()
}

func (l layout) fieldResult() {
	l.hand(scene.Settled)
	l.Telling(l.SayHouse)
	l.Tell(l.Verdict)
	l.ShowOnPage(l.list(l.standingRow))
	l.ShowOnPage(l.unlisted())
	l.Show(note(l.tally(), scene.Gold), l.leaders()...)
	l.SayShoeEnded()
}

func (l layout) commonResult() {
	l.hand(scene.Settled)
	l.Telling(l.SayHouse)
	for _, play := range l.field.Plays {
		l.played(play)
	}
	if others := l.field.OtherPlays; others > 0 {
		l.Put(note(l.Lang.Say("tournament.other-plays", text.Count(others)), ""))
	}
	if l.field.Best != nil {
		l.played(*l.field.Best)
	}
	l.Show(l.list(l.standingRow), l.leaders()...)
	if l.field.Unlisted > 0 {
		l.Show(note(l.tally(), scene.Gold))
	}
}

// played adds one way of playing the common hand: its moves and its result, above the hands that it made.
func (l layout) played(play scene.Play) {
	result := l.Lang.Say("tournament.played", text.Count(play.Players), text.Var("net", format.Net(play.Net)))
	row := scene.Row{Name: play.Moves, Value: result, Gain: play.Net, Marked: play.Best, Hands: play.Hands}
	line := format.Bold(play.Moves)
	if play.Best {
		row.Name = l.Lang.Say("tournament.best", text.Var("moves", row.Name))
		line = "⭐ " + l.Lang.Say("tournament.best", text.Var("moves", line))
	}
	l.Show(scene.Block{Kind: scene.CardList, Rows: []scene.Row{row}}, line+" · "+result)
	if l.Detail < caption.Brief {
		l.Tell(format.Indent + format.Join(play.Hands, " | ", func(hand scene.Hand) string { return caption.WriteHand(l.Lang, hand) }))
	}
}

func (l layout) standingRow(seat scene.Seat) scene.Row {
	value := l.Lang.Figure(format.BriefNet(seat.Net)) + " → " + l.Lang.Figure(format.Brief(seat.Chips))
	row := scene.Row{Place: seat.Standing.Place, NoMedal: seat.Standing.NoShow, Name: seat.Name, Detail: l.givenAway(seat), Value: value, Gain: seat.Net}
	if seat.Standing.Out {
		row.Detail = l.Lang.Say("picture.out")
	}
	row.Detail = format.Dotted(backed(l.Lang, seat), row.Detail)
	return row
}

// backed lists a seat's stakes on the house's hands. Hands of its own are on the felt.
func backed(lang *text.Language, seat scene.Seat) string {
	var stakes []string
	for _, hand := range seat.Hands {
		if hand.Spot != "" && len(hand.Cards) == 0 {
			stakes = append(stakes, caption.Stake(lang, hand))
		}
	}
	return format.Dotted(stakes...)
}

// leaders writes the head of the standings after a hand, and how the hand went for the field if that is more.
func (l layout) leaders() []string {
	lines := format.Each(l.Seats[:min(len(l.Seats), maxLeaders)], func(seat scene.Seat) string {
		if l.Detail >= caption.Brief {
			return l.place(seat) + l.NetLine(seat)
		}
		return format.Dotted(l.place(seat)+l.NetLine(seat), l.givenAway(seat))
	})
	if len(lines) == l.entrants() {
		return lines
	}
	return append(lines, l.more(len(lines)), l.tally())
}

func (l layout) tally() string {
	tally := l.field.Tally
	line := l.Lang.Say("tournament.tally", text.Var("won", tally.Won), text.Var("lost", tally.Lost), text.Var("even", tally.Even))
	if tally.Out > 0 {
		line += " · " + l.Lang.Say("tournament.tally-out", text.Count(tally.Out))
	}
	return line
}

// cheersOnPage is for the final standings, which have no felt to show their cheers on.
func (l layout) cheersOnPage() {
	for _, cheer := range l.Cheers {
		l.ShowOnPage(note(cheer.Mark+" "+format.Dotted(cheer.Name, cheer.Words), scene.Gold))
	}
}
