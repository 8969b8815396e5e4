//go:build linux

package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"croupier/internal/retry"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
)

var (
	kills     = flag.Int("kills", 4, "how many times each storm kills a process")
	stormSeed = flag.Uint64("storm-seed", 2026, "the seed of the storms' players and faults")
)

// A storm is real processes, on the real clock, played by a crowd while things go wrong.
type storm struct {
	*testing.T
	discord  *fake.Discord
	telegram *fake.Telegram
	children []*child
	groups   []group
	// quietGroups play only in private views, so their chats do not show every result.
	quietGroups []group
	random      *rand.Rand
	// troubles happen in turn, one after each kill.
	troubles []func()
}

type group struct {
	fake.Platform
	room fake.Room
}

const (
	stormGroups       = 6
	stormDecisionTime = 5 * time.Second
)

var stormPlayers = []fake.Person{alice, bob, carol, owner}

func TestStorm(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("SKIPPED with -short: storms take a minute")
	}
	for name, arrange := range map[string]func(*storm){"bolt": (*storm).onBolt, "redis": (*storm).onRedis, "sentinel": (*storm).onSentinel, "cluster": (*storm).onCluster} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := &storm{T: t, discord: fake.NewDiscord(t, time.Now), telegram: fake.NewTelegram(t, time.Now), random: rand.New(rand.NewPCG(*stormSeed, 0))}
			arrange(s)
			s.troubles = append(s.troubles, s.kick)
			s.seat()
			s.seatQuietGroups()
			s.rage()
			s.checkAftermath()
		})
	}
}

func (s *storm) start(env ...string) *child {
	s.children = append(s.children, startChild(s.T, append(platformEnv(s.discord, s.telegram), env...)...))
	return s.children[len(s.children)-1]
}

func (s *storm) pause(most time.Duration) {
	retry.Sleep(s.Context(), most/2+time.Duration(s.random.Int64N(int64(most/2))))
}

// onBolt fills the disk by limiting the size of the process's files to nothing.
func (s *storm) onBolt() {
	only := s.start("CROUPIER_DATA=" + s.TempDir())
	s.troubles = append(s.troubles, func() {
		only.awaitReady()
		for _, limit := range []uint64{0, unix.RLIM_INFINITY} {
			if err := unix.Prlimit(only.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: limit, Max: unix.RLIM_INFINITY}, nil); err != nil {
				s.Fatal(err)
			}
			retry.Sleep(s.Context(), map[bool]time.Duration{true: 5 * time.Second}[limit == 0])
		}
	})
}

// onRedis has two processes share the Telegram poll by lease and divide the gateway's shards.
func (s *storm) onRedis() {
	server := redistest.Start(s, "--appendonly", "yes", "--appendfsync", "always", "--user", "bot", "on", ">sesame", "~*", "&*", "+@all")
	url := "REDIS_URL=redis://bot:sesame@" + redistest.LossyProxy(s, server.Addr(), 25, *stormSeed)
	s.start(url, "CROUPIER_DISCORD_SHARDS=0/2")
	s.start(url, "CROUPIER_DISCORD_SHARDS=1/2")
	s.troubles = append(s.troubles, func() {
		server.Kill()
		s.pause(2 * time.Second)
		server.Restart()
	})
	s.troubles = append(s.troubles, func() { s.refuseWrites(server) })
}

// overHTTP has both platforms deliver to either of two processes.
func (s *storm) overHTTP(url string) {
	for range 2 {
		c := s.start("REDIS_URL="+url, "CROUPIER_DISCORD_PUBLIC_KEY="+s.discord.PublicKey(), "CROUPIER_TELEGRAM_WEBHOOK=https://bot.invalid/telegram")
		s.discord.Arrange(func(now *fake.Conditions) { now.Endpoints = append(now.Endpoints, c.url("/discord")) })
		s.telegram.Arrange(func(now *fake.Conditions) { now.Endpoints = append(now.Endpoints, c.url("/telegram")) })
	}
	s.telegram.AwaitWebhook()
}

func (s *storm) onSentinel() {
	set := redistest.StartSentinelSet(s)
	s.overHTTP(set.URL())
	s.troubles = append(s.troubles, sync.OnceFunc(set.Master.Kill))
}

func (s *storm) onCluster() {
	cluster := redistest.StartCluster(s)
	s.overHTTP(cluster.URL())
	s.troubles = append(s.troubles, func() {
		cluster.MoveSlotOf(s, fmt.Sprint("*:c:telegram:-", 1+s.random.IntN(stormGroups)), func() { s.pause(100 * time.Millisecond) })
	})
}

func (s *storm) kick() {
	g := s.groups[s.random.IntN(len(s.groups))]
	g.Add(g.room, owner, false)
	s.pause(2 * time.Second)
	g.Add(g.room, owner, true)
}

// seat sets each group up in fair weather. Each plays a tournament of one game and ordinary rounds of all three.
func (s *storm) seat() {
	for _, c := range s.children {
		c.awaitReady()
	}
	s.discord.AwaitCommands()
	for _, platform := range []fake.Platform{s.discord, s.telegram} {
		for id := range int64(stormGroups) {
			g := group{platform, fake.Room{Group: 1 + id, Channel: 7}}
			s.groups = append(s.groups, g)
			g.Say(g.room, owner, "/settings timer.betting=1 timer.decision=5 chips.start=1000000 look="+[]string{"picture", "text"}[id%2])
			if id >= stormGroups/2 {
				g.Say(g.room, owner, "/settings baccarat.sides=on baccarat.commission=none niuniu.extras=on niuniu.pays=crazy")
			}
			g.Say(g.room, owner, "/tournament start "+[]string{"blackjack", "baccarat", "niuniu", "blackjack format=duplicate"}[id%4]+" hands=1 lobby=5s")
			g.Say(g.room, alice, "/tournament join")
			g.Say(g.room, bob, "/tournament join")
		}
	}
}

var (
	stormBets = []string{
		"/deal 30", "/baccarat banker 30 tie 10", "/niuniu 10 grab", "/niuniu 10 pot", "/niuniu 10", "/leave",
		"/baccarat lucky6 10 pairs 10", "/niuniu 10 grab computers=2", "/niuniu crowd north 10 west 20", "/host start baccarat", "/host start blackjack", "/host start niuniu", "/host stop",
		"/niuniu 10 pot computers=3",
	}
	stormMoves = []string{"/stand", "/insurance no", "/grab 1", "/raise 2"}
	stormRisks = []string{"/hit", "/double", "/split", "/insurance"}
	// stormButtons make the moves for which Discord has no command.
	stormButtons = map[string]string{
		"/insurance no": "No insurance", "/insurance": "Insurance", "/double": "Double", "/split": "Split", "/grab 1": "Grab x1", "/raise 2": "Raise x2",
	}
)

// play has random players send commands until the returned function is called.
func (s *storm) play(commands []string, every time.Duration) (stop func()) {
	ctx, cancel := context.WithCancel(s.Context())
	var players sync.WaitGroup
	for at, g := range s.groups {
		random := rand.New(rand.NewPCG(*stormSeed, uint64(at+1)))
		players.Go(func() {
			for retry.Sleep(ctx, every) {
				who, command := stormPlayers[random.IntN(len(stormPlayers))], commands[random.IntN(len(commands))]
				if label := stormButtons[command]; label != "" && g.Platform == s.discord {
					g.Press(g.room, who, label)
				} else {
					g.Say(g.room, who, command)
				}
			}
		})
	}
	return func() { cancel(); players.Wait() }
}

func (s *storm) rage() {
	for at, platform := range []fake.Platform{s.discord, s.telegram} {
		random := rand.New(rand.NewPCG(*stormSeed, uint64(100+at)))
		platform.Arrange(func(c *fake.Conditions) {
			c.Twice, c.Hurry = true, true
			c.Fault = func() fake.Fault { return fake.Fault(max(0, random.IntN(20)-16)) }
		})
	}
	stop := s.play(slices.Concat(stormBets, stormMoves, stormRisks), 250*time.Millisecond)
	defer stop()
	defer s.playInOwnTime()()
	killing, calm := context.WithCancel(s.Context())
	defer calm()
	var weather sync.WaitGroup
	weather.Go(func() { s.cast(killing, s.discordSpells(), 200) })
	weather.Go(func() { s.cast(killing, s.telegramSpells(), 201) })
	for kill := range *kills {
		s.pause(4 * time.Second)
		s.children[s.random.IntN(len(s.children))].restart()
		// After the first few kills, troubles come less often, so that most kills hit a working bot.
		if every := 1 + min(kill/len(s.troubles), 1)*4; kill%every == 0 {
			s.pause(time.Second)
			s.troubles[kill/every%len(s.troubles)]()
		}
	}
	calm()
	weather.Wait()
	for _, platform := range []fake.Platform{s.discord, s.telegram} {
		platform.Arrange(func(c *fake.Conditions) { c.Fault = nil })
	}
}
