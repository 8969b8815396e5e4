package redis_test

import (
	"testing"

	"croupier/store/redis"
)

func TestEveryProcessNoticesEachEmptiedMasterOnce(t *testing.T) {
	onEachTopology(t, func(t *testing.T, top topology) {
		processes := []*redis.Tripwire{open(t, top.url).Tripwire(), open(t, top.url).Tripwire()}
		expect := func(want bool) {
			t.Helper()
			for at, process := range processes {
				if emptied, err := process.Check(t.Context(), noon); emptied != want || err != nil {
					t.Fatalf("process %d: emptied is %t (%v)", at, emptied, err)
				}
			}
		}
		expect(false)
		for _, master := range top.masters {
			master.Do("flushall")
			expect(true)
			expect(false)
		}
		if at, err := open(t, top.url).LastEmptied(t.Context()); !at.Equal(noon) {
			t.Errorf("last emptied at %v (%v)", at, err)
		}
	})
}
