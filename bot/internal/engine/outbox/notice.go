package outbox

import (
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/state"
)

// editsEvery is how long changes to a notice gather before it is edited.
const editsEvery = time.Minute

// Notice says how a message takes the place of the last one of its name, so that a chat never has more than one.
type Notice struct {
	Name string `json:"name"`
	// Afresh posts it at the foot of the chat, and takes the old one down. Otherwise that is edited, which disturbs nobody.
	Afresh bool `json:"afresh,omitempty"`
	// Last says that no other will follow.
	Last bool `json:"last,omitempty"`
}

// Pinned is the message that shows a notice, in the chat Address.
type Pinned struct {
	Message string `json:"message"`
	Address string `json:"address"`
}

// Post queues the notice, in place of any of its name that is waiting.
func (n Notice) Post(tx *state.Tx, place chat.Place, draft Draft) {
	box, note := Of(tx, place.Chat), noteOf(draft)
	if !n.Afresh && !n.Last {
		note.Retry.At = tx.Now.Add(editsEvery)
	}
	isOutdated := func(waiting Note) bool { return waiting.Notice != nil && waiting.Notice.Name == n.Name }
	if at := slices.IndexFunc(box.Notes, isOutdated); at >= 0 {
		n.Afresh = n.Afresh || box.Notes[at].Notice.Afresh
		note.Retry.At = min(note.Retry.At, box.Notes[at].Retry.At)
		remove(tx, place.Chat, isOutdated)
	}
	note.Notice = &n
	add(tx, place, note, nil)
}

// takeOverNotice has the post of a notice take the place of the message that shows it, if there is one.
func (p *Batch) takeOverNotice(box *Outbox, notice Notice) {
	switch pinned := box.Notices[notice.Name]; {
	case pinned.Address != p.Place.Chat:
	case notice.Afresh:
		p.supersedes = pinned.Message
	default:
		p.replaces = pinned.Message
	}
}

func (p *Batch) noticeDone(box *Outbox, notice Notice, posted chat.Posted) {
	if notice.Last {
		delete(box.Notices, notice.Name)
		return
	}
	if box.Notices == nil {
		box.Notices = map[string]Pinned{}
	}
	box.Notices[notice.Name] = Pinned{Message: posted.ID, Address: p.Place.Chat}
}
