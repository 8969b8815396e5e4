package baccarat

import (
	"slices"
	"strconv"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/cards"
)

// explainResult says how each total is made, which hand won, and why each bet won or lost.
func explainResult(table *scene.Table, m game.Moment, inForce baccarat.Rules, coup baccarat.Coup) {
	var points []int
	for at, hand := range m.View.House {
		table.House[at].Sum = sum(m.Lang, hand.Cards)
		points = append(points, baccarat.Points(hand.Cards))
	}
	table.Verdict = verdict(m.Lang, inForce, coup, slices.Max(points), slices.Min(points))
	// A crowd has many bets on few spots.
	reasons := map[games.Spot]string{}
	for at, seat := range m.View.Seats {
		for nth, bet := range seat.Hands {
			if reasons[bet.Spot] == "" {
				reasons[bet.Spot] = why(m.Lang, inForce, coup, bet.Spot)
			}
			table.Seats[at].Hands[nth].Why = reasons[bet.Spot]
		}
	}
}

// sum adds up a hand's points, as in "8+6+8 = 22, last digit 2".
func sum(lang *text.Language, hand []cards.Card) string {
	total := 0
	added := format.Join(hand, "+", func(card cards.Card) string {
		points := baccarat.Points([]cards.Card{card})
		total += points
		return strconv.Itoa(points)
	})
	if total == baccarat.Points(hand) {
		return added + " = " + strconv.Itoa(total)
	}
	return lang.Say("baccarat.last-digit", text.Var("cards", added), text.Var("total", total), text.Var("points", baccarat.Points(hand)))
}

// verdict speaks of hands, since a player who has lost would take "Player wins" for themselves.
func verdict(lang *text.Language, inForce baccarat.Rules, coup baccarat.Coup, high, low int) string {
	said := lang.Say("table.tie", text.Var("points", high))
	if coup.Winner() != baccarat.Tie {
		said = lang.Say("table.wins", text.Var("spot", game.SpotKey(coup.Winner())), text.Var("high", high), text.Var("low", low))
	}
	if inForce.NoCommission && coup.Wins(baccarat.Lucky6) {
		said += " · " + lang.Say("baccarat.paid-half")
	}
	for _, spot := range []games.Spot{baccarat.Lucky6, baccarat.Dragon7, baccarat.Panda8, baccarat.BankerPair, baccarat.PlayerPair} {
		if coup.Wins(spot) && slices.Contains(inForce.Spots(), spot) {
			said += " · " + lang.Say(game.SpotKey(spot))
		}
	}
	return said
}

var whyLost = map[games.Spot]text.Key{
	baccarat.Banker:     "baccarat.why-lower",
	baccarat.Player:     "baccarat.why-lower",
	baccarat.Tie:        "baccarat.why-no-tie",
	baccarat.BankerPair: "baccarat.why-no-pair",
	baccarat.PlayerPair: "baccarat.why-no-pair",
	baccarat.Lucky6:     "baccarat.why-lucky6",
	baccarat.Dragon7:    "baccarat.why-dragon7",
	baccarat.Panda8:     "baccarat.why-panda8",
}

// why says what a bet on a spot is paid, or why it is not.
func why(lang *text.Language, inForce baccarat.Rules, coup baccarat.Coup, spot games.Spot) string {
	switch pays := inForce.Net(coup, games.Wager{Spot: spot, Amount: games.Chip}); {
	case pays < 0:
		return lang.Say(whyLost[spot])
	case pays == 0:
		return lang.Say("baccarat.why-returned")
	case pays < games.Chip:
		return lang.Say(text.Either(inForce.NoCommission, "baccarat.why-half", "baccarat.why-commission"))
	default:
		return lang.Say("baccarat.why-pays", text.Var("pays", pays))
	}
}
