package caption

import (
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

func (d *drawing) drawCommonHand() {
	d.heading()
	d.drawHouse()
	common := *d.Tournament.Common
	d.Say("table.house-hand", text.Var("owner", common.Spot), text.Var("hand", writeHand(common)))
	d.list(d.Seats, func(seat scene.Seat) string {
		return turnMark(seat) + d.name(seat.Name) + " · " + seat.Staked().String()
	})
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
		d.drawCommonPlay(play)
	}
	if terms.OtherPlays > 0 {
		d.Say("tournament.other-plays", text.Count(terms.OtherPlays))
	}
	if terms.Best != nil {
		d.drawCommonPlay(*terms.Best)
	}
	d.drawLeaders()
}

func (d *drawing) drawCommonPlay(play scene.Play) {
	line := format.Bold(play.Moves)
	if play.Best {
		line = "⭐ " + d.Lang.Say("tournament.best", text.Var("moves", line))
	}
	d.Add(line + " · " + Played(d.Lang, play))
	if d.detail < brief {
		d.Add(format.Indent + format.Join(play.Hands, " | ", writeHand))
	}
}
