package dealer

import (
	"slices"

	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// turnCards has a hosted table lead up to the result of a round, if one has been settled. Closing is the scene of
// its bets, if it has only just been dealt.
func turnCards(tx *state.Tx, table *tables.Table, settled *games.View, closing *scene.Table) {
	if settled == nil || !table.DealsItself() {
		return
	}
	for _, view := range stepsOfReveal(*settled) {
		b := scenebuilder.New(tx, table, view)
		// A hand that lies among those that can be backed has a name of its own, which the view leaves out.
		if spots := b.Info.HouseSpots; len(spots) == len(view.House) {
			for at, spot := range spots {
				view.House[at].Spot = spot
			}
		}
		b.AddPlay()
		b.Scene.Prompt = b.Lang.Say("host.turning")
		// The game would dress the scene from its table, which knows the result already.
		if closing != nil {
			b.Scene.Spots, b.Scene.Road, b.Scene.Motto = closing.Spots, closing.Road, closing.Motto
		}
		outbox.Flourish(tx, table, settled.Round, b.Scene)
	}
}

// stepsOfReveal returns a settled round with the last card of each deciding hand face down, and then with only that
// of the last of them.
func stepsOfReveal(settled games.View) []games.View {
	first, hands := undecided(settled)
	if len(hands) == 0 {
		return nil
	}
	for _, hand := range hands {
		hideLastCard(hand)
	}
	if len(hands) == 1 {
		return []games.View{first}
	}
	second, hands := undecided(settled)
	hideLastCard(hands[len(hands)-1])
	return []games.View{first, second}
}

// undecided returns a copy of a settled round's cards, with nothing won or lost. It also points at the hands that
// decide the round: the house's, or the players' if it has none.
func undecided(settled games.View) (view games.View, deciding []*games.Hand) {
	view = games.View{Round: settled.Round, Phase: games.Playing, Mode: settled.Mode, Cover: settled.Cover, House: unpaid(settled.House)}
	addDeciding := func(hands []games.Hand) {
		for at := range hands {
			deciding = append(deciding, &hands[at])
		}
	}
	addDeciding(view.House)
	for _, seat := range settled.Seats {
		hands := unpaid(seat.Hands)
		if len(hands) > 0 {
			view.Seats = append(view.Seats, games.Seat{Player: seat.Player, Hands: hands})
		}
		if len(view.House) == 0 {
			addDeciding(hands)
		}
	}
	return view, deciding
}

// unpaid returns a copy of the hands that have cards, without what they won.
func unpaid(hands []games.Hand) []games.Hand {
	hands = slices.DeleteFunc(slices.Clone(hands), func(hand games.Hand) bool { return len(hand.Cards) == 0 })
	for at := range hands {
		hands[at].Net = 0
	}
	return hands
}

// hideLastCard leaves a card that is alone as it is, since everyone has seen it.
func hideLastCard(hand *games.Hand) {
	if last := len(hand.Cards) - 1; last > 0 {
		*hand = games.Hand{Wager: hand.Wager, Cards: hand.Cards[:last], Hidden: 1}
	}
}
