package bot

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
	"croupier/internal/limiter"
)

const (
	// cacheSize bounds each of the caches.
	cacheSize = 20_000
	// A person may send commandBurst commands at once, and then commandRate a second.
	commandRate  = 3
	commandBurst = 20
	// apologyEvery rations the apologies that one chat is sent.
	apologyEvery = 20 * time.Second
)

// memory is what a process keeps between requests. All of it is bounded, and none of it is needed for safety.
type memory struct {
	commands *limiter.Limiter
	// languages lets the bot apologize in the right language when it cannot read the store.
	languages *lru.Cache[string, *text.Language]
	// origins leads from the new id of a group that has moved to its first.
	origins *lru.Cache[string, state.Origin]
	// apologies has the time of each chat's latest.
	apologies *lru.Cache[string, time.Time]
}

func newCache[V any]() *lru.Cache[string, V] {
	cache, _ := lru.New[string, V](cacheSize) // It fails only on a size below 1.
	return cache
}

func newMemory() *memory {
	return &memory{
		commands:  limiter.New(commandRate, commandBurst),
		languages: newCache[*text.Language](),
		origins:   newCache[state.Origin](),
		apologies: newCache[time.Time](),
	}
}

// person names a request's user among those of every platform.
func person(request *chat.Request) string { return request.Place.Platform() + ":" + request.User.ID }

// allow spends one command of the user's allowance. First is set on the first refusal in a row.
func (m *memory) allow(request *chat.Request, now time.Time) (allowed, first bool) {
	return m.commands.Spend(person(request), now)
}

// language returns the one that a request's community last spoke, or else that of its locale.
func (b *Bot) language(request *chat.Request) *text.Language {
	community := request.Place.Community
	if origin, moved := b.memory.origins.Get(community); moved {
		community = origin.Community
	}
	if lang, known := b.memory.languages.Get(community); known {
		return lang
	}
	lang, _ := b.modules.Catalog.Match(request.Locale)
	return lang
}

func (m *memory) mayApologize(place chat.Place, now time.Time) bool {
	key := place.Community + " " + place.Chat
	if last, known := m.apologies.Get(key); known && now.Sub(last).Abs() < apologyEvery {
		return false
	}
	m.apologies.Add(key, now)
	return true
}
