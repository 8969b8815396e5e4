package wallet

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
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
	take := []chat.Button{game.Link(lang.Say("today.take"), "daily")}
	switch {
	case c.Settings.DailyChips > 0 && mayClaim(player, now):
		offering.Add(solo.Offer{Words: lang.Say("today.daily"), Buttons: take, Urgency: solo.Waiting})
	case rescueIsDue(c):
		offering.Add(solo.Offer{Words: lang.Say("today.rescue", text.Var("chips", rescueChips)), Buttons: take, Urgency: solo.Waiting})
	case c.Settings.DailyChips > 0:
		wait := nameWait(lang, wholeMinutes(nextClaim(player, now).Sub(now)))
		offering.Add(solo.Offer{Words: lang.Say("today.daily-taken", text.Var("wait", wait))})
	}
}

func rescueIsDue(c *command.Call) bool {
	player := c.Wallet()
	return isBroke(c.Settings, player) && player.GaveAt.Remaining(rescueAfterGift, c.Now) <= 0 && player.RescuedAt.Remaining(rescueEvery, c.Now) <= 0
}
