package render

import (
	"slices"

	"croupier/bot/internal/format"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
)

// briefSeats is how many entrants keep their lines when nothing else will make a screen fit.
const briefSeats = 12

// listWithin gives the seats a line each, or at the least detail only the first few, and counts all the others.
func (d *drawing) listWithin(seats []scene.Seat, fewest int, write func(scene.Seat) string) {
	shown := seats
	if d.detail == briefest {
		shown = seats[:min(len(seats), fewest)]
	}
	d.list(shown, write)
	d.drawMore(len(d.Seats) - len(shown) + d.Tournament.Unlisted)
}

func (d *drawing) drawMore(count int) {
	if count > 0 {
		d.Say("tournament.more", text.Count(count))
	}
}

func (d *drawing) roll(roll scene.Roll) string {
	names := d.Lang.List(format.Each(roll.Names, func(name string) string { return d.name(scene.Seat{Name: name}) }))
	if more := roll.Count - len(roll.Names); more > 0 {
		return d.Lang.Say("tournament.and-more", text.Var("names", names), text.Count(more))
	}
	return names
}

func (d *drawing) drawAwaited() {
	d.Say("tournament.awaited", text.Var("names", d.roll(d.Tournament.Awaited)))
}

func (d *drawing) drawAway() {
	if away := d.Tournament.Away; away.Count > 0 {
		d.Say("tournament.away", text.Var("names", d.roll(away)))
	}
}

// drawFieldInPlay gives up the lines of those who have finished before any of those who are deciding.
func (d *drawing) drawFieldInPlay() {
	d.heading()
	d.drawHouse()
	seats := d.Seats
	if d.detail >= brief {
		seats = slices.DeleteFunc(slices.Clone(seats), func(seat scene.Seat) bool { return !seat.Awaited })
	}
	d.listWithin(seats, briefSeats, d.seatInPlay)
	if d.detail == briefest && len(seats) > briefSeats {
		d.Say("tournament.see-cards")
	}
	d.drawAway()
	d.Add(d.Prompt)
}

func (d *drawing) drawFieldResult() {
	d.heading()
	d.drawHouse()
	if d.Verdict != "" {
		d.Add(d.Verdict)
	}
	d.drawLeaders()
	if d.ShoeEnded {
		d.Say("table.shoe-ended")
	}
}

// drawLeaders writes the head of the standings after a hand, and how the hand went for the whole field.
func (d *drawing) drawLeaders() {
	leaders := d.Seats[:min(len(d.Seats), scene.Leaders)]
	d.listWithin(leaders, scene.Leaders, func(seat scene.Seat) string {
		line := d.place(seat.Standing) + d.Lang.Say("table.seat-result",
			text.Var("name", d.name(seat)), text.Var("net", format.Net(seat.Net)), text.Var("balance", seat.Chips))
		if d.detail < brief {
			line += d.givenAway(seat.Standing)
		}
		return line
	})
	if len(leaders) < len(d.Seats)+d.Tournament.Unlisted {
		d.Add(Tally(d.Lang, d.Tournament.Tally))
	}
}

// Tally says how a hand went for the field.
func Tally(lang *text.Language, tally scene.Tally) string {
	line := lang.Say("tournament.tally", text.Var("won", tally.Won), text.Var("lost", tally.Lost), text.Var("even", tally.Even))
	if tally.Out > 0 {
		line += " · " + lang.Say("tournament.tally-out", text.Count(tally.Out))
	}
	return line
}

// Progress says how many entrants have finished the hand in play, or have bet on the next.
func Progress(lang *text.Language, table *scene.Table) string {
	all := len(table.Seats) + table.Tournament.Unlisted
	return lang.Say("tournament.progress", text.Var("done", all-table.Tournament.Awaited.Count), text.Var("all", all))
}

func (d *drawing) drawCommonHand() {
	d.heading()
	d.drawHouse()
	common := *d.Tournament.Common
	d.Say("table.house-hand", text.Var("owner", common.Spot), text.Var("hand", writeHand(common)))
	d.list(d.Seats, func(seat scene.Seat) string { return turnMark(seat) + d.name(seat) + " · " + seat.Staked().String() })
	if d.Tournament.Unlisted > 0 {
		d.Add("✅ " + Progress(d.Lang, d.Table))
		d.drawAwaited()
	}
	d.drawAway()
	d.Say("tournament.own-draws")
	d.Add(d.Prompt)
}

func (d *drawing) drawCommonResult() {
	terms := d.Tournament
	d.heading()
	d.drawHouse()
	for _, play := range terms.Plays {
		d.drawPlayed(play)
	}
	if terms.OtherPlays > 0 {
		d.Say("tournament.other-plays", text.Count(terms.OtherPlays))
	}
	if terms.Best != nil {
		d.drawPlayed(*terms.Best)
	}
	d.drawLeaders()
}

func (d *drawing) drawPlayed(play scene.Play) {
	line := format.Bold(play.Moves)
	if play.Best {
		line = "⭐ " + d.Lang.Say("tournament.best", text.Var("moves", line))
	}
	d.Add(line + " · " + Played(d.Lang, play))
	if d.detail < brief {
		d.Add(format.Indent + format.Join(play.Hands, " | ", writeHand))
	}
}

// Played says how many entrants chose a play, and what it won.
func Played(lang *text.Language, play scene.Play) string {
	return lang.Say("tournament.played", text.Count(play.Players), text.Var("net", format.Net(play.Net)))
}
