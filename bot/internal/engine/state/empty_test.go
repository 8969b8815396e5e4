package state_test

import (
	"io"
	"testing"

	"croupier/bot"
)

func TestABotWithNoStoreHasNoJobsAndNoData(t *testing.T) {
	b := bot.New(bot.Options{})
	if next, err := b.Settle(t.Context()); !next.IsZero() || err != nil {
		t.Errorf("the next job is at %v: %v", next, err)
	}
	if communities, err := b.Backup(t.Context(), io.Discard); communities != 0 || err != nil {
		t.Errorf("backed up %d communities: %v", communities, err)
	}
	if found, err := b.DeleteCommunity(t.Context(), "test:1"); found || err != nil {
		t.Errorf("found a community to delete: %t, %v", found, err)
	}
}
