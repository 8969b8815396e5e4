package state

import (
	"cmp"

	"croupier/bot/chat"
	"croupier/bot/internal/text"
)

// HasChosenLanguage reports whether the community's language is its own choice, which its members' locales give way to.
// Releases recorded neither a choice nor a guess, so a language of theirs counts as chosen unless it is the default.
func (tx *Tx) HasChosenLanguage() bool {
	community := tx.Community()
	return community.LanguageChosen || !community.LanguageGuessed && tx.Settings().Language != text.DefaultTag
}

// SetLanguageChosen records whether the community's present language is its own choice.
func (tx *Tx) SetLanguageChosen(chosen bool) {
	tx.Community().LanguageChosen, tx.Community().LanguageGuessed = chosen, !chosen
}

// guessLanguage gives the community a language that nobody has chosen.
func (tx *Tx) guessLanguage(lang *text.Language) {
	if lang.Tag != tx.Settings().Language {
		tx.EditSettings().Language = lang.Tag
		tx.SetLanguageChosen(false)
	}
}

// HeedLocales founds a new community in the language of a request's locales. A group's own locale counts as its
// choice, and a private chat that has made none keeps to its person's.
func (tx *Tx) HeedLocales(request *chat.Request) {
	community := tx.Community()
	undecided := !community.Founded || !community.LanguageChosen && !community.LanguageGuessed
	tx.CreateCommunity(cmp.Or(request.GroupLocale, request.Locale))
	switch {
	case request.GroupLocale != "" && undecided:
		if lang, spoken := tx.Catalog.Match(request.GroupLocale); spoken && lang == tx.Lang() {
			tx.SetLanguageChosen(true)
		}
	case request.Private && !tx.HasChosenLanguage():
		if lang, spoken := tx.Catalog.Match(request.Locale); spoken {
			tx.guessLanguage(lang)
		}
	}
}
