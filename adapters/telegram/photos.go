package telegram

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	// photoBanLife is how long a refusal is believed. A bot is not told when a group's own permissions change.
	photoBanLife   = 10 * time.Minute
	rememberedBans = 10_000
)

// photoBans remembers when each chat last refused a photo.
type photoBans struct{ refusedAt *lru.Cache[string, time.Time] }

func newPhotoBans() photoBans {
	refusedAt, _ := lru.New[string, time.Time](rememberedBans) // This fails only on a size below 1.
	return photoBans{refusedAt: refusedAt}
}

func (b photoBans) note(chatID string, now time.Time) { b.refusedAt.Add(chatID, now) }

func (b photoBans) holds(chatID string, now time.Time) bool {
	at, refused := b.refusedAt.Get(chatID)
	return refused && now.Sub(at) < photoBanLife
}
