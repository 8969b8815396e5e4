package bot

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// speaker is a person in a community, or with no user the community itself.
type speaker struct{ community, user string }

func (s speaker) key() string { return s.community + " " + s.user }

// lastSpoken is a speaker's language at their last command. Firm says that no locale overrides it.
type lastSpoken struct {
	lang *text.Language
	firm bool
}

// noteLanguages remembers a request's languages, for what has to be said outside a transaction.
func (b *Bot) noteLanguages(tx *state.Tx, request *chat.Request) {
	b.languages.Add(speaker{community: tx.ID}.key(), lastSpoken{lang: tx.Lang(), firm: tx.HasChosenLanguage()})
	own := speaker{community: tx.ID, user: request.User.ID}.key()
	if tag := bank.In(tx).Of(games.Player(request.User.ID)).Language; tag != "" {
		b.languages.Add(own, lastSpoken{lang: tx.Catalog.Language(tag), firm: true})
	} else {
		b.languages.Remove(own)
	}
}

// language returns that of a refusal or a fault.
func (b *Bot) language(request *chat.Request) *text.Language {
	return b.languageFor(request, chat.Refusal)
}

// languageFor returns the language of a short reply, as far as it is known without reading the store.
func (b *Bot) languageFor(request *chat.Request, kind chat.Kind) *text.Language {
	community := b.communities.FirstID(request.Place.Community)
	alone := command.SeenAlone(request, chat.Reply{Kind: kind})
	if own, chosen := b.languages.Get(speaker{community: community, user: request.User.ID}.key()); chosen && alone {
		return own.lang
	}
	group, known := b.languages.Get(speaker{community: community}.key())
	if !known {
		group.lang, group.firm = b.modules.Catalog.Match(request.GroupLocale)
	}
	matched, spoken := b.modules.Catalog.Match(request.Locale)
	if spoken && !group.firm && (alone || !known) {
		return matched
	}
	return group.lang
}
