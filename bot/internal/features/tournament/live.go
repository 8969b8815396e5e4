package tournament

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/text"
	"croupier/games"
)

// The roles of a tournament's own buttons.
const (
	forEntrants  chat.Role = "entrant"
	forAbsentees chat.Role = "absentee"
)

// Serves implements live.Contest.
func (t *Contest) Serves(role chat.Role, player games.Player) bool {
	switch role {
	case chat.Enters:
		return !t.Competes(player) && t.HasSeatFor(player)
	case forAbsentees:
		return t.Competes(player) && t.Away(t.Entrant(player))
	default:
		return t.Competes(player)
	}
}

// Starters implements live.Contest.
func (*Contest) Starters(tx *state.Tx) (buttons []chat.Button) {
	lang, rules := tx.Lang(), tx.Settings()
	for _, id := range play.Offered(tx.Games, rules) {
		title := text.Var("game", id.Title())
		start := "tournament start " + string(id)
		buttons = append(buttons, game.Link(lang.Say("live.start", title), start))
		buttons = append(buttons, game.Link(lang.Say("window.start-button", title), start+" window=24h"))
		if _, duplicable := rules.Games[id].(game.Duplicable); duplicable {
			buttons = append(buttons, game.Link(lang.Say("live.start-duplicate", title), start+" format=duplicate"))
		}
	}
	return buttons
}
