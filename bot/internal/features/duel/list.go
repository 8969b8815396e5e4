package duel

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// rivalsOffered is how many people have a button, for someone who cannot type a name.
const rivalsOffered = 6

// list answers with the asker's open duels, and the way to another.
func list(c *command.Call) command.Outcome {
	sheet := scene.NewSheet(c.Lines())
	solo.Write(sheet, openDuels(c))
	sheet.Say(text.Either(c.Request.Live, "duel.how-on-page", "duel.how"), text.Count(hands))
	if c.Request.Private {
		sheet.Say("duel.private")
		return c.Show(sheet)
	}
	stake := game.UsualAmounts(c.Settings.MinBet, c.Settings.MaxBet)[0]
	var buttons []chat.Button
	for _, rival := range likelyRivals(c) {
		buttons = append(buttons, game.PricedLink(c.Lang(), rivalLabel(c, rival), "duel who="+c.Wallets.Pseudonym(rival), stake))
	}
	sheet.Buttons = slices.AppendSeq(sheet.Buttons, slices.Chunk(buttons, 2))
	if c.Request.Live {
		sheet.Buttons = append(sheet.Buttons, []chat.Button{game.Link(c.Lang().Say("duel.choose"), "form duel")})
	}
	return c.Show(sheet)
}

func rivalLabel(c *command.Call, player games.Player) string {
	return "⚔️ " + c.Wallets.Name(player)
}

// likelyRivals returns those whom the asker has met most lately, and then the group's richest.
func likelyRivals(c *command.Call) (rivals []games.Player) {
	var known []games.Player
	for _, met := range recordOf(c.Tx, c.Player).Scores {
		known = append(known, met.Rival)
	}
	for _, player := range append(known, c.Wallets.Richest(rivalsOffered+MaxOpen+1)...) {
		free := player != c.Player && !slices.Contains(rivals, player) && between(c.Tx, c.Player, player) == nil
		if free && len(rivals) < rivalsOffered && c.Wallets.Of(player).Available(c.Now) {
			rivals = append(rivals, player)
		}
	}
	return rivals
}

// openDuels returns each of the asker's duels, with the buttons for whatever they may do in it.
func openDuels(c *command.Call) (offers []solo.Offer) {
	for _, event := range runs.Listed(c.Tx, c.Player, runs.Duel) {
		rival, lang := rivalIn(event, c.Player), c.Lang()
		var stage text.Key
		var buttons []chat.Button
		switch {
		case isInvited(event, c.Player):
			stage, buttons = "duel.your-answer", answerButtons(lang, event)
		case event.Waiting:
			stage, buttons = "duel.their-answer", []chat.Button{game.Link(lang.Say("duel.withdraw"), line(declines, event))}
		case hasHandsLeft(c, event):
			stage, buttons = "duel.your-hands", []chat.Button{playButton(lang, event)}
		default:
			stage = "duel.their-hands"
		}
		terms := lang.Say("duel.listed", nameArg(c.Tx, "name", rival), text.Var("game", event.Game.Title()), text.Var("chips", event.Config.BuyIn))
		offer := solo.Offer{Words: format.Dotted(terms, lang.Say(stage, scenebuilder.DateArg(c.Tx, event.Closes))), Buttons: buttons, Subject: rivalLabel(c, rival)}
		if stage == "duel.your-answer" || stage == "duel.your-hands" {
			offer.Urgency = solo.Waiting
		}
		offers = append(offers, offer)
	}
	return offers
}

func offer(_ *state.Tx, offering solo.Offering) {
	if c := offering.Call; !c.Request.Private {
		offering.Add(openDuels(c)...)
		start := game.Link(c.Lang().Say("duel.start"), "duel list")
		offering.Add(solo.Offer{Words: c.Lang().Say("today.duel"), Buttons: []chat.Button{start}, Verb: c.Lang().Say("today.start")})
	}
}
