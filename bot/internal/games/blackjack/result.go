package blackjack

import (
	"strconv"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// explainResult says how each total is made and why each hand won or lost, and gives insurance a line.
func explainResult(table *scene.Table, m game.Moment, rules blackjack.Rules) {
	dealer := m.View.House[0]
	table.House[0].Sum = sumUnlessPlain(dealer.Cards)
	for at, seat := range m.View.Seats {
		shown := &table.Seats[at]
		// What neither a hand nor a side bet won is the insurance's.
		insured := shown.MainNet()
		for nth, hand := range seat.Hands {
			shown.Hands[nth].Sum = sumUnlessPlain(hand.Cards)
			shown.Hands[nth].Why = why(m.Lang, rules, hand, dealer)
			insured -= hand.Net
		}
		if seat.Insurance > 0 {
			made := m.Lang.Say(text.Either(insured > 0, "blackjack.insurance-won", "blackjack.insurance-lost"))
			shown.Sides = append(shown.Sides, scene.Hand{Spot: m.Lang.Say("blackjack.insurance"), Stake: seat.Insurance, Worth: made, Net: insured})
		}
	}
}

// sum writes what each card counts, as in "11+10".
func sum(hand []cards.Card) string {
	soft := blackjack.TotalOf(hand).Soft()
	return format.Join(hand, "+", func(card cards.Card) string {
		if soft && card.Rank() == cards.Ace {
			// Only one ace can count high.
			soft = false
			return "11"
		}
		return strconv.Itoa(card.Value())
	})
}

// isNumber reports whether a card counts as it is printed.
func isNumber(card cards.Card) bool { return card.Rank() != cards.Ace && card.Rank() <= cards.Ten }

// sumUnlessPlain is empty for one card, and for two that count as they are printed.
func sumUnlessPlain(hand []cards.Card) string {
	if len(hand) < 2 || len(hand) == 2 && isNumber(hand[0]) && isNumber(hand[1]) {
		return ""
	}
	return sum(hand)
}

// why says what decided a hand against the dealer's.
func why(lang *text.Language, rules blackjack.Rules, hand, dealer games.Hand) string {
	natural, dealerNatural := hand.Label == blackjack.LabelNatural, dealer.Label == blackjack.LabelNatural
	lostAll := hand.Net == -hand.Amount
	points := text.Var("points", blackjack.TotalOf(dealer.Cards).Points())
	switch {
	case natural && dealerNatural:
		return lang.Say("blackjack.why-both")
	case natural:
		return lang.Say("blackjack.why-natural", text.Var("payout", phrase.Payout(rules)))
	case hand.Label == blackjack.LabelSurrendered && !lostAll:
		return lang.Say("blackjack.why-surrendered")
	case dealerNatural && !lostAll:
		// It was doubled or split before the dealer had peeked.
		return format.Dotted(lang.Say("blackjack.why-dealer-natural"), lang.Say("blackjack.why-first-bet"))
	case hand.Label == blackjack.LabelBust:
		return lang.Say("blackjack.why-bust")
	case dealerNatural:
		return lang.Say("blackjack.why-dealer-natural")
	case hand.Label == blackjack.LabelCharlie:
		return lang.Say("blackjack.why-charlie", text.Count(len(hand.Cards)))
	case dealer.Label == blackjack.LabelBust:
		return lang.Say("blackjack.why-dealer-bust")
	case hand.Net == 0:
		return lang.Say("blackjack.why-level", points)
	default:
		return lang.Say(text.Either(hand.Net > 0, "blackjack.why-higher", "blackjack.why-lower"), points)
	}
}
