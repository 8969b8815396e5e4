package live

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/games"
)

// Dismisses is the role of a button that turns a question down. The page goes back a step, and sends nothing.
const Dismisses chat.Role = "dismiss"

// addActions keeps those of the chat's buttons that are of use to one viewer, and adds some for what the chat types.
// Open says that play is allowed in the channel.
func (b *board) addActions(you *You, player games.Player, open bool) {
	actions := b.scene.Actions
	if b.ownTime != nil {
		actions = b.ownTime.WaysIn(b.moment.Lang, player)
	}
	for _, action := range actions {
		switch {
		case b.ownTime == nil && !b.isUseful(action.Role, you, player):
		case action.Role != chat.Enters:
			you.Actions = append(you.Actions, Control{Button: b.slot.bind(action)})
		case open:
			you.Actions = append(you.Actions, opener(action, opensEntry))
		}
	}
	lang, table := b.moment.Lang, b.table
	organised, isOrganised := b.contest.(Organised)
	if isOrganised {
		you.Actions = append(you.Actions, controlsOf(organised.Offered(b.tx, table, b.moment, player))...)
	}
	switch {
	case b.scene.Host != nil && table.Host.MayBeStoppedBy(bank.In(b.tx).Pseudonym(player)):
		you.Actions = append(you.Actions, Control{Button: game.Link(lang.Say("live.host-stop"), "host stop")})
	case !open || b.private || b.planned || table.Busy():
	case isOrganised:
		you.Actions = append(you.Actions, controlsOf(organised.Starters(b.tx, lang))...)
		if b.ownTime == nil && b.displaced == nil {
			// Today has the contests that are played in their entrants' own time, whichever channel they are in.
			you.Actions = append(you.Actions, Control{Button: game.Link(lang.Say("live.own-time"), soloLink.command)})
		}
	case b.takesBets() && !b.tx.Settings().Roles.AdminsOrganise:
		you.Actions = append(you.Actions, opener(game.Link(lang.Say("live.host"), "host "+string(table.Game)), opensHosting))
	}
	// Someone whose clock is running needs the room for their bet or their moves.
	if b.displaced != nil && !you.Awaited {
		you.Actions = append(you.Actions, Control{Button: b.displaced.Link(lang)})
	}
}

func controlsOf(buttons []chat.Button) (controls []Control) {
	for _, button := range buttons {
		controls = append(controls, Control{Button: button})
	}
	return controls
}

// opener returns the control of a button that starts play, and is paid for from the wallet.
func opener(button chat.Button, opens opening) Control {
	return Control{Button: button, needs: games.Chips(button.Cost) * games.Chip, opens: opens}
}

func (b *board) isUseful(role chat.Role, you *You, player games.Player) bool {
	switch role {
	case "":
		return true
	case chat.ForChat:
		return false
	case chat.Advises:
		return you.Awaited
	case chat.Deals:
		return len(you.Wagers) > 0 && len(b.moment.View.Waiting) == 1
	case chat.Diverts:
		return you.Queued > 0 || you.Seat < 0 && len(you.Wagers) == 0
	case chat.Withdraws:
		return len(you.Wagers) > 0
	default:
		return b.contest != nil && b.contest.Serves(role, player)
	}
}
