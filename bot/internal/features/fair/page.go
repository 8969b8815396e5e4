package fair

import (
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/output/scene"
	"croupier/games/cards"
)

// showOnPage gives the page the seeds and no verdict, since it is the bot that is being checked.
func showOnPage(c *command.Call, table *tables.Table) command.Outcome {
	lang, sheet := c.Lang(), scene.NewSheet(c.Lines())
	title := lang.Say("fair.title")
	sheet.Put(scene.Block{Kind: scene.Heading, Words: title, Aside: lang.Say(heading(table))})
	if c.Given.Has("salt") {
		sheet.PutGoldNote(lang.Say("fair.salt-added"))
	}
	shuffles := live.ShufflesOf(c.Tx, table)
	shuffles.Revealed = revealedAt(c, table)
	sheet.ShowOnPage(scene.Block{Kind: scene.Fairness, Shuffles: shuffles})
	sheet.PutNote(lang.Say("fair.on-page"))
	// A form acts on the channel's tables, and not on a private view's.
	buttons := []chat.Button{game.Link(lang.Say("fair.check-seed"), "form verify")}
	if !table.InView() {
		buttons = slices.Insert(buttons, 0, game.Link(lang.Say("fair.add-salt"), "form fair game="+string(table.Slot)))
	}
	sheet.Buttons = [][]chat.Button{buttons}
	return c.Show(sheet)
}

// revealedAt returns a table's finished shuffles. A duplicate run has one seed for all its hands, which is secret
// until its event has closed.
func revealedAt(c *command.Call, table *tables.Table) (proofs []cards.Proof) {
	shoe := table.Own.Shoe()
	for _, over := range runs.LatestRevealed(c.Tx) {
		if over.Seed != shoe.NextSeed {
			continue
		}
		for hand := 1; hand <= shoe.Shuffles; hand++ {
			proofs = append(proofs, cards.Proof{Number: hand, Decks: over.Decks, Seed: over.Seed, Salt: strconv.Itoa(hand)})
		}
	}
	return append(proofs, shoe.Revealed...)
}
