package peers_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
	"croupier/store"
)

func TestASpoolKeepsItsOrderAcrossARestart(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		item := func(key, data string) chat.Item { return chat.Item{Key: key, Data: []byte(data)} }
		if err := h.Bot.Spool(h.Context(), "updates", []chat.Item{item("c", "1"), item("b", "2"), item("a", "3")}, nil); err != nil {
			h.Fatal(err)
		}
		if err := h.Bot.Spool(h.Context(), "updates", []chat.Item{item("d", "4"), item("c", "5")}, []string{"b"}); err != nil {
			h.Fatal(err)
		}
		h.Restart()
		items, err := h.Bot.Spooled(h.Context(), "updates")
		if diff := cmp.Diff([]chat.Item{item("c", "5"), item("a", "3"), item("d", "4")}, items); err != nil || diff != "" {
			h.Error(err, diff)
		}
	})
}

// Processes of two releases may share a store, and a spool outlasts an upgrade.
func TestTheStoredKeysStayAsReleased(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Line = chat.Line{Name: "poll", Since: h.Clock.Now()}
	h.Options.Shared = true
	h.Restart()
	h.Wait(0)
	if _, err := h.Bot.Lease(t.Context(), "poll", time.Minute); err != nil {
		t.Fatal(err)
	}
	if err := h.Bot.Spool(t.Context(), "updates", []chat.Item{{Key: "7", Data: []byte("x")}}, nil); err != nil {
		t.Fatal(err)
	}
	var keys []string
	err := h.Options.Store.Walk(t.Context(), func(dump store.Dump) error {
		for _, record := range dump.Records {
			keys = append(keys, dump.Community+" "+record.Key)
		}
		return nil
	})
	slices.Sort(keys)
	want := []string{"lease:line-test-poll lease", "lease:poll lease", "lease:shelf-updates item/7", "lease:shelf-updates shelf"}
	if diff := cmp.Diff(want, keys); err != nil || diff != "" {
		t.Error(err, diff)
	}
}
