package state

import (
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/scene"
)

// OutboxPrefix starts the key of an Outbox, and the chat's id ends it.
const OutboxPrefix = "outbox/"

// Outbox is what waits to be sent to one chat, and when it may be.
type Outbox struct {
	Notes   []Note   `json:"notes,omitempty"`
	Screens []Screen `json:"screens,omitempty"`
	// Serial numbers the notes and the redraws.
	Serial int64 `json:"serial,omitempty"`
	// NextSend is when the next post may go. While Sender is set it is the end of that sender's lease.
	NextSend Instant `json:"next_send,omitempty"`
	Sender   uint64  `json:"sender,omitempty"`
	// AnswerWentLast gives the tables the next turn.
	AnswerWentLast bool `json:"answer_went_last,omitempty"`
	Failures       int  `json:"failures,omitempty"`
	// Barred says that the platform refused the last post, and Parked that nothing has happened since.
	Barred bool `json:"barred,omitempty"`
	Parked bool `json:"parked,omitempty"`
}

// Note is a message that waits its turn.
type Note struct {
	// A note is either Text with Buttons, or a Scene, which is drawn when its turn comes.
	Text    string          `json:"text,omitempty"`
	Buttons [][]chat.Button `json:"buttons,omitempty"`
	Scene   *scene.Table    `json:"scene,omitempty"`
	// PartsSent counts the messages already posted of a note that is too long for one.
	PartsSent int `json:"parts_sent,omitempty"`

	Serial int64   `json:"serial"`
	Topic  string  `json:"topic,omitempty"`
	Queued Instant `json:"queued"`
	// Answer marks a reply to a command, which may be dropped when too many wait. Other notes are kept.
	Answer     bool `json:"answer,omitempty"`
	HasPicture bool `json:"has_picture,omitempty"`
	// Table and Round are set on a result, which takes the place of that round's table message.
	Table string `json:"table,omitempty"`
	Round int    `json:"round,omitempty"`
}

// Screen is a table's message.
type Screen struct {
	Table string `json:"table"`
	// Redraw is the serial of the latest change not yet shown, or 0. Since is that of the first.
	Redraw int64 `json:"redraw,omitempty"`
	Since  int64 `json:"since,omitempty"`
	// Message, if set, is the id of the message to edit; it shows Round and was posted to the chat Address.
	Message  string `json:"message,omitempty"`
	Address  string `json:"address,omitempty"`
	Round    int    `json:"round,omitempty"`
	Position int64  `json:"position,omitempty"`
}

// Due is when the next post may go, if anything waits.
func (o *Outbox) Due() Instant {
	waiting := len(o.Notes) > 0 || slices.ContainsFunc(o.Screens, func(s Screen) bool { return s.Redraw > 0 })
	if o.Parked || !waiting {
		return 0
	}
	return max(o.NextSend, 1)
}

// MustWait reports whether a sender must wait, for the pace or for another sender's lease.
func (o *Outbox) MustWait(sender uint64, now Instant) bool {
	return o.NextSend > now && o.Sender != sender
}

// Screen returns a table's screen, or nil.
func (o *Outbox) Screen(table string) *Screen {
	if at := slices.IndexFunc(o.Screens, func(s Screen) bool { return s.Table == table }); at >= 0 {
		return &o.Screens[at]
	}
	return nil
}

// OutboxKey returns the key of an Outbox.
func OutboxKey(chatID string) string { return OutboxPrefix + chatID }

// Outbox returns a chat's outbox.
func (tx *Tx) Outbox(chatID string) *Outbox {
	outbox, _ := open[Outbox](tx, OutboxKey(chatID), nil)
	return outbox
}

// Picture is a note's PNG, kept apart so that actions need not read it.
type Picture struct {
	untimed
	PNG []byte `json:"png"`
}

// Picture returns the picture of a note.
func (tx *Tx) Picture(chatID string, serial int64) *Picture {
	picture, _ := open[Picture](tx, "picture/"+chatID+"/"+strconv.FormatInt(serial, 10), nil)
	return picture
}
