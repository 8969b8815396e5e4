package tournament

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/output/scene"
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

// Starters implements live.Organised. The page never has an admin's rights.
func (*Contest) Starters(tx *state.Tx, lang *text.Language) (buttons []chat.Button) {
	rules := tx.Settings()
	if !rules.Roles.AdminsOrganise {
		for _, id := range play.Offered(tx.Games, rules) {
			buttons = append(buttons, game.Link(lang.Say("live.start", text.Var("game", id.Title())), "tournament start "+string(id)))
		}
		buttons = append(buttons, termsButton(lang))
	}
	return append(buttons, game.Link(lang.Say("button.standings"), "tournament status"))
}

func termsButton(lang *text.Language) chat.Button {
	return game.Link(lang.Say("button.choose-terms"), "form tournament start")
}

// Offered implements live.Organised.
func (t *Contest) Offered(tx *state.Tx, table *tables.Table, m game.Moment, player games.Player) (buttons []chat.Button) {
	switch {
	case isOwnLobby(tx, table, player):
		if t.HasField() {
			buttons = append(buttons, m.Button(m.Lang.Say("button.start-now"), "tournament now"))
		}
		return append(buttons, m.Button(m.Lang.Say("button.call-off"), "tournament cancel"))
	case t.Running() && t.Betting() && t.Competes(player):
		// It is kept away from the moves, where a thumb could slip.
		return []chat.Button{game.Link(m.Lang.Say("button.leave"), "tournament leave")}
	default:
		return nil
	}
}

// OwnTime implements live.Organised.
func (*Contest) OwnTime(tx *state.Tx, place chat.Place) (open live.OwnTime, keys []string) {
	event := windowIn(tx, place)
	if event == nil {
		return nil, []string{bookKey}
	}
	return windowTab{tx: tx, event: event}, []string{bookKey, event.Key()}
}

// windowTab is a tournament with a window, as a live.OwnTime.
type windowTab struct {
	tx    *state.Tx
	event *runs.Event
}

func (w windowTab) Opened() state.Instant { return w.event.Closes.Add(-w.event.Window.Duration()) }

func (w windowTab) Standings(lang *text.Language) *scene.Sheet {
	return standings(w.tx, lang, w.event)
}

func (w windowTab) Link(lang *text.Language) chat.Button {
	return game.Link(lang.Say("window.link"), "tournament status n="+w.event.View())
}

func (w windowTab) WaysIn(lang *text.Language, player games.Player) []chat.Button {
	switch run := w.event.RunOf(w.tx, player); {
	case run == nil:
		return []chat.Button{joinButton(lang, w.event).As(chat.Enters)}
	case run.Open():
		return []chat.Button{playButton(lang, w.event)}
	default:
		return nil
	}
}
