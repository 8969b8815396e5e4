//go:build linux

package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"croupier/internal/retry"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
)

// spellLength is how long each of a platform's faults lasts.
const spellLength = 3 * time.Second

// A spell switches a fault on or off. Those that strike one room are given the room.
type spell func(room fake.Room, on bool)

// blow is a fault that happens once, and has nothing to switch off.
func blow(strike func()) spell {
	return func(_ fake.Room, on bool) {
		if on {
			strike()
		}
	}
}

func (s *storm) telegramSpells() []spell {
	t := s.telegram
	return []spell{
		func(_ fake.Room, on bool) { t.Tune(func(n *fake.TelegramNetwork) { n.Outage = on }) },
		func(_ fake.Room, on bool) { t.Tune(func(n *fake.TelegramNetwork) { n.EmptyPolls = on }) },
		t.CloseTopic,
		func(room fake.Room, on bool) { t.Mute(room.Group, on) },
		func(room fake.Room, on bool) {
			t.SetUp(room.Group, func(g *fake.TelegramGroup) { g.NoPhotos = on })
			t.Say(room, alice, "/odds streak 30 5")
		},
		func(room fake.Room, on bool) {
			t.SetUp(room.Group, func(g *fake.TelegramGroup) { g.SlowAdmins = on })
			t.Say(room, owner, "/settings timer.betting=1")
		},
		blow(func() {
			for range 300 {
				t.Say(fake.Room{Group: stormGroups + 1}, bob, "/settings")
			}
		}),
	}
}

func (s *storm) discordSpells() []spell {
	d := s.discord
	deny := func(lacking fake.Permission) spell {
		return func(room fake.Room, on bool) { d.Deny(room, map[bool]fake.Permission{true: lacking}[on]) }
	}
	return []spell{
		blow(d.Reconnect),
		deny(fake.SendMessages),
		blow(func() { d.CloseGateway(4009) }),
		blow(func() { d.LimitGlobally(spellLength) }),
		deny(fake.AttachFiles),
		blow(func() { d.InvalidateSessions(false) }),
		blow(func() { d.BlockAtEdge(spellLength) }),
		func(_ fake.Room, on bool) {
			fault := map[bool]fake.Fault{true: fake.ServerError}[on]
			d.ArrangeDiscord(func(c *fake.DiscordConditions) { c.CallbackFault = func() fake.Fault { return fault } })
		},
		blow(d.DropGateway),
	}
}

// cast goes through every spell once, and goes on with pauses between them until the context ends.
func (s *storm) cast(ctx context.Context, spells []spell, stream uint64) {
	random := rand.New(rand.NewPCG(*stormSeed, stream))
	for at := 0; at < len(spells) || retry.Sleep(ctx, 4*spellLength); at++ {
		room := s.groups[random.IntN(stormGroups)].room
		spells[at%len(spells)](room, true)
		retry.Sleep(s.Context(), spellLength)
		spells[at%len(spells)](room, false)
	}
}

// refuseWrites has Redis be full, then a replica, then short of replicas.
func (s *storm) refuseWrites(server *redistest.Server) {
	for _, commands := range [][2]string{
		{"config set maxmemory 1", "config set maxmemory 0"},
		{fmt.Sprint("replicaof 127.0.0.1 ", redistest.FreePort(s)), "replicaof no one"},
		{"config set min-replicas-to-write 1", "config set min-replicas-to-write 0"},
	} {
		server.Do(commands[0])
		s.pause(2 * time.Second)
		server.Do(commands[1])
	}
}
