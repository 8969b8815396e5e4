package platform

import (
	"cmp"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
)

// banLife is how long a refusal is believed, since neither platform says when a chat's permissions change.
const banLife = 10 * time.Minute

// PictureBans remembers the chats that take no pictures, which spares the calls that would be refused.
type PictureBans struct {
	now   func() time.Time
	until *lru.Cache[string, time.Time]
}

// NewPictureBans returns bans that run out by a clock.
func NewPictureBans(now func() time.Time) PictureBans {
	return PictureBans{now: now, until: NewCache[string, time.Time]()}
}

// Add notes that a chat has just refused a picture.
func (b PictureBans) Add(chatID string) { b.until.Add(chatID, b.now().Add(banLife)) }

// Lift notes that a chat takes pictures.
func (b PictureBans) Lift(chatID string) { b.until.Remove(chatID) }

// Fit returns a message as a chat will take it.
func (b PictureBans) Fit(chatID string, m chat.Message) chat.Message {
	if until, _ := b.until.Get(chatID); m.Picture != nil && b.now().Before(until) {
		return InWords(m)
	}
	return m
}

// InWords puts a picture's words in the place of the picture and its caption.
func InWords(m chat.Message) chat.Message {
	m.Picture = nil
	m.Text = cmp.Or(m.Alt, m.Text)
	return m
}
