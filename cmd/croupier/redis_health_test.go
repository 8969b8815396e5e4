package main

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
	"croupier/internal/testkit/stage"
)

// volatile lets serve use a Redis that keeps nothing.
const volatile = "CROUPIER_REDIS_VOLATILE=on"

// doctorOn runs doctor on a Redis, with a good token.
func doctorOn(t *testing.T, url string, env ...string) result {
	api := fake.NewTelegram(t, time.Now).URL
	env = append(env, "REDIS_URL="+url, "TELEGRAM_TOKEN="+fake.Token, "CROUPIER_TELEGRAM_API="+api)
	return croupier(t.Context(), "", "doctor", env...)
}

func TestARedisThatTakesNoWritesIsNotReady(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ reason, cause, cure string }{
		{"OOM", "config set maxmemory 1", "config set maxmemory 0"},
		{"READONLY", fmt.Sprint("replicaof 127.0.0.1 ", redistest.FreePort(t)), "replicaof no one"},
		{"NOREPLICAS", "config set min-replicas-to-write 1", "config set min-replicas-to-write 0"},
		{"'evalsha'", "acl setuser default -@scripting", "acl setuser default +@all"},
		{"'eval'", "acl setuser default -eval", "acl setuser default +@all"},
		{"HDEL", "acl setuser default -hdel", "acl setuser default +@all"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			s := stage.New(t, "telegram", "redis").Start()
			s.Redis.Do(c.cause)
			s.Status("/readyz", http.StatusServiceUnavailable, c.reason)
			doctorOn(t, s.Redis.URL()).expect(t, 1, "takes no writes", c.reason)
			s.Redis.Do(c.cure)
			s.Wait(5 * time.Second)
			s.Status("/readyz", http.StatusOK, "ok")
		})
	}
}

func TestReadinessWritesOnlyNowAndThen(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "redis").Start()
	for range 20 {
		s.Status("/readyz", http.StatusOK, "ok")
	}
	stats := s.Redis.Client().Info(t.Context(), "commandstats").Val()
	if !strings.Contains(stats, "cmdstat_zadd:calls=1,") {
		t.Errorf("twenty questions should cause one probe:\n%s", stats)
	}
}

func TestDoctorProbesEveryMasterOfACluster(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t)
	for _, node := range cluster.Nodes {
		node.Do("config set maxmemory 1")
		doctorOn(t, cluster.URL()).expect(t, 1, "OOM")
		node.Do("config set maxmemory 0")
	}
}

func TestDoctorDoesNotGuessAtHiddenSettings(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, "--appendonly", "yes", "--rename-command", "info", "")
	for _, hidden := range []string{"appendonly", "appendfsync", "maxmemory-policy"} {
		doctorOn(t, "redis://"+redistest.HidingProxy(t, server.Addr(), hidden)).expect(t, 0, "does not show "+hidden)
	}
}

func TestDoctorWarnsOfPolling(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t, "--appendonly", "yes")
	server.Do("acl setuser default resetchannels")
	doctorOn(t, server.URL()).expect(t, 0, "Pub/Sub cannot be used")
}

func TestAnEmptiedRedisIsRemarkedOn(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "redis").Start()
	s.Say(alice, "/daily")
	s.Redis.Restart()
	redistest.Await(t, "the bot to reconnect", func(ctx context.Context) bool { return s.Server.Bot().Ready(ctx) == nil })
	s.Wait(5 * time.Second)
	s.Status("/metrics", http.StatusOK, "croupier_store_emptied_total 0")

	s.Redis.Do("flushall")
	s.Wait(5 * time.Second)
	s.Wait(5 * time.Second)
	s.Status("/metrics", http.StatusOK, "croupier_store_emptied_total 1")
	if log := s.ServerLog.String(); strings.Count(log, `"ERROR","msg":"Redis has lost its data`) != 1 {
		t.Errorf("the loss should be logged once:\n%s", log)
	}
	doctorOn(t, s.Redis.URL()).expect(t, 0, "lost its data at 2026-03-01T12:")
}

func TestDoctorAsksARunningServeWhetherItIsReady(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "discord", "redis").Start()
	// The image listens on every interface.
	line := "doctor --ready --listen " + strings.Replace(s.Server.Address(), "127.0.0.1", "0.0.0.0", 1)
	croupier(t.Context(), "", line).expect(t, 0, "serve is ready")
	s.Redis.Kill()
	croupier(t.Context(), "", line).expect(t, 1, "the store is not answering")
	s.Stop()
	croupier(t.Context(), "", line).expect(t, 1, "serve does not answer")
}
