package niuniu

import (
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/niuniu"
)

// NameHand implements game.Game.
func (Game) NameHand(lang *text.Language, hand games.Hand) (worth, note string) {
	return lang.Say(game.HandKey(hand.Label)), "x" + strconv.Itoa(hand.Multiplier)
}

// Dress adds a crowd's spots, or the bids and the raises and the button that shows a player their own cards.
func (Game) Dress(table *scene.Table, m game.Moment) {
	inForce := m.Table.(*niuniu.Table).Rules
	table.Motto = motto(m.Lang, inForce)
	table.Backs = niuniu.HandSize
	if showsCrowd(m) {
		dressCrowd(table, m)
		warn(table, m, inForce)
		return
	}
	warn(table, m, inForce)
	if table.Stage == scene.Settled {
		explainResult(table, m, inForce)
	}
	dressComputers(table, m)
	if table.Stage == scene.Playing {
		table.Actions = append(table.Actions, m.Button(m.Lang.Say("button.cards"), "cards").As(chat.ForChat))
	}
	if m.View.Mode != string(niuniu.Grab) {
		return
	}
	play.OfferHint(table, m)
	table.Motto = m.Lang.Say("niuniu.motto-grab")
	bankerChosen := slices.ContainsFunc(m.View.Seats, func(s games.Seat) bool { return s.Banker })
	for i, seat := range m.View.Seats {
		table.Seats[i].Role = role(m.Lang, seat, bankerChosen)
	}
}

// warn says how much a loss can be, wherever a bet is invited. A tournament's own layout says so itself.
func warn(table *scene.Table, m game.Moment, inForce niuniu.Rules) {
	invites := table.Stage == scene.Empty || table.Stage == scene.Betting || table.Stage != scene.Playing && len(table.Bets) > 0
	// A bet that is typed by someone alone is dealt at once, so their first result is the first table that they see.
	invites = invites || m.Novice && table.Stage == scene.Settled
	if !invites || m.InContest && table.Contest == "" {
		return
	}
	top := inForce.TopMultiplier()
	// A private table names no mode, since whoever is alone plays the house.
	if m.Mode == string(niuniu.Grab) && table.Mode != "" {
		table.Warning = m.Lang.Say("niuniu.warning-grab", text.Var("times", top), text.Var("most", top*niuniu.MaxBid*niuniu.MaxRaise))
		return
	}
	table.Warning = m.Lang.Say("bet.can-lose", text.Var("times", top))
}

func motto(lang *text.Language, inForce niuniu.Rules) string {
	switch inForce.Pays {
	case niuniu.Classic:
		return lang.Say("niuniu.motto-classic", text.Var("times", inForce.TopMultiplier()))
	case niuniu.Crazy:
		return lang.Say("niuniu.motto-crazy")
	default:
		return lang.Say("niuniu.motto")
	}
}

// role says what a player has bid or raised, or that they bank. A person's is empty until they have chosen.
func role(lang *text.Language, seat games.Seat, bankerChosen bool) string {
	switch {
	case seat.Level < 0 && seat.IsComputer():
		return lang.Say("niuniu.computers-wait")
	case seat.Level < 0:
		return ""
	case seat.Banker:
		return lang.Say("table.banks", text.Var("times", seat.Level))
	case bankerChosen:
		return info.NameOption(lang, games.Option{Move: niuniu.Raise, Level: seat.Level})
	default:
		return info.NameOption(lang, games.Option{Move: niuniu.Bid, Level: seat.Level})
	}
}
