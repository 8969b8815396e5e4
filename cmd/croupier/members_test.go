package main

import (
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

func TestARedPacketIsOneMessage(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		s.Say(alice, "/packet 1000 2")
		s.Wait(5 * time.Second)
		s.Contains(s.Press(bob, "🧧 Open"), "🧧 +")
		s.Contains(s.Press(carol, "🧧 Open"), "🧧 +")
		s.Wait(5 * time.Second)
		s.Shows("bob +", "carol +", "luckiest")
		if shown := s.Showing("A red packet from"); len(shown) != 1 {
			s.Errorf("the packet is in %d messages", len(shown))
		}
	}, "bolt")
}

func TestADiscordRoleManages(t *testing.T) {
	s := stage.New(t, "discord", "bolt").Start()
	manager := fake.Person{ID: 15, Name: "dan", Roles: "76 77"}
	s.Contains(s.Ask(manager, "/log"), "Only admins")
	s.Say(owner, "/settings managers=<@&77> organisers=admins")
	s.Contains(s.Ask(manager, "/log"), "managers=77")
	s.Contains(s.Ask(alice, "/quiz"), "Only admins may host")
}
