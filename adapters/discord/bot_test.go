package discord_test

import (
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

func newStage(t *testing.T) *stage.Stage {
	t.Parallel()
	return stage.New(t, "discord", "bolt").Start()
}

func TestNoBetIsTakenWhereTheBotCannotPost(t *testing.T) {
	s := newStage(t)
	s.Say(alice, "/balance")
	s.Discord.Deny(s.Room, fake.SendMessages)
	if answer := s.Say(alice, "/deal 100"); !answer.Private {
		t.Errorf("the refusal %q was public", answer.Text)
	}
	s.Wait(time.Minute)
	s.Balances(map[fake.Person]float64{alice: 10_000})
	if refusals := s.Discord.Refusals(); refusals != 0 {
		t.Errorf("%d posts were refused", refusals)
	}
}

func TestAChineseUsersNewServerStartsInChinese(t *testing.T) {
	s := newStage(t)
	s.Room.Group = 2
	s.Discord.SetLocale(alice, "zh-CN")
	s.Add(s.Room, alice, true)
	s.Discord.AwaitText(s.Room, "play money")
	s.Contains(s.Say(alice, "/balance"), "筹码")
}

func TestABuriedTableIsPostedAfresh(t *testing.T) {
	s := newStage(t)
	s.Stack("2S TH 3S 7H 4S 5S")
	s.Say(alice, "/deal")
	s.Wait(15 * time.Second)
	var chatter int64
	for range 20 {
		chatter = s.Discord.Chatter(s.Room)
	}
	s.Say(alice, "/hit")
	s.Wait(3 * time.Second)
	if tables := s.Showing("2♠ 3♠"); len(tables) != 1 || tables[0].ID < chatter {
		t.Errorf("after message %d the room shows %+v", chatter, tables)
	}
}

func TestATableThatAnsweredACommandIsEditedThroughTheChannel(t *testing.T) {
	s := newStage(t)
	s.Room = fake.Room{Channel: alice.ID}
	s.Stack("2S TH 3S 7H 4S")
	dealt := s.Say(alice, "/deal 100")
	s.Say(alice, "/hit")
	if shown := s.Shows("2♠ 3♠ 4♠"); shown.ID != dealt.ID || shown.Private {
		t.Errorf("the deal was %+v, and the hit %+v", dealt, shown)
	}
	s.Say(alice, "/table")
	if tables := s.Showing("2♠ 3♠"); len(tables) != 1 || tables[0].ID == dealt.ID {
		t.Errorf("/table left %+v", tables)
	}
}

func TestATableThatCannotAnswerACommandIsPostedOnce(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]fake.Fault{"lost": fake.ServerError, "limited": fake.TooMany, "landed": fake.Silence} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			s.Room = fake.Room{Channel: alice.ID}
			s.Discord.ArrangeDiscord(func(c *fake.DiscordConditions) { c.CallbackFault = once(fault) })
			s.Stack("2S TH 3S 7H")
			s.Say(alice, "/deal 100")
			s.Discord.AwaitText(s.Room, "Your bet: 100")
			s.Wait(5 * time.Second)
			if tables := s.Showing("2♠ 3♠"); len(tables) != 1 {
				t.Errorf("the room shows %+v", tables)
			}
		})
	}
}
