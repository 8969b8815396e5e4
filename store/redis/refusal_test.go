package redis_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/redistest"
	"croupier/store"
	"croupier/store/redis"
)

var noon = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, url string) *redis.Store {
	t.Helper()
	s, err := redis.Open(url, redis.Options{})
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// refusals are commands after which a server is up but will not take a commit.
func refusals(t *testing.T) []string {
	return []string{
		"config set maxmemory 1",
		"config set min-replicas-to-write 1",
		"replicaof 127.0.0.1 " + strconv.Itoa(redistest.FreePort(t)),
		"acl setuser default -@scripting",
		"acl setuser default -@write",
		"acl setuser default -hget",
		"acl setuser default -ltrim",
		"acl setuser default -sadd",
		"acl setuser default -zadd",
		"acl setuser default resetkeys %R~*",
	}
}

func TestARefusedCommitSaysSoAndWritesNothing(t *testing.T) {
	t.Parallel()
	for _, refusal := range refusals(t) {
		t.Run(refusal, func(t *testing.T) {
			server := redistest.Start(t)
			server.Do(refusal)
			err := open(t, server.URL()).Commit(t.Context(), store.Change{
				Community: "c",
				Next:      1,
				Action:    1,
				Records:   []store.Record{{Key: "k", Value: []byte("v")}},
				Scores:    []store.Score{{Board: "b", Op: store.Set, Entry: store.Entry{Member: "m", Points: 1}}},
				Timers:    []store.Timer{{Name: "t", At: noon}},
			})
			if !errors.Is(err, store.ErrRefused) {
				t.Errorf("got %v", err)
			}
			keys, err := server.Client().Keys(t.Context(), "*").Result()
			if err != nil || len(keys) > 0 {
				t.Errorf("it left %s (%v)", strings.Join(keys, ", "), err)
			}
		})
	}
}

func TestAnOutageIsNoRefusal(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	server.Kill()
	err := open(t, server.URL()).Commit(t.Context(), store.Change{Community: "c", Next: 1})
	if err == nil || errors.Is(err, store.ErrRefused) {
		t.Errorf("got %v", err)
	}
}

func TestAProbeLeavesNothingBehind(t *testing.T) {
	onEachTopology(t, func(t *testing.T, top topology) {
		must(t, open(t, top.url).Probe(t.Context()))
		for _, master := range top.masters {
			if keys, err := master.Client().Keys(t.Context(), "*").Result(); err != nil || len(keys) > 0 {
				t.Errorf("it left %v (%v)", keys, err)
			}
		}
	})
}

func TestAFullServerCanStillBeWalked(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := open(t, server.URL())
	must(t, s.Commit(t.Context(), store.Change{Community: "c", Next: 1, Records: []store.Record{{Key: "k", Value: []byte("v")}}}))
	server.Do("config set maxmemory 1")
	records := 0
	must(t, s.Walk(t.Context(), func(dump store.Dump) error { records += len(dump.Records); return nil }))
	if records != 1 {
		t.Errorf("%d records", records)
	}
}
