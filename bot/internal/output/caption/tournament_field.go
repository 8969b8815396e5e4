package caption

import (
	"slices"

	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// briefSeats is how many entrants keep their lines when nothing else will make a screen fit.
const briefSeats = 12

// listField gives the seats a line each, and counts the rest of the field. At the least detail only the first few
// have a line.
func (d *drawing) listField(seats []scene.Seat, atBriefest int, write func(scene.Seat) string) {
	shown := seats
	if d.detail == briefest {
		shown = seats[:min(len(seats), atBriefest)]
	}
	d.list(shown, write)
	d.drawMore(len(d.Seats) - len(shown) + d.Tournament.Unlisted)
}

func (d *drawing) drawMore(count int) {
	if count > 0 {
		d.Say("tournament.more", text.Count(count))
	}
}

// roll lists the names that are known, and counts the others.
func (d *drawing) roll(roll scene.Roll) string {
	names := d.Lang.List(format.Each(roll.Names, d.name))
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

// drawFieldInPlay lists the entrants. When room is short it drops those who have finished first.
func (d *drawing) drawFieldInPlay() {
	d.heading()
	d.drawHouse()
	seats := d.Seats
	if d.detail >= brief {
		seats = slices.DeleteFunc(slices.Clone(seats), func(seat scene.Seat) bool { return !seat.Awaited })
	}
	d.listField(seats, briefSeats, d.seatInPlay)
	if d.detail == briefest && len(seats) > briefSeats {
		d.Say("tournament.see-cards")
	}
	d.drawAway()
	d.Add(d.Prompt)
}

func (d *drawing) drawFieldResult() {
	d.heading()
	d.drawHouse()
	d.addIfAny(d.Verdict)
	d.drawLeaders()
	if d.ShoeEnded {
		d.Say("table.shoe-ended")
	}
}

// drawLeaders writes the head of the standings after a hand, and how the hand went for the whole field.
func (d *drawing) drawLeaders() {
	leaders := d.Seats[:min(len(d.Seats), scene.Leaders)]
	d.listField(leaders, scene.Leaders, func(seat scene.Seat) string {
		line := d.netLine(seat)
		if d.detail < brief {
			line += d.givenAway(seat.Standing)
		}
		return line
	})
	if len(leaders) < len(d.Seats)+d.Tournament.Unlisted {
		d.Add(Tally(d.Lang, d.Tournament.Tally))
	}
}
