package view

import (
	"strconv"
	"strings"

	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// Total writes a blackjack total as "17" or "soft 17".
func Total(lang text.Lang, total blackjack.Total) string {
	if total.Soft() && total.Points() < 21 {
		return lang.Say("table.soft", total.Points())
	}
	return strconv.Itoa(total.Points())
}

// Wager writes a wager as "100" or "Banker 100".
func Wager(lang text.Lang, wager games.Wager) string {
	if wager.Spot == "" {
		return wager.Amount.String()
	}
	return lang.Say(SpotKey(wager.Spot)) + " " + wager.Amount.String()
}

// Wagers writes several.
func Wagers(lang text.Lang, wagers []games.Wager) string {
	return Join(wagers, Comma(lang), func(wager games.Wager) string { return Wager(lang, wager) })
}

// Bull writes a niuniu hand as its three and two, with its name and multiplier.
func Bull(lang text.Lang, hand games.Hand, write func(cards.Card) string) string {
	shown := Join(hand.Cards[hand.Lead:], " ", write)
	if hand.Lead > 0 {
		shown = "[" + Join(hand.Cards[:hand.Lead], " ", write) + "] " + shown
	}
	return lang.Say("niuniu.hand", shown, HandKey(hand.Label), hand.Multiplier)
}

// Hand writes a hand's cards and what they amount to, or for a bet without cards the bet.
func Hand(lang text.Lang, game settings.Game, hand games.Hand) string {
	switch {
	case hand.Hidden > 0:
		return strings.TrimSpace(Cards(hand.Cards) + strings.Repeat(" ▒", hand.Hidden))
	case len(hand.Cards) == 0:
		return Wager(lang, hand.Wager)
	case game == settings.Baccarat:
		return Cards(hand.Cards) + " · " + Bold(strconv.Itoa(baccarat.Points(hand.Cards)))
	case game == settings.Niuniu:
		return Bull(lang, hand, Card)
	case hand.Label == blackjack.LabelNatural:
		return Cards(hand.Cards) + " · " + Bold(lang.Say(HandKey(hand.Label)))
	case len(hand.Cards) == 1:
		return Cards(hand.Cards)
	}
	line := Cards(hand.Cards) + " · " + Bold(Total(lang, blackjack.TotalOf(hand.Cards)))
	if hand.Label != "" {
		line += " " + lang.Say(HandKey(hand.Label))
	}
	return line
}
