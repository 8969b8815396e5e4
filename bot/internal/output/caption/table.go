package caption

import (
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

func (d *Drawing) drawTable() {
	round := d.Lang.Say("table.round", text.Var("round", d.Round))
	if host := d.Host; host != nil && host.Rounds > 0 && !host.Asleep {
		round = d.Lang.Say("host.round", text.Var("round", d.Round), text.Var("nth", host.Round), text.Count(host.Rounds))
	}
	if d.Solo {
		round = format.Dotted(d.Lang.Say("view.solo"), round)
	}
	d.Put(scene.Block{Kind: scene.Heading, Words: d.Title(), Aside: round})
	d.ShowFelt(d.Table)
	switch d.Stage {
	case scene.Playing:
		d.SayPlay()
	case scene.Settled:
		d.SayResult(d.SeatResult)
		d.SayShoeEnded()
	case scene.Empty:
		d.Say("table.empty", text.Var("least", d.MinBet), text.Var("most", d.MaxBet))
		d.AddIfAny(Sleep(d.Lang, d.Table))
	default:
		d.sayBetting()
	}
}

// Title is the game's name, with its variant.
func (d *Drawing) Title() string { return format.Dotted(d.Game, d.Mode) }

// ShowFelt adds the block of a table that is at one of the ordinary stages.
func (d *Drawing) ShowFelt(table *scene.Table) {
	d.deciding = table.Stage == scene.Playing
	d.feltHasTip = table.Goal != ""
	d.Show(scene.Block{Kind: scene.Felt, Table: table})
}

func (d *Drawing) sayBetting() {
	if d.Crowd != nil {
		d.Add(CrowdBets(d.Lang, d.Crowd))
		d.Add(Stakes(d.Lang, d.Crowd.Totals))
		d.Say("crowd.latest")
	}
	d.list(d.Waiting, d.waitingBets)
	if d.Alone {
		d.Say("table.alone")
	}
	switch {
	case d.Stage == scene.Closed:
		d.Say("host.closed")
	case d.Host != nil:
		d.Say("host.open", text.Var("least", d.MinBet), text.Var("most", d.MaxBet), When(d.Lang, d.Table))
		d.AddIfAny(Sleep(d.Lang, d.Table))
	default:
		d.Say("table.open", When(d.Lang, d.Table))
	}
}

// list gives each seat a line.
func (d *Drawing) list(seats []scene.Seat, write func(scene.Seat) string) {
	for _, seat := range seats {
		d.Add(write(seat))
	}
}

// SayPlay writes a round in play.
func (d *Drawing) SayPlay() {
	d.SayHouse()
	d.list(d.Seats, d.SeatInPlay)
	d.AddIfAny(d.Prompt)
	if len(d.Waiting) > 0 {
		d.Say("table.next", text.Var("bets", format.Join(d.Waiting, "; ", d.waitingBets)))
	}
}

var beads = map[scene.Colour]string{scene.Red: "🔴", scene.Blue: "🔵", scene.Green: "🟢"}

// SayResult writes a settled round, with a function for its seats.
func (d *Drawing) SayResult(write func(scene.Seat) string) {
	d.SayHouse()
	d.AddIfAny(d.Verdict)
	if len(d.Trail) > 0 && d.Detail == Everything {
		d.Add(format.Join(d.Trail, "", func(colour scene.Colour) string { return beads[colour] }))
	}
	if d.Crowd != nil {
		d.Add(CrowdResult(d.Lang, d.Crowd))
	}
	if (d.Crowd != nil || d.Detail >= NoReasons) && d.Detail < Briefest {
		d.saySpotTotals()
	}
	d.list(d.Seats, write)
	if d.Host != nil && d.Host.Round == d.Host.Rounds {
		d.Say("host.last")
	}
}

// saySpotTotals gives each spot a line, so that those whose own stakes have none can still see why they won or lost.
func (d *Drawing) saySpotTotals() {
	for _, total := range d.SpotTotals() {
		d.Add(format.Indent + format.Dotted(Stake(d.Lang, total), total.Why, d.Lang.Figure(format.Net(total.Net))))
	}
}

// SayShoeEnded writes that the next round has a new shoe, if it has.
func (d *Drawing) SayShoeEnded() {
	if d.ShoeEnded {
		d.Say("table.shoe-ended")
	}
}

// SayHouse gives each of the house's hands a line.
func (d *Drawing) SayHouse() {
	for _, hand := range d.House {
		d.Add(d.OwnedHand(hand))
	}
}

// OwnedHand writes a hand after whose it is. Everyone's result hangs on it, so its sum and its reason are the last to go.
func (d *Drawing) OwnedHand(hand scene.Hand) string {
	written := WriteHand(d.Lang, hand)
	if d.Detail < Briefest {
		written = format.Dotted(d.withSum(written, hand), hand.Why)
	}
	return d.Lang.Say("table.house-hand", text.Var("owner", hand.Spot), text.Var("hand", written))
}

// fingerprintLength is how much of a commitment a table shows. It is enough to match with the whole, under /fair.
const fingerprintLength = 12

// drawFoot writes what any scene may end with.
func (d *Drawing) drawFoot() {
	if d.Warning != "" {
		d.Tell("⚠️ " + d.Warning)
	}
	d.sayCheers()
	d.Tell(d.queue())
	for _, note := range d.Notes {
		d.ShowOnPage(scene.Block{Kind: scene.Note, Words: note, Tone: scene.Gold}, note)
	}
	d.Tell(d.Lesson...)
	if inPicture := d.underPicture && d.feltHasTip; d.Goal != "" && d.Detail < Brief && !inPicture {
		d.Tell("💡 " + d.Goal)
	}
	for _, s := range d.Shuffles {
		d.Say("table.shuffle", text.Var("fingerprint", s.Commitment[:min(len(s.Commitment), fingerprintLength)]))
	}
}
