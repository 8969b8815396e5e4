package tournament

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/host"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/tournament"
)

func joinButton(lang *text.Language, event *runs.Event) chat.Button {
	return game.PricedLink(lang, lang.Say("button.join"), playLine(event), event.Config.BuyIn)
}

func playButton(lang *text.Language, event *runs.Event) chat.Button {
	return game.Link(lang.Say("window.play"), playLine(event))
}

// standings writes an open tournament: its terms, its leaders and how to play.
func standings(tx *state.Tx, lang *text.Language, event *runs.Event) *scene.Sheet {
	config := event.Config
	sheet, closes, zone := scene.BlankSheet(lang), scenebuilder.DateArg(tx, event.Closes), text.Var("zone", tx.Settings().Zone)
	heading := scene.Block{Kind: scene.Heading, Words: event.Use.Title(lang, event.Game), Aside: lang.Say("window.until", closes, zone)}
	sheet.ShowOnPage(heading, lang.Say("window.open", text.Var("game", event.Game.Title()), closes, zone))
	sheet.ShowOnPage(termsOf(lang, &scene.Tournament{Hands: config.Hands, Stack: config.Stack, BuyIn: config.BuyIn, Pool: event.Pool()}))
	sheet.Tell(lang.Say("tournament.terms", text.Count(config.Hands), text.Var("stack", config.Stack), text.Var("buyin", config.BuyIn)))
	if event.Duplicate() {
		sheet.NoteOnPage(lang.Say("tournament.duplicate"))
	}
	if event.Entrants > 0 {
		entered, done := text.Count(event.Entrants), text.Var("done", event.Finished)
		sheet.ShowOnPage(note(lang.Say("window.field-page", entered, done), ""), lang.Say("window.field", entered, done, text.Var("pool", event.Pool())))
	} else {
		sheet.NoteOnPage(lang.Say("window.empty"))
	}
	tx.Fetch(format.Each(event.Leaders, func(score tournament.Score) string { return bank.PlayerKey(score.Player) })...)
	list := scene.Block{Kind: scene.List}
	for at, standing := range event.Standings() {
		list.Rows = append(list.Rows, scoreRow(tx, lang, standing, event.Leaders[at]))
	}
	sheet.Put(list)
	sheet.Buttons = [][]chat.Button{{joinButton(sheet.Lang, event), playButton(sheet.Lang, event)}}
	return sheet
}

func scoreRow(tx *state.Tx, lang *text.Language, standing tournament.Standing, score tournament.Score) scene.Row {
	row := scene.Row{Place: standing.Place, NoMedal: !score.Begun, Name: bank.In(tx).Of(standing.Player).Name, Value: lang.Chips(standing.Stack)}
	if standing.Prize > 0 {
		row.Detail = lang.Say("picture.prize", text.Var("prize", standing.Prize))
	}
	switch {
	case !score.Begun:
		row.Value, row.Detail = "", lang.Say("tournament.note-no-show")
	case score.Forfeited > 0:
		row.Detail = format.Dotted(row.Detail, lang.Say("run.forfeited", text.Count(score.Forfeited)))
	case score.GivenAway > 0:
		row.Detail = format.Dotted(row.Detail, lang.Say("tournament.given-away", text.Var("chips", score.GivenAway)))
	}
	return row
}

// postStandings brings the group's one message up to date, or with afresh moves it to the foot of the chat.
func postStandings(tx *state.Tx, event *runs.Event, afresh bool) {
	notice := event.Notice()
	notice.Afresh = afresh
	notice.Post(tx, event.Place, outbox.Draft{Message: standings(tx, tx.Lang(), event).Message()})
}

func updateStandings(tx *state.Tx, changed runs.Changed) {
	if changed.Event.Use == runs.Tournament {
		postStandings(tx, changed.Event, false)
	}
}

// showTarget tells an entrant the stack to beat, and once they have finished where they stand.
func showTarget(tx *state.Tx, showing runs.Showing) {
	event, run := showing.Event, showing.Run
	if event.Use != runs.Tournament || !event.IsOpen() {
		return
	}
	showing.Scene.Notes = append(showing.Scene.Notes, target(tx, showing.Lang, event, run))
}

func target(tx *state.Tx, lang *text.Language, event *runs.Event, run *runs.Run) string {
	closes := scenebuilder.DateArg(tx, event.Closes)
	switch place := event.PlaceOf(run.Player()); {
	case len(event.Leaders) == 0:
		return lang.Say("window.no-target")
	case run.Open():
		return lang.Say("window.target", text.Var("stack", event.Leaders[0].Stack))
	case place == 0:
		return lang.Say("window.behind", text.Count(len(event.Leaders)), closes)
	default:
		return lang.Say("window.placed", text.Var("place", place), text.Count(event.Finished), closes)
	}
}

// standingInWindow is /tournament me, for an entrant.
func standingInWindow(c *command.Call, event *runs.Event) command.Outcome {
	run, sheet, lang := event.RunOf(c.Tx, c.Player), titledSheet(c, event.Game), c.Lang()
	stack, _ := run.Stack(c.Player)
	said := lang.Say("window.progress", text.Var("played", run.Played), text.Count(run.Config.Hands), text.Var("stack", stack))
	if run.Open() {
		sheet.Buttons = [][]chat.Button{{playButton(lang, event)}}
	} else {
		stack = run.Score().Stack
		said = lang.Say("run.finished", text.Var("stack", stack))
	}
	hands := scene.Row{Name: lang.Say("picture.hands"), Value: outOf(run.Played, run.Config.Hands)}
	sheet.ShowOnPage(figures(hands, stackFigure(lang, stack)), said)
	sheet.NoteOnPage(target(c.Tx, lang, event, run))
	if c.Request.Live {
		sheet.Buttons = windowButtons(c, event)
	}
	return c.Show(sheet)
}

func remind(tx *state.Tx, reminding runs.Reminding) {
	event := reminding.Event
	if event.Use != runs.Tournament {
		return
	}
	write := func(people string) string {
		return tx.Lang().Say("window.reminder", text.Var("game", event.Game.Title()), scenebuilder.DateArg(tx, event.Closes), text.Var("people", people))
	}
	host.Call(tx, event.Place, reminding.Unfinished, write, []chat.Button{playButton(tx.Lang(), event)})
}

// postPodium takes the place of the standings. A tournament that nobody played ends in an edit, which disturbs nobody.
func postPodium(tx *state.Tx, closed runs.Closed) {
	event, notice := closed.Event, closed.Event.Notice()
	if event.Use != runs.Tournament {
		return
	}
	delete(bookOf(tx).Windows, event.Place.Channel())
	notice.Last, notice.Afresh = true, closed.Played || closed.Cancelled
	sheet := scene.BlankSheet(tx.Lang())
	switch {
	case closed.Cancelled:
		sheet.Say("window.cancelled")
	case !closed.Played:
		sheet.Say("window.unplayed", text.Var("game", event.Game.Title()))
	default:
		writePodium(tx, sheet, closed)
	}
	notice.Post(tx, event.Place, outbox.DraftOf(tx, sheet))
}

func writePodium(tx *state.Tx, sheet *scene.Sheet, closed runs.Closed) {
	event, lang, pool := closed.Event, sheet.Lang, text.Var("pool", closed.Pool)
	heading := scene.Block{Kind: scene.Heading, Words: event.Use.Title(lang, event.Game), Aside: lang.Say("tournament.pool", pool)}
	sheet.Show(heading, lang.Say("tournament.finished", text.Var("game", event.Game.Title()), pool))
	podium, begun := scene.Block{Kind: scene.Podium}, 0
	for at, standing := range closed.Standings {
		if at < maxLeaders {
			podium.Rows = append(podium.Rows, scoreRow(tx, lang, standing, closed.Scores[at]))
		}
		if closed.Scores[at].Begun {
			begun++
		}
	}
	sheet.Put(podium)
	if more := len(closed.Standings) - maxLeaders; more > 0 {
		sheet.Say("tournament.more", text.Count(more))
	}
	titled := begun >= tournament.TitleEntrants && event.Config.Hands >= tournament.TitleHands && closed.Standings[begun-1].Place > 1
	if titled {
		sheet.Say("tournament.title-won")
	}
	crown(tx, event.Game, closed.Standings, titled)
	tellTitleBadges(tx, sheet.Lines, closed.Standings)
	sheet.Buttons = [][]chat.Button{{game.PricedLink(lang, lang.Say("button.rematch"), "tournament rematch n="+event.View(), event.Config.BuyIn)}}
	if len(closed.Standings) > maxLeaders {
		sheet.Buttons[0] = append(sheet.Buttons[0], game.Link(lang.Say("button.standing"), "tournament me"))
	}
}

func offerWindows(tx *state.Tx, offering solo.Offering) {
	for _, event := range openWindows(tx) {
		lang := offering.Call.Lang()
		offer := solo.Offer{
			Words:   lang.Say("window.open", text.Var("game", event.Game.Title()), scenebuilder.DateArg(tx, event.Closes), text.Var("zone", tx.Settings().Zone)),
			Buttons: []chat.Button{joinButton(lang, event)},
			Subject: event.Use.Title(lang, event.Game),
			Urgency: solo.Waiting,
		}
		if run := event.RunOf(tx, offering.Call.Player); run != nil {
			offer.Words += "\n" + target(tx, lang, event, run)
			offer.Buttons[0] = playButton(lang, event)
			if !run.Open() {
				offer.Urgency = ""
			}
		}
		offering.Add(offer)
	}
}
