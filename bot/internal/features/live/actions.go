package live

import (
	"strings"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// actionsFor keeps those of the chat's buttons that are of use to one viewer, and adds some for what the chat types.
// Open says that play is allowed in the channel.
func (b *board) actionsFor(you You, player games.Player, open bool) (actions []Control) {
	for _, action := range b.actions {
		button, _ := parse.ReadButton(action.Data)
		switch {
		case !b.isUseful(button, you, player):
		case button.Command != "tournament join":
			actions = append(actions, Control{Button: action})
		case open:
			actions = append(actions, Control{Button: action, needs: tournament.At(b.table).Config.BuyIn, opens: opensEntry})
		}
	}
	lang, table := b.moment.Lang, b.table
	switch {
	case table.DealsItself() && table.Host.Starter == bank.In(b.tx).Pseudonym(player):
		actions = append(actions, Control{Button: game.Link(lang.Say("live.host-stop"), "host stop")})
	case !open || b.private || table.Busy():
	case table.Slot == tournament.Slot:
		actions = append(actions, b.tournamentStarters()...)
	case table.Slot != tournament.UpcomingSlot && b.takesBets():
		actions = append(actions, Control{Button: game.Link(lang.Say("live.host"), "host "+string(table.Game)), opens: opensHosting})
	}
	return actions
}

func (b *board) isUseful(button parse.Button, you You, player games.Player) bool {
	name, _, _ := strings.Cut(button.Command, " ")
	switch {
	case button.Command == "dealnow":
		return len(you.Wagers) > 0 && len(b.moment.View.Waiting) == 1
	case button.Command == "leave":
		return len(you.Wagers) > 0
	case button.Command == "tournament join":
		return !b.table.Competes(player) && len(tournament.At(b.table).Entrants) < tournament.At(b.table).Config.Seats
	case button.Command == "tournament back":
		return b.table.Competes(player) && tournament.At(b.table).Away(tournament.At(b.table).Entrant(player))
	case button.Command == "tournament cards", name == "mine", name == "rules":
		return false
	case name == "tournament":
		return b.table.Competes(player)
	default:
		// A game's own button that goes stale with the round, such as a hint, is about a decision.
		return button.Table == "" || you.Awaited
	}
}

func (b *board) tournamentStarters() (buttons []Control) {
	lang, rules := b.moment.Lang, b.tx.Settings()
	for _, id := range b.tx.Games.IDs() {
		if !rules.Offers(id) {
			continue
		}
		title := text.Var("game", id.Title())
		start := "tournament start " + string(id)
		buttons = append(buttons, Control{Button: game.Link(lang.Say("live.start", title), start)})
		if _, duplicable := rules.Games[id].(game.Duplicable); duplicable {
			buttons = append(buttons, Control{Button: game.Link(lang.Say("live.start-duplicate", title), start+" format=duplicate")})
		}
	}
	return buttons
}
