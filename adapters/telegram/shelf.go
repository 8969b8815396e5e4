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
	updatesShelf = "-updates"
	// maxSinceSpent is how many of a chat's updates may be handled while a handled one is still on the shelf.
	// A crash would replay that one, and the bot knows a repeat only among a community's last 256 requests.
	maxSinceSpent = 64
)

// shelf keeps in the store the updates that are confirmed to Telegram before they have been handled.
type shelf struct {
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

func newShelf(s *session) *shelf {
	return &shelf{session: s, listed: map[string]bool{}, sinceSpent: map[int64]int{}}
}

func (sh *shelf) has(updateID int64) bool {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	return sh.listed[formatID(updateID)]
}

func (sh *shelf) write(ctx context.Context, add []chat.Item, remove []string) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return sh.session.handler.Shelve(ctx, sh.session.storeName(updatesShelf), add, remove)
}

// put stores the entries that are at risk. If it fails they stay at risk, and so unconfirmed.
func (sh *shelf) put(ctx context.Context, entries []*entry) {
	sh.writing.Lock()
	defer sh.writing.Unlock()
	items := sh.list(entries)
	if len(items) > 0 {
		if err := sh.write(ctx, items, nil); err != nil {
			sh.session.options.Log.Debug("could not shelve updates", "error", err)
			return
		}
	}
	for _, e := range entries {
		e.shelved.Store(true)
	}
}

// list notes the entries that need storing, and returns their items.
// It comes before the write, since a write that seems to fail may have been made.
func (sh *shelf) list(entries []*entry) (items []chat.Item) {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	for _, e := range entries {
		if e.atRisk() && !sh.isTalk(e.Update) {
			key := formatID(e.Update.ID)
			sh.listed[key] = true
			items = append(items, chat.Item{Key: key, Data: []byte(asJSON(e))})
		}
	}
	return items
}

// isTalk reports whether an update is conversation, which is no loss in a crash and must not be stored.
func (sh *shelf) isTalk(u *update) bool {
	sifter, sifts := sh.session.handler.(chat.Sifter)
	if _, isEvent := sh.session.eventOf(u); isEvent || u.Message == nil || !sifts {
		return false
	}
	request, wanted := sh.session.messageRequest(u.Message)
	return !wanted || !sifter.MayWant(request)
}

// unseen returns the stored updates that this process has not taken up, oldest first.
func (sh *shelf) unseen(ctx context.Context) (entries []*entry, err error) {
	sh.writing.Lock()
	defer sh.writing.Unlock()
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	items, err := sh.session.handler.Shelved(ctx, sh.session.storeName(updatesShelf))
	if err != nil {
		return nil, err
	}
	sh.mu.Lock()
	defer sh.mu.Unlock()
	for _, item := range items {
		if sh.listed[item.Key] {
			continue
		}
		sh.listed[item.Key] = true
		e := &entry{}
		if json.Unmarshal(item.Data, e) != nil || e.Update == nil {
			sh.session.options.Log.Warn("a shelved update could not be read", "update", item.Key)
			sh.spent = append(sh.spent, item.Key)
			continue
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// noteHandled records that an entry is done. If its chat has reached maxSinceSpent, it waits for a sweep to succeed.
func (sh *shelf) noteHandled(ctx context.Context, e *entry) {
	if sh.markHandled(e) < maxSinceSpent {
		return
	}
	for !sh.sweep(ctx) {
		if !retry.Sleep(ctx, time.Second) {
			return
		}
	}
}

// markHandled returns the count in sinceSpent of the entry's chat.
func (sh *shelf) markHandled(e *entry) int {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	e.handled.Store(true)
	key := formatID(e.Update.ID)
	chatID := e.Update.chatID()
	if sh.listed[key] {
		sh.spent = append(sh.spent, key)
	}
	if sh.listed[key] || sh.sinceSpent[chatID] > 0 {
		sh.sinceSpent[chatID]++
	}
	return sh.sinceSpent[chatID]
}

// sweep removes the spent updates from the store, and reports whether it could.
func (sh *shelf) sweep(ctx context.Context) bool {
	sh.writing.Lock()
	defer sh.writing.Unlock()
	sh.mu.Lock()
	spent := slices.Clone(sh.spent)
	counted := maps.Clone(sh.sinceSpent)
	sh.mu.Unlock()
	if len(spent) > 0 {
		if err := sh.write(ctx, nil, spent); err != nil {
			sh.session.options.Log.Debug("could not clear the shelved updates", "error", err)
			return false
		}
	}

	sh.mu.Lock()
	defer sh.mu.Unlock()
	sh.spent = sh.spent[len(spent):]
	for _, key := range spent {
		delete(sh.listed, key)
	}
	for chatID, count := range counted {
		sh.sinceSpent[chatID] -= count
		if sh.sinceSpent[chatID] == 0 {
			delete(sh.sinceSpent, chatID)
		}
	}
	return true
}
