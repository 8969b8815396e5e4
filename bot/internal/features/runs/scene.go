package runs

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/tournament"
)

// Begin implements scenebuilder.Presenter.
func (r *Run) Begin(b *scenebuilder.Builder) {
	b.Scene.Contest = b.Lang.Say("view.tab")
	if event := Of(b.Tx, r.Event); event.ID != 0 {
		b.Scene.Contest = event.Use.Title(b.Lang, event.Game)
	}
	b.Scene.Round = min(b.View.Round, r.Config.Hands)
	b.Scene.Tournament = &scene.Tournament{Hands: r.Config.Hands, Stack: r.Config.Stack, Cover: int(b.View.Cover)}
}

// Present implements scenebuilder.Presenter.
func (r *Run) Present(b *scenebuilder.Builder) {
	event := Of(b.Tx, r.Event)
	switch {
	case r.Stage != tournament.Running && r.Stage != tournament.Finished:
		b.Scene.Stage = scene.Over
		b.Scene.Notes = []string{b.Lang.Say("run.closed")}
		r.addPlace(b, event)
		return
	case !r.Open():
		b.Scene.Stage = scene.Over
		b.Scene.Notes = []string{b.Lang.Say("run.finished", text.Var("stack", r.Entrants[0].Stack))}
		r.addPlace(b, event)
	case r.Betting():
		r.addBets(b)
		b.Dress()
	default:
		b.AddPlay()
		b.Dress()
		r.hideRepeatedShuffle(b)
		return
	}
	state.Fire(b.Tx, Showing{Builder: b, Event: event, Run: r})
}

// addPlace says how a closed event ended for the run's player, whose live page may still be showing it.
func (r *Run) addPlace(b *scenebuilder.Builder, event *Event) {
	if r.Place == 0 {
		return
	}
	note := b.Lang.Say("run.placed", text.Var("place", r.Place), text.Count(event.Entrants))
	if buyIn := event.Config.BuyIn; buyIn > 0 || r.Prize > 0 {
		note = format.Dotted(note, b.Lang.Say("run.net", text.Var("net", format.Net(r.Prize-buyIn))))
	}
	b.Scene.Notes = append(b.Scene.Notes, note)
}

func (r *Run) addBets(b *scenebuilder.Builder) {
	b.Scene.Stage = scene.SealedBets
	offer, _ := r.Offer(r.Player(), nil) // Its one entrant is always offered a bet between hands.
	if r.Config.Flat > 0 {
		next := b.BetButton(b.Lang.Say("run.next"), "", "min", 0)
		b.Scene.Actions = []chat.Button{next}
		return
	}
	b.AddStackBets(offer.Least)
	// The page has the stack beside the chips.
	b.Scene.Notes = []string{b.Lang.Say(text.Either(b.Live, "run.bet-page", "run.bet"),
		text.Var("hand", r.Played+1), text.Var("stack", offer.Funds), text.Var("least", offer.Least))}
	if offer.Cover > 1 && r.Played == 0 {
		b.Scene.Notes = append(b.Scene.Notes, b.Lang.Say("tournament.cover", text.Count(int(offer.Cover))))
	}
}

// hideRepeatedShuffle leaves the commitment to a duplicate run's one seed to its first hand.
func (r *Run) hideRepeatedShuffle(b *scenebuilder.Builder) {
	if len(r.Log) > 1 {
		b.Scene.Shuffles = nil
	}
}

// result returns the scene of a settled hand. A duplicate one is logged, and says what the best play was.
func (r *Run) result(tx *state.Tx, table *tables.Table, settled games.View) *scene.Table {
	b := scenebuilder.New(tx, table, settled)
	b.AddSettled()
	b.Scene.Seats[0].Chips = r.Entrants[0].Stack
	b.Dress()
	b.Scene.Everyone = slices.Clone(b.Scene.Seats)
	if !table.Duplicate {
		return b.Scene
	}
	// Every hand has a shuffle of its own, which is no news.
	b.Scene.ShoeEnded = false
	r.hideRepeatedShuffle(b)
	field, logged := b.Scene.Tournament, &r.Log[len(r.Log)-1]
	logged.Line, logged.Best = field.Plays[0].Moves, field.Plays[0].Moves
	logged.GivenAway = r.Entrants[0].GivenAway
	for _, earlier := range r.Log[:len(r.Log)-1] {
		logged.GivenAway -= earlier.GivenAway
	}
	switch {
	case field.Best != nil:
		logged.Best = field.Best.Moves
		b.Scene.Notes = []string{b.Lang.Say("run.best", text.Var("moves", logged.Best), text.Var("chips", logged.GivenAway))}
	case field.Plays[0].Best:
		b.Scene.Notes = []string{b.Lang.Say("run.well-played")}
	}
	field.Plays, field.Best = nil, nil
	return b.Scene
}

// layOut draws a run as an ordinary table, under its own heading.
func layOut(d *caption.Drawing) bool {
	if d.Contest == "" {
		return false
	}
	heading := scene.Block{Kind: scene.Heading, Words: d.Contest}
	if d.Stage != scene.Over {
		heading.Aside = d.Lang.Say("tournament.hand", text.Var("hand", d.Round), text.Count(d.Tournament.Hands))
	}
	d.Show(heading, "🏆 "+format.Dotted(format.Bold(heading.Words), heading.Aside))
	switch d.Stage {
	case scene.Playing:
		d.ShowFelt(d.Table)
		d.Telling(d.SayPlay)
	case scene.Settled:
		d.ShowFelt(d.Table)
		d.Telling(func() { d.SayResult(d.SeatResult) })
		d.SayShoeEnded()
	case scene.SealedBets:
		felt := *d.Table
		felt.Stage = scene.Betting
		d.ShowFelt(&felt)
	default:
		d.Show(scene.Block{Kind: scene.Deck})
	}
	return true
}
