package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/cmd/croupier/server"
	"croupier/config"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
	"croupier/internal/testkit/stage"
)

// startOn runs a serve that does no more than start.
func startOn(t *testing.T, url string, env ...string) result {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	env = append(env, "REDIS_URL="+url, "TELEGRAM_TOKEN="+fake.Token, "CROUPIER_TELEGRAM_API="+fake.NewTelegram(t, time.Now).URL)
	return croupier(stopped, "", "serve --listen 127.0.0.1:0", env...)
}

func TestALossIsNeitherBackedUpNorRestoredUnderARunningServe(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "redis").Start()
	s.Say(alice, "/daily")
	s.Say(bob, "/balance")
	file, url := filepath.Join(t.TempDir(), "nightly.bak"), "REDIS_URL="+s.Redis.URL()
	mustRun(t, "", "backup "+file, url)
	good := readFile(t, file)

	// The time of the chat's last post is lost with the rest.
	s.Wait(time.Second)
	s.Redis.Do("flushall")
	croupier(t.Context(), "", "restore "+file, url).expect(t, 1, "a serve is running")
	s.Say(bob, "/balance")
	croupier(t.Context(), "", "backup "+file, url).expect(t, 1, "is kept", "does not descend", "restore --force")
	if !bytes.Equal(readFile(t, file), good) {
		t.Error("the good backup was replaced")
	}
	croupier(t.Context(), "", "restore --force "+file, url).expect(t, 1, "a serve is running")
	s.Balances(map[fake.Person]float64{bob: 10_000})
	afterLoss := file + ".after"
	mustRun(t, "", "backup "+afterLoss, url)

	s.Stop()
	mustRun(t, "", "restore --force "+file, url)
	s.Start().Balances(map[fake.Person]float64{alice: 11_000, bob: 10_000})
	mustRun(t, "", "backup "+file, url)

	refusal := croupier(t.Context(), "", "backup "+afterLoss, url)
	refusal.expect(t, 1, "data (communities: 1, players: 2,", "backup (communities: 1, players: 1,", "move the file away")
	if strings.Contains(refusal.errs, "restore") {
		t.Errorf("the advice would destroy the recovered data: %s", refusal.errs)
	}
}

func TestAFullRedisIsRestoredOnceServeHasStopped(t *testing.T) {
	t.Parallel()
	s := stage.New(t, "telegram", "redis").Start()
	s.Say(alice, "/daily")
	file, url := filepath.Join(t.TempDir(), "nightly.bak"), "REDIS_URL="+s.Redis.URL()
	mustRun(t, "", "backup "+file, url)
	client := s.Redis.Client()
	community := client.Keys(t.Context(), "*:c:telegram:*").Val()[0]
	if err := client.HSet(t.Context(), community, "junk", strings.Repeat("x", 20<<20)).Err(); err != nil {
		t.Fatal(err)
	}
	s.Redis.Do("config set maxmemory 15mb")
	croupier(t.Context(), "", "restore --force "+file, url).expect(t, 1, "a serve is running")
	s.Stop()
	mustRun(t, "", "restore --force "+file, url)
	s.Start().Balances(map[fake.Person]float64{alice: 11_000})
}

func TestServeDoesNotStartDuringARestore(t *testing.T) {
	t.Parallel()
	url := redistest.Start(t, "--appendonly", "yes").URL()
	release, err := server.KeepServeOut(t.Context(), config.Config{RedisURL: url})
	if err != nil {
		t.Fatal(err)
	}
	startOn(t, url).expect(t, 1, "is being restored")
	release()
	startOn(t, url).expect(t, 0, "listening")
}

func TestServeRefusesARedisThatKeepsNothing(t *testing.T) {
	t.Parallel()
	for name, settings := range map[string][]string{
		"stock":          {"--save", "3600 1"},
		"without CONFIG": {"--rename-command", "config", ""},
		"without INFO":   {"--rename-command", "info", ""},
	} {
		t.Run(name, func(t *testing.T) {
			url := redistest.Start(t, settings...).URL()
			startOn(t, url).expect(t, 1, "config set appendonly yes", "CROUPIER_REDIS_VOLATILE")
			doctorOn(t, url).expect(t, 1, "config set appendonly yes")
			startOn(t, url, volatile).expect(t, 0, "listening")
			doctorOn(t, url, volatile).expect(t, 0, "warn  Redis has appendonly no")
			startOn(t, redistest.Start(t, append(settings, "--appendonly", "yes")...).URL()).expect(t, 0, "listening")
		})
	}
	t.Run("one that shows nothing", func(t *testing.T) {
		url := redistest.Start(t, "--rename-command", "config", "", "--rename-command", "info", "").URL()
		startOn(t, url).expect(t, 0, "listening", "does not show whether it keeps its data")
	})
	t.Run("sentinel", func(t *testing.T) {
		t.Parallel()
		url := redistest.StartSentinelSet(t).URL()
		startOn(t, url).expect(t, 0, "listening")
		doctorOn(t, url).expect(t, 0, "only a replica")
	})
	t.Run("cluster", func(t *testing.T) {
		t.Parallel()
		cluster := redistest.StartCluster(t)
		for _, node := range cluster.Nodes {
			startOn(t, cluster.URL()).expect(t, 1, "CROUPIER_REDIS_VOLATILE")
			node.Do("config set appendonly yes")
		}
		startOn(t, cluster.URL()).expect(t, 0, "listening")
	})
}

func TestTheDocumentedRightsAreEnough(t *testing.T) {
	t.Parallel()
	grant := regexp.MustCompile(`(?m)^ACL SETUSER croupier .*`).Find(readFile(t, "../../docs/deployment.md"))
	for name, start := range map[string]func(*testing.T) (url string, servers []*redistest.Server){
		"database 1": func(t *testing.T) (string, []*redistest.Server) {
			only := redistest.Start(t, "--appendonly", "yes")
			return only.URL() + "/1", []*redistest.Server{only}
		},
		"cluster": func(t *testing.T) (string, []*redistest.Server) {
			cluster := redistest.StartClusterWith(t, func(int) []string { return []string{"--appendonly", "yes"} })
			return cluster.URL(), cluster.Nodes
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url, servers := start(t)
			for _, each := range servers {
				each.Do(string(grant))
			}
			s := stage.New(t, "telegram", "bolt")
			s.Settings.RedisURL = strings.Replace(url, "://", "://croupier:PASSWORD@", 1)
			s.Settings.WebURL = "https://cards.invalid/web/"
			s.Start().Stack("AS 5H KS 5D")
			s.Say(alice, "/deal 100")
			s.Wait(15 * time.Second)
			s.Contains(s.Ask(alice, "/leaderboard"), "alice")
			s.Balances(map[fake.Person]float64{alice: 10_150})
			s.Status("/readyz", http.StatusOK, "ok")
			s.Stop()
			doctorOn(t, s.Settings.RedisURL).expect(t, 0, "takes writes", "appendonly yes", "noeviction")
			file := filepath.Join(t.TempDir(), "backup")
			for _, line := range []string{"backup " + file, "restore --force " + file, "audit", fmt.Sprint("delete person telegram:", alice.ID)} {
				mustRun(t, "", line, "REDIS_URL="+s.Settings.RedisURL)
			}
			for _, each := range servers {
				for _, denied := range each.Client().ACLLog(t.Context(), 100).Val() {
					if denied.Object != "config|get" {
						t.Errorf("%s was denied", denied.Object)
					}
				}
			}
		})
	}
}
