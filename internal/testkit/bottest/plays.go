package bottest

import (
	"fmt"
	"strings"
	"time"

	"croupier/bot/chat"
)

// WinAtBaccarat plays a round in which Player wins.
func (h *House) WinAtBaccarat(who string, chips int) {
	h.Helper()
	h.Stack("9S 2H KD 3C")
	h.Do(fmt.Sprint(who, " /baccarat player ", chips), who+" /dealnow")
	h.Wait(5 * time.Second)
}

// PotWonBy plays a round of pot niuniu in which the first player wins the stake from each of the others.
func (h *House) PotWonBy(stake int, winner string, losers ...string) {
	h.Helper()
	h.Stack("KS QS JS 2H 4H" + strings.Repeat(" KH QH 2D 4D AC", len(losers)))
	for _, who := range append([]string{winner}, losers...) {
		h.Do(fmt.Sprint(who, " /niuniu ", stake, " pot"))
	}
	h.Wait(15 * time.Second)
}

// BankerWins is the cards of a coup that Banker wins.
const BankerWins = "2S 9H 3D KC"

// ReportMember tells the bot that someone has left or arrived.
func (h *House) ReportMember(event chat.Event, who string) {
	h.Bot.Handle(h.Context(), chat.Request{Event: event, Place: Place, Members: []string{who}})
}

// Overhear says something to the whole group.
func (h *House) Overhear(who, text string) chat.Reply {
	return h.Send(who, text, func(r *chat.Request) { r.Addressed = false })
}

// InPrivate has a request made in a private chat.
func InPrivate(r *chat.Request) { r.Private = true }
