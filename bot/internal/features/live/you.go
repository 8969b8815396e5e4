package live

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// part returns one viewer's part of a board. It outlasts the transaction, so it shares nothing with a record.
func (b *board) part(viewer chat.Viewer) *part {
	table, public, player := b.table, b.moment.View, games.Player(viewer.User.ID)
	own := &part{game: table.Game, ordinary: table.Contest == nil, inView: table.InView()}
	tab, _ := b.slot.tab()
	own.You = You{
		Slot:    tab,
		Seat:    slices.IndexFunc(b.scene.Seats, func(seat scene.Seat) bool { return seat.Player == player }),
		Awaited: public.Awaits(player),
		Wagers:  slices.Clone(table.WaitingWagers(player)),
		Queued:  table.QueuePlace(player),
	}
	rules, seat := b.tx.Settings(), public.Seat(player)
	open := rules.Allows(viewer.Place, viewer.Parent)
	switch {
	case table.Contest != nil:
		b.addEntrant(own, player)
	case seat != nil || !b.takesBets():
	case !open:
		own.barred = rules.RefusePlay(b.moment.Lang, viewer.Place, false)
	default:
		b.addBettor(own, player)
	}
	if seat != nil && b.scene.Stage != scene.SealedBets {
		b.addHands(&own.You, *seat)
	}
	own.setClock(b.tx, table, player)
	b.addActions(&own.You, player, open)
	return own
}

// addBettor gives someone with no cards their terms for the next round. To match a stake is a choice of its own, by name.
func (b *board) addBettor(own *part, player games.Player) {
	own.barred = dealer.MayQueue(b.table, player, true)
	own.offers = b.spots
	own.terms = play.TermsAt(b.tx.Settings(), b.table, player, b.tx.Now)
	own.terms.Staked = own.Wagers
	own.dealsAtOnce = b.private
	own.TakeBacks = b.takeBacks(b.moment.View.Waiting.Of(player).Wagers)
	if m, stake := b.moment, own.terms.Matched; stake > 0 && len(own.Wagers) == 0 {
		label := m.Lang.Say("live.match", text.Var("mode", game.ModeKey(m.Mode)), text.Var("chips", stake))
		own.Actions = append(own.Actions, opener(m.BetButton(label, "", game.TypeAmount(stake), stake), opensBet))
	}
}

// takeBacks returns the data that withdraws each of several wagers. A main bet, which has no spot, goes only with the rest.
func (b *board) takeBacks(wagers []games.Wager) map[games.Spot]string {
	if len(wagers) < 2 {
		return nil
	}
	data := map[games.Spot]string{}
	for _, wager := range wagers {
		if wager.Spot != "" {
			data[wager.Spot] = b.moment.Button("", "leave spot="+string(wager.Spot)).Data
		}
	}
	return data
}

// addEntrant gives an entrant their terms and their own sealed bet, which nobody else is sent.
func (b *board) addEntrant(own *part, player games.Player) {
	if !b.table.Competes(player) || !b.table.Contest.Running() {
		return
	}
	stack, _ := b.contest.Stack(player)
	own.Stack = &stack
	if terms, sealed, open := b.contest.SealedBet(player); open {
		own.offers, own.terms, own.Wagers = b.spots, terms, slices.Clone(sealed)
	}
}

// addHands gives a player their own cards and moves. The table's scene has the cards, unless some are hidden.
func (b *board) addHands(you *You, seat games.Seat) {
	isHidden := func(hand games.Hand) bool { return hand.Hidden > 0 }
	if you.Seat >= 0 && b.table.Contest == nil && !slices.ContainsFunc(seat.Hands, isHidden) {
		you.Hands = b.scene.Seats[you.Seat].Hands
	} else {
		own := b.table.ViewFor(seat.Player)
		seat = *own.Seat(seat.Player)
		you.Hands = scenebuilder.OwnHands(b.tx, b.moment.Lang, b.table, own, seat)
	}
	options := slices.Clone(seat.Options)
	slices.SortStableFunc(options, b.moment.Info.CompareOptions)
	you.Moves = slices.Grow(you.Moves, len(options))
	for _, option := range options {
		you.Moves = append(you.Moves, b.move(seat.Player, option))
	}
}

// move returns the control of a legal move. In a tournament it is paid from a stack, which only this table changes.
func (b *board) move(player games.Player, option games.Option) Control {
	lang := b.moment.Lang
	control := Control{Button: b.moment.MoveButton(option)}
	if b.contest == nil {
		control.needs = option.Cost
	} else if _, unstaked := b.contest.Stack(player); option.Cost > unstaked {
		option.OutOfReach = true
	}
	if option.OutOfReach {
		return Control{Button: control.Button}.off(lang, errShort)
	}
	if option.Price() > 0 {
		control.Note = lang.Say(text.Either(option.Exposure > 0, "live.exposure", "live.cost"), text.Var("chips", option.Price()))
	}
	return control
}

func (you *You) setClock(tx *state.Tx, table *tables.Table, player games.Player) {
	own, allowed := clockOf(table, player), tx.Settings().DecisionTime
	windowWaits := table.Host != nil && table.Host.Window.Unshown != 0 && table.Via == tables.ViaPage
	you.Unseen = own.unshown || windowWaits
	switch {
	case own.unshown:
		you.Clock = &Clock{Ends: tx.Now.Add(allowed.Duration()), Seconds: int(allowed)}
	case own.deadline != 0:
		you.Clock = &Clock{Ends: own.deadline, Seconds: int(allowed)}
	}
}
