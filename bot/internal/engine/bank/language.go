package bank

import (
	"croupier/bot/internal/text"
	"croupier/games"
)

// LangOf returns a person's own language: the one they chose, or else that of their client's locale, or else the community's.
func (w Wallets) LangOf(id games.Player, locale string) *text.Language {
	if chosen := w.Of(id).Language; chosen != "" {
		return w.tx.Catalog.Language(chosen)
	}
	if matched, spoken := w.tx.Catalog.Match(locale); spoken && !w.tx.Community().LanguageChosen {
		return matched
	}
	return w.tx.Lang()
}
