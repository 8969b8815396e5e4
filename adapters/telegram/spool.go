package telegram

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"croupier/bot/chat"
	"croupier/internal/retry"
)

const (
	updatesSpool = "-updates"
	// maxSinceSpent is how many of a chat's updates may be handled while a handled one is still in the spool.
	// A crash would replay that one, and the bot knows a repeat only among a community's last 256 requests.
	maxSinceSpent = 64
)

// spool keeps in the store the updates that are confirmed to Telegram before they have been handled.
type spool struct {
	session *session
	// writing puts the uses of the store in order, so that a removal never overtakes the addition that it undoes.
	writing sync.Mutex

	mu sync.Mutex
	// listed holds the key of every update that may be in the store.
	listed map[string]bool
	// spent holds the listed keys whose updates have been handled, and which the next sweep removes.
	spent []string
	// sinceSpent counts, for each chat with a spent update, the updates handled from that one on.
	sinceSpent map[int64]int
}

func newSpool(s *session) *spool {
	return &spool{session: s, listed: map[string]bool{}, sinceSpent: map[int64]int{}}
}

func (sp *spool) has(updateID int64) bool {
	sp.mu.Lock()
	defer sp.mu.Unlock()
	return sp.listed[formatID(updateID)]
}

// put stores the entries that are at risk. If it fails they stay at risk, and so unconfirmed.
func (sp *spool) put(ctx context.Context, entries []*entry) {
	sp.writing.Lock()
	defer sp.writing.Unlock()
	items := sp.list(entries)
	if len(items) > 0 {
		if err := sp.session.writeSpool(ctx, updatesSpool, items, nil); err != nil {
			sp.session.options.Log.Debug("could not spool updates", "error", err)
			return
		}
	}
	for _, e := range entries {
		e.spooled.Store(true)
	}
}

// list notes the entries that need storing, and returns their items.
// It comes before the write, since a write that seems to fail may have been made.
func (sp *spool) list(entries []*entry) (items []chat.Item) {
	sp.mu.Lock()
	defer sp.mu.Unlock()
	for _, e := range entries {
		if e.atRisk() && !sp.isTalk(e.Update) {
			key := formatID(e.Update.ID)
			sp.listed[key] = true
			items = append(items, chat.Item{Key: key, Data: []byte(asJSON(e))})
		}
	}
	return items
}

// isTalk reports whether an update is conversation, which is no loss in a crash and must not be stored.
func (sp *spool) isTalk(u *update) bool {
	sifter, sifts := sp.session.handler.(chat.Sifter)
	if _, isEvent := sp.session.eventOf(u); isEvent || u.Message == nil || !sifts {
		return false
	}
	request, wanted := sp.session.messageRequest(u.Message)
	return !wanted || !sifter.MayWant(request)
}

// unseen returns the stored updates that this process has not taken up, oldest first.
func (sp *spool) unseen(ctx context.Context) (entries []*entry, err error) {
	sp.writing.Lock()
	defer sp.writing.Unlock()
	items, err := sp.session.readSpool(ctx, updatesSpool)
	if err != nil {
		return nil, err
	}
	sp.mu.Lock()
	defer sp.mu.Unlock()
	for _, item := range items {
		if sp.listed[item.Key] {
			continue
		}
		sp.listed[item.Key] = true
		e := &entry{}
		if json.Unmarshal(item.Data, e) != nil || e.Update == nil {
			sp.session.options.Log.Warn("a spooled update could not be read", "update", item.Key)
			sp.spent = append(sp.spent, item.Key)
			continue
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// noteHandled records that an entry is done. If its chat has reached maxSinceSpent, it waits for a sweep to succeed.
func (sp *spool) noteHandled(ctx context.Context, e *entry) {
	if sp.markHandled(e) < maxSinceSpent {
		return
	}
	for !sp.sweep(ctx) {
		if !retry.Sleep(ctx, time.Second) {
			return
		}
	}
}

// markHandled returns the count in sinceSpent of the entry's chat.
func (sp *spool) markHandled(e *entry) int {
	sp.mu.Lock()
	defer sp.mu.Unlock()
	e.handled.Store(true)
	key := formatID(e.Update.ID)
	chatID := e.Update.chatID()
	if sp.listed[key] {
		sp.spent = append(sp.spent, key)
	}
	if sp.listed[key] || sp.sinceSpent[chatID] > 0 {
		sp.sinceSpent[chatID]++
	}
	return sp.sinceSpent[chatID]
}

// sweep removes the spent updates from the store, and reports whether it could.
func (sp *spool) sweep(ctx context.Context) bool {
	sp.writing.Lock()
	defer sp.writing.Unlock()
	sp.mu.Lock()
	spent := slices.Clone(sp.spent)
	counted := maps.Clone(sp.sinceSpent)
	sp.mu.Unlock()
	if len(spent) > 0 {
		if err := sp.session.writeSpool(ctx, updatesSpool, nil, spent); err != nil {
			sp.session.options.Log.Debug("could not clear the spooled updates", "error", err)
			return false
		}
	}

	sp.mu.Lock()
	defer sp.mu.Unlock()
	sp.spent = sp.spent[len(spent):]
	for _, key := range spent {
		delete(sp.listed, key)
	}
	for chatID, count := range counted {
		sp.sinceSpent[chatID] -= count
		if sp.sinceSpent[chatID] == 0 {
			delete(sp.sinceSpent, chatID)
		}
	}
	return true
}
