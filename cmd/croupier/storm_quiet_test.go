//go:build linux

package main

import (
	"context"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"croupier/bot"
	"croupier/games"
	"croupier/internal/retry"
	"croupier/internal/testkit/fake"
)

const quietGroup = 50

var (
	quietLines   = []string{"/solo baccarat", "/solo blackjack", "/challenge", "/tournament play", "/duel", "/duel"}
	quietButtons = []string{"Banker", "Banker", "Min", "Min", "Deal", "Stand", "Stand", "Bet", "No insurance", "Again"}
)

// seatQuietGroups gives a group on each platform a window and a duel that both of its players are in.
func (s *storm) seatQuietGroups() {
	for _, platform := range []fake.Platform{s.discord, s.telegram} {
		g := group{platform, fake.Room{Group: quietGroup, Channel: 8}}
		s.quietGroups = append(s.quietGroups, g)
		g.Say(g.room, owner, "/settings look=text")
		g.Say(g.room, owner, "/tournament start baccarat window=1d hands=50")
		for _, who := range []fake.Person{alice, bob} {
			g.Say(g.room, who, "/tournament join")
		}
		g.Say(g.room, alice, map[bool]string{true: "/duel @2 500", false: "/duel bob 500"}[platform == s.discord])
		s.awaitText(g, "challenges you")
		g.Press(g.room, bob, "Accept")
	}
	for _, who := range []fake.Person{alice, bob} {
		link := base64.RawURLEncoding.EncodeToString(fmt.Append(nil, "solo in=-", quietGroup))
		s.telegram.Say(fake.Room{Channel: who.ID}, who, "/start run_"+link)
	}
}

func (s *storm) awaitText(g group, text string) {
	g.Platform.(interface{ AwaitText(fake.Room, string) }).AwaitText(g.room, text)
}

// playInOwnTime has the quiet groups' players open their views and press buttons, until the returned function is called.
func (s *storm) playInOwnTime() (stop func()) {
	ctx, cancel := context.WithCancel(s.Context())
	var players sync.WaitGroup
	for at, g := range s.quietGroups {
		random := rand.New(rand.NewPCG(*stormSeed, uint64(300+at)))
		players.Go(func() {
			for retry.Sleep(ctx, 300*time.Millisecond) {
				who, room := []fake.Person{alice, bob}[random.IntN(2)], g.room
				if g.Platform == s.telegram {
					room = fake.Room{Channel: who.ID}
				}
				g.Say(room, who, quietLines[random.IntN(len(quietLines))])
				for range 4 {
					retry.Sleep(ctx, 300*time.Millisecond)
					s.pressAny(g, room, who, random)
				}
			}
		})
	}
	return func() { cancel(); players.Wait() }
}

func (s *storm) pressAny(g group, room fake.Room, who fake.Person, random *rand.Rand) {
	history := append([]fake.Message{{}}, g.History(room)...)
	for _, at := range random.Perm(len(quietButtons)) {
		for _, button := range history[len(history)-1].Buttons {
			if button.Is(quietButtons[at]) {
				g.Press(room, who, button.Label)
				return
			}
		}
	}
}

// checkQuietGroups follows the audit, which has found that no chip was made or lost. The buy-ins must still be held.
func (s *storm) checkQuietGroups(accounts map[string]bot.Account) {
	for _, community := range []string{fmt.Sprint("telegram:-", quietGroup), fmt.Sprint("discord:", quietGroup<<22)} {
		if held := accounts[community].Held; held < 200*games.Chip {
			s.Errorf("%s holds only %s", community, held)
		}
	}
}
