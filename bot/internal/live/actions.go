package live

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// actionsFor keeps those of the chat's buttons that are of use to one viewer, and adds some for what the chat types.
func (b *board) actionsFor(you You, player games.Player) (actions []chat.Button) {
	for _, action := range b.actions {
		if b.isUseful(action, you, player) {
			actions = append(actions, action)
		}
	}
	lang, table := b.moment.Lang, b.table
	switch {
	case table.Slot == state.TournamentSlot && !table.Busy():
		actions = append(actions, b.tournamentStarters()...)
	case table.Tournament != nil || b.private:
		// Neither can be hosted.
	case table.DealsItself() && table.Host.Starter == b.tx.Wallets().Pseudonym(player):
		actions = append(actions, game.Link(lang.Say("live.host-stop"), "host stop"))
	case !table.Busy():
		actions = append(actions, game.Link(lang.Say("live.host"), "host "+string(table.Game)))
	}
	return actions
}

func (b *board) isUseful(action chat.Button, you You, player games.Player) bool {
	button, _ := parse.ReadButton(action.Data)
	name, _, _ := strings.Cut(button.Command, " ")
	switch {
	case button.Command == "dealnow":
		return len(you.Wagers) > 0 && len(b.moment.View.Waiting) == 1
	case button.Command == "leave":
		return len(you.Wagers) > 0
	case button.Command == "tournament join":
		return !dealer.Competes(b.table, player)
	case button.Command == "tournament back":
		return dealer.Competes(b.table, player) && b.table.Tournament.Away(b.table.Tournament.Entrant(player))
	case button.Command == "tournament cards", name == "mine", name == "rules":
		return false
	case name == "tournament":
		return dealer.Competes(b.table, player)
	default:
		// A game's own button that goes stale with the round, such as a hint, is about a decision.
		return button.Table == "" || you.Awaited
	}
}

func (b *board) tournamentStarters() (buttons []chat.Button) {
	lang, rules := b.moment.Lang, b.tx.Settings()
	for _, id := range b.tx.Games.IDs() {
		if !rules.Offers(id) {
			continue
		}
		title := text.Var("game", id.Title())
		start := "tournament start " + string(id)
		buttons = append(buttons, game.Link(lang.Say("live.start", title), start))
		if _, duplicable := rules.Games[id].(game.Duplicable); duplicable {
			buttons = append(buttons, game.Link(lang.Say("live.start-duplicate", title), start+" format=duplicate"))
		}
	}
	return buttons
}
