package challenge

import (
	"cmp"
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/games/blackjack/ruleset"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

const (
	// slip is the most that a hand may give away and be a small mistake.
	slip = bet / 20
	// ranked is how many of the day's players are listed.
	ranked = 8
)

func playButton(lang *text.Language) chat.Button {
	return game.Link(lang.Say("challenge.play"), "challenge")
}

// marks says how well each hand was played. It tells nothing of the cards, or of who won them.
func marks(run *runs.Run) (line string) {
	for at := range hands {
		switch {
		case at >= run.Played:
			line += "⬜"
		case run.Log[at].GivenAway == 0:
			line += "🟩"
		case run.Log[at].GivenAway <= slip:
			line += "🟨"
		default:
			line += "🟥"
		}
	}
	return line
}

func streakOf(tx *state.Tx, run *runs.Run) string {
	if streak := recordOf(tx, run.Player()).Streak; streak > 1 && !run.Open() {
		return " 🔥" + strconv.Itoa(streak)
	}
	return ""
}

func shareLine(tx *state.Tx, lang *text.Language, run *runs.Run) string {
	return lang.Say("challenge.title") + " " + marks(run) + streakOf(tx, run)
}

// showLine says what the challenge is before its first hand, and gives the line to share after its last.
func showLine(tx *state.Tx, showing runs.Showing) {
	event, run, shown := showing.Event, showing.Run, showing.Scene
	switch {
	case event.Use != runs.Challenge || !event.IsOpen():
	case run.Played == 0:
		shown.Notes = append(shown.Notes, showing.Lang.Say("challenge.intro", text.Count(hands)))
	case !run.Open():
		shown.Notes = append(shown.Notes, shareLine(tx, showing.Lang, run), showing.Lang.Say("challenge.legend", scenebuilder.DateArg(tx, event.Closes)))
		if recordOf(tx, run.Player()).Shared != event.ID {
			showing.AddLink("challenge.share", "challenge share", "")
		}
	}
}

func offer(tx *state.Tx, offering solo.Offering) {
	if !tx.Settings().Offers(ruleset.GameID) {
		return
	}
	lang := offering.Call.Lang()
	today := solo.Offer{
		Words:   lang.Say("today.challenge", text.Count(hands)),
		Buttons: []chat.Button{playButton(lang)},
		Verb:    lang.Say("today.play"),
		Urgency: solo.Waiting,
	}
	if event := runs.Of(tx, dayOf(tx).Event); event.IsOpen() {
		if run := event.RunOf(tx, offering.Call.Player); run != nil {
			today.Words += "\n" + marks(run) + streakOf(tx, run)
			if !run.Open() {
				today.Verb, today.Urgency = lang.Say("today.result"), ""
			}
		}
	}
	offering.Add(today)
}

func writeInvitation(tx *state.Tx, sheet *scene.Sheet) {
	sheet.Say("challenge.invitation", text.Count(hands), scenebuilder.DateArg(tx, cmp.Or(dayOf(tx).Ends, endOfDay(tx))))
	addPlayButton(sheet)
}

func addPlayButton(sheet *scene.Sheet) {
	sheet.Buttons = append(sheet.Buttons, []chat.Button{playButton(sheet.Lang)})
}

func writeResults(tx *state.Tx, sheet *scene.Sheet, closed runs.Closed) {
	var played []*runs.Run
	for _, score := range closed.Scores {
		if score.Begun {
			played = append(played, closed.Runs[score.Player])
		}
	}
	sheet.Say("challenge.results", text.Count(len(played)))
	for at, run := range played[:min(len(played), ranked)] {
		standing := closed.Standings[at]
		name := format.Place(standing.Place) + markup.Name(bank.In(tx).Name(standing.Player))
		sheet.Add(format.Dotted(name, sheet.Lang.Figure(format.Net(standing.Stack-stack)), marks(run)+streakOf(tx, run)))
	}
	writeDividingHand(sheet, played)
}

// division is how a field played one hand.
type division struct {
	number int
	runs.Hand
	// best counts those who found the best play, and others the rest, who between them gave away cost.
	best, others int
	cost         games.Chips
}

// compare puts first the hand that split the field most evenly, and then the one that cost it most.
func (d division) compare(other division) int {
	return cmp.Or(cmp.Compare(min(other.best, other.others), min(d.best, d.others)), cmp.Compare(other.cost, d.cost))
}

func writeDividingHand(sheet *scene.Sheet, played []*runs.Run) {
	divisions := make([]division, hands)
	for _, run := range played {
		for at, hand := range run.Log[:run.Played] {
			divided := &divisions[at]
			divided.number, divided.Hand = at+1, hand
			divided.cost += hand.GivenAway
			if hand.GivenAway == 0 {
				divided.best++
			} else {
				divided.others++
			}
		}
	}
	most := slices.MinFunc(divisions, division.compare)
	if most.others == 0 {
		if most.best > 0 {
			sheet.Say("challenge.flawless")
		}
		return
	}
	sheet.Say(text.Either(most.best > 0, "challenge.divided", "challenge.hardest"),
		text.Var("hand", most.number), text.Var("cards", format.Cards(most.Dealt)), text.Var("up", format.Card(most.Shown[0])))
	sheet.Say("challenge.best", text.Var("moves", most.Best), text.Var("best", most.best), text.Count(most.best+most.others))
}
