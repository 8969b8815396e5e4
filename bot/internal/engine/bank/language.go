package bank

import (
	"croupier/bot/internal/text"
	"croupier/games"
)

// LangOf returns a person's own language: the one they chose, or else the one that the community chose. If neither has
// chosen, it is that of their client's locale, where the bot speaks it.
func (w Wallets) LangOf(id games.Player, locale string) *text.Language {
	if chosen := w.Of(id).Language; chosen != "" {
		return w.tx.Catalog.Language(chosen)
	}
	if locale == "" || w.tx.HasChosenLanguage() {
		return w.tx.Lang()
	}
	if matched, spoken := w.tx.Catalog.Match(locale); spoken {
		return matched
	}
	return w.tx.Lang()
}
