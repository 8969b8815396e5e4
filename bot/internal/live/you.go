package live

import (
	"cmp"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/tournament"
)

// you returns one viewer's part of a board. Last are their last bets at each game.
func (b *board) you(player games.Player, last map[game.ID][]games.Wager) You {
	table, view := b.table, b.moment.View
	you := You{
		Seat:    slices.IndexFunc(b.scene.Seats, func(seat scene.Seat) bool { return seat.Player == player }),
		Awaited: view.Awaits(player),
		Wagers:  table.WaitingWagers(player),
		Queued:  table.QueuePlace(player),
		Last:    last[table.Game],
	}
	seat := view.Seat(player)
	you.MayBet = seat == nil
	if table.Tournament != nil {
		b.addEntrant(&you, player)
	}
	if seat != nil && b.scene.Stage != scene.SealedBets {
		b.addHands(&you, *seat)
	}
	you.setClock(b.tx, table, player)
	you.Actions = b.actionsFor(you, player)
	return you
}

// addEntrant gives an entrant their own sealed bet, which nobody else is sent.
func (b *board) addEntrant(you *You, player games.Player) {
	you.Last, you.MayBet = nil, false
	if dealer.Competes(b.table, player) && b.table.Tournament.Stage == tournament.Running {
		you.Stack = new(b.table.Tournament.Entrant(player).Before)
		you.MayBet = b.scene.Stage == scene.SealedBets
	}
	if you.MayBet && !you.Awaited {
		you.Wagers = b.table.Own.View("").Waiting.Of(player).Wagers
	}
}

func (b *board) addHands(you *You, seat games.Seat) {
	isHidden := func(hand games.Hand) bool { return hand.Hidden > 0 }
	if you.Seat >= 0 && b.table.Tournament == nil && !slices.ContainsFunc(seat.Hands, isHidden) {
		you.Hands = b.scene.Seats[you.Seat].Hands
	} else {
		own := b.table.ViewFor(seat.Player)
		seat = *own.Seat(seat.Player)
		you.Hands = view.OwnHands(b.tx, b.table, own, seat)
	}
	m := b.moment
	options := slices.SortedStableFunc(slices.Values(seat.Options), func(x, y games.Option) int {
		return cmp.Compare(m.Info.MoveIndex(x.Move), m.Info.MoveIndex(y.Move))
	})
	for _, option := range options {
		you.Moves = append(you.Moves, Move{Button: m.MoveButton(option), Cost: option.Cost})
	}
}

// clockOf returns the clock of a player's decision, which is zero if they have none.
func clockOf(table *state.Table, player games.Player) state.Clock {
	if at := slices.IndexFunc(table.Clocks, func(clock state.Clock) bool { return clock.Player == player }); at >= 0 {
		return table.Clocks[at]
	}
	return state.Clock{}
}

func (you *You) setClock(tx *state.Tx, table *state.Table, player games.Player) {
	own, allowed := clockOf(table, player), tx.Settings().DecisionTime
	windowWaits := table.Host != nil && table.Host.Window.Unshown != 0 && table.Via == state.ViaPage
	you.Unseen = own.Unshown != 0 || windowWaits
	switch {
	case own.Unshown != 0:
		you.Clock = &Clock{Ends: tx.Now.Add(allowed.Duration()), Seconds: int(allowed)}
	case own.Deadline != 0:
		you.Clock = &Clock{Ends: own.Deadline, Seconds: int(allowed)}
	}
}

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
	case table.Hosted() && table.Host.Starter == b.tx.Wallets().Pseudonym(player):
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
		start := "tournament start " + string(id)
		buttons = append(buttons, game.Link(lang.Say("live.start", text.Var("game", id.Title())), start))
		if _, duplicable := rules.Games[id].(game.Duplicable); duplicable {
			buttons = append(buttons, game.Link(lang.Say("live.start-duplicate", text.Var("game", id.Title())), start+" format=duplicate"))
		}
	}
	return buttons
}
