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
	// mostOwed is how many of a chat's updates may be handled while a handled one is still on the shelf.
	// A crash would replay that one, and the bot knows a repeat only among a community's last 256 requests.
	mostOwed = 64
)

// shelf keeps in the store the updates that are confirmed to Telegram before they have been handled.
type shelf struct {
	*session
	// writing puts the uses of the store in order, so that a removal never overtakes the addition that it undoes.
	writing sync.Mutex

	mu sync.Mutex
	// listed holds the key of every update that may be in the store, and spent those that have been handled.
	listed map[string]bool
	spent  []string
	// owed counts, for each chat with a spent update, the updates handled from that one on.
	owed map[int64]int
}

func newShelf(s *session) *shelf {
	return &shelf{session: s, listed: map[string]bool{}, owed: map[int64]int{}}
}

func (s *shelf) has(updateID int64) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.listed[id(updateID)]
}

func (s *shelf) write(ctx context.Context, add []chat.Item, remove []string) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return s.handler.Shelve(ctx, s.storeName(updatesShelf), add, remove)
}

// put stores the entries that are at risk. If it fails they stay at risk, and so unconfirmed.
func (s *shelf) put(ctx context.Context, entries []*entry) {
	s.writing.Lock()
	defer s.writing.Unlock()
	items := s.list(entries)
	if len(items) > 0 {
		if err := s.write(ctx, items, nil); err != nil {
			s.options.Log.Debug("could not shelve updates", "error", err)
			return
		}
	}
	for _, e := range entries {
		e.shelved.Store(true)
	}
}

// list comes before the write, since a write that seems to fail may have been made.
func (s *shelf) list(entries []*entry) (items []chat.Item) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, e := range entries {
		if e.atRisk() && !s.isTalk(e.Update) {
			key := id(e.Update.ID)
			s.listed[key] = true
			items = append(items, chat.Item{Key: key, Data: []byte(asJSON(e))})
		}
	}
	return items
}

// isTalk reports whether an update is conversation, which is no loss in a crash and must not be stored.
func (s *shelf) isTalk(u *update) bool {
	sifter, sifts := s.handler.(chat.Sifter)
	if _, isEvent := s.eventOf(u); isEvent || u.Message == nil || !sifts {
		return false
	}
	request, wanted := s.fromMessage(u.Message)
	return !wanted || !sifter.MayWant(request)
}

// unseen returns the stored updates that this process has not taken up, oldest first.
func (s *shelf) unseen(ctx context.Context) (entries []*entry, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	items, err := s.handler.Shelved(ctx, s.storeName(updatesShelf))
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, item := range items {
		if s.listed[item.Key] {
			continue
		}
		s.listed[item.Key] = true
		e := &entry{}
		if json.Unmarshal(item.Data, e) != nil || e.Update == nil {
			s.options.Log.Warn("a shelved update could not be read", "update", item.Key)
			s.spent = append(s.spent, item.Key)
			continue
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// noteHandled holds up the entry's chat for as long as it owes the shelf too much.
func (s *shelf) noteHandled(ctx context.Context, e *entry) {
	if s.owe(e) < mostOwed {
		return
	}
	for !s.sweep(ctx) {
		if !retry.Sleep(ctx, time.Second) {
			return
		}
	}
}

func (s *shelf) owe(e *entry) (owed int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e.handled.Store(true)
	key, chatID := id(e.Update.ID), e.Update.chatID()
	if s.listed[key] {
		s.spent = append(s.spent, key)
	}
	if s.listed[key] || s.owed[chatID] > 0 {
		s.owed[chatID]++
	}
	return s.owed[chatID]
}

// sweep removes the spent updates from the store, and reports whether it could.
func (s *shelf) sweep(ctx context.Context) bool {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	spent, paid := slices.Clone(s.spent), maps.Clone(s.owed)
	s.mu.Unlock()
	if len(spent) > 0 {
		if err := s.write(ctx, nil, spent); err != nil {
			s.options.Log.Debug("could not clear the shelved updates", "error", err)
			return false
		}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.spent = s.spent[len(spent):]
	for _, key := range spent {
		delete(s.listed, key)
	}
	for chatID, count := range paid {
		if s.owed[chatID] -= count; s.owed[chatID] == 0 {
			delete(s.owed, chatID)
		}
	}
	return true
}
