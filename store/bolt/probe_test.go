package bolt

import (
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"croupier/store"
)

func TestAFailedCommitOutweighsASmallOneThatFits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, err := Open(filepath.Join(t.TempDir(), "data.db"), Options{Throwaway: true})
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		commit := func(community string, size int) error {
			records := []store.Record{{Key: "k", Value: make([]byte, size)}}
			return s.Commit(t.Context(), store.Change{Community: community, Next: 1, Records: records})
		}
		s.db.MaxSize = 1 << 18
		if commit("large", s.db.MaxSize) == nil || commit("small", 1) != nil {
			t.Fatal("only the small commit should fit")
		}
		if s.Probe(t.Context()) == nil {
			t.Error("the probe passed straight after a failed commit")
		}
		time.Sleep(failureLasts)
		if err := s.Probe(t.Context()); err != nil {
			t.Error(err)
		}
	})
}
