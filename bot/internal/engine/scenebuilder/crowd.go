package scenebuilder

import (
	"cmp"
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

const (
	// A round of more than maxListed players is summed up, and only crowdListed of them are named.
	maxListed   = 10
	crowdListed = 5
)

// sumUp adds up what is on each spot, the largest first.
func (b *Builder) sumUp(book games.Book) *scene.Crowd {
	var totals []games.Wager
	for _, entry := range book {
		for _, wager := range entry.Wagers {
			if at := slices.IndexFunc(totals, func(total games.Wager) bool { return total.Spot == wager.Spot }); at >= 0 {
				totals[at].Amount += wager.Amount
			} else {
				totals = append(totals, wager)
			}
		}
	}
	slices.SortStableFunc(totals, func(x, y games.Wager) int { return cmp.Compare(y.Amount, x.Amount) })
	crowd := &scene.Crowd{Players: len(book)}
	for _, total := range totals {
		crowd.Totals = append(crowd.Totals, b.hand(games.Hand{Wager: total}))
	}
	return crowd
}

// sumUpResult keeps a crowded result to one screen, with a button for each player's own.
func (b *Builder) sumUpResult() {
	if len(b.View.Seats) <= maxListed {
		return
	}
	crowd := &scene.Crowd{Players: len(b.View.Seats), Totals: b.Scene.SpotTotals()}
	for _, seat := range b.View.Seats {
		if seat.Net > 0 {
			crowd.Winners++
			crowd.Won += seat.Net
		} else if seat.Net < 0 {
			crowd.Losers++
			crowd.Lost -= seat.Net
		}
	}
	slices.SortStableFunc(b.Scene.Seats, func(x, y scene.Seat) int { return cmp.Compare(y.Net, x.Net) })
	b.Scene.Seats = b.Scene.Seats[:min(crowd.Winners, crowdListed)]
	b.Scene.Crowd = crowd
	own := game.Link(b.Lang.Say("button.my-result"), "mine "+string(b.Record.Game)+" round="+strconv.Itoa(b.Scene.Round))
	own.Colour = chat.Blue
	b.Scene.Actions = slices.Insert(b.Scene.Actions, 1, own.As(chat.ForChat))
}
