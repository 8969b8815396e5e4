package wallet

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/live"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/text"
)

// offerFreeChips puts the free chips on the page's menu, or says when they come.
func offerFreeChips(tx *state.Tx, offering solo.Offering) {
	c := offering.Call
	if !c.Request.Live || c.Wallet().ResetDue {
		return
	}
	lang, player, now := c.Lang(), c.Wallet(), tx.Local(c.Now)
	untilRescue, _ := rescueWait(player, c.Now)
	take := []chat.Button{game.Link(lang.Say("today.take"), "daily")}
	switch {
	case c.Settings.DailyChips > 0 && mayClaim(player, now):
		offering.Add(solo.Offer{Words: lang.Say("today.daily"), Buttons: take, Urgency: solo.Waiting})
	case isBroke(c.Settings, player) && untilRescue == 0:
		offering.Add(solo.Offer{Words: lang.Say("today.rescue", text.Var("chips", rescueChips)), Buttons: take, Urgency: solo.Waiting})
	case c.Settings.DailyChips > 0:
		wait := nameWait(lang, nextClaim(player, now).Sub(now))
		offering.Add(solo.Offer{Words: lang.Say("today.daily-taken", text.Var("wait", wait))})
	}
}

// tellFreeChips tells the live page when /daily will next give a player anything.
func tellFreeChips(tx *state.Tx, asking live.AskingFreeChips) {
	player, rules, now := asking.Player, tx.Settings(), tx.Local(tx.Now)
	var first state.Instant
	switch {
	case rules.DailyChips == 0:
	case mayClaim(player, now):
		first = tx.Now
	default:
		first = state.At(nextClaim(player, now))
	}
	if isBroke(rules, player) {
		wait, _ := rescueWait(player, tx.Now)
		first = state.Earlier(first, tx.Now.Add(wait))
	}
	asking.Answer.Coming = first != 0
	if first > tx.Now {
		asking.Answer.From = first
	}
}
