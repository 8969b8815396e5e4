package discord_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
)

func TestACallbackIsRepeatedAfterA502(t *testing.T) {
	t.Parallel()
	for name, faults := range map[string][]fake.Fault{
		"lost":   {fake.ServerError, fake.TooMany, fake.ServerError},
		"landed": {fake.Silence},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t).start()
			r.ArrangeDiscord(func(c *fake.DiscordConditions) {
				c.CallbackFault = func() (fault fake.Fault) {
					if len(faults) > 0 {
						fault, faults = faults[0], faults[1:]
					}
					return fault
				}
			})
			r.ask(room)
			r.stop()
			if r.shownText() != "heard" || strings.Contains(r.log.String(), "WARN") {
				t.Errorf("shown %q, with the log:\n%s", r.shownText(), r.log.String())
			}
		})
	}
}

func TestACallbackIsGivenUpAfterThreeSeconds(t *testing.T) {
	r := newRig(t).start()
	var last time.Time
	r.ArrangeDiscord(func(c *fake.DiscordConditions) {
		c.CallbackFault = func() fake.Fault {
			last = r.clock.Now()
			return fake.ServerError
		}
	})
	r.hurry()
	sent := r.ask(room).Sent
	r.stop()
	r.ArrangeDiscord(func(*fake.DiscordConditions) {
		if tried := last.Sub(sent); tried < time.Second || tried > 3*time.Second {
			t.Errorf("the last attempt came after %s", tried)
		}
	})
}

func TestARefusalAfterAPublicDeferralIsPrivate(t *testing.T) {
	t.Parallel()
	for kind, private := range map[chat.Kind]bool{chat.Refusal: true, chat.Secret: true, chat.Public: false} {
		t.Run(fmt.Sprint(kind), func(t *testing.T) {
			r := newRig(t)
			r.onCommand = func(request chat.Request) {
				r.deferrals <- r.clock.Now()
				request.Respond(saying(kind, "late"))
			}
			answer := r.start().Say(room, alice, "/chart")
			if answer.Text != "late" || answer.Private != private || len(r.History(room)) != 1 {
				t.Errorf("the room has shown %+v", r.History(room))
			}
		})
	}
}

func TestARefusalTakesAPublicNoticeAway(t *testing.T) {
	r := newRig(t)
	r.onCommand = func(request chat.Request) {
		request.Respond(chat.Reply{Message: chat.Message{Text: "working"}, Interim: true})
		request.Respond(saying(chat.Refusal, "too big"))
	}
	r.start().Say(room, alice, "/chart")
	r.AwaitText(room, "too big")
	if shown := r.Shown(room); len(shown) != 1 || !shown[0].Private {
		t.Errorf("shown: %+v", shown)
	}
}

func TestSentIsByTheBotsClock(t *testing.T) {
	t.Parallel()
	for _, skew := range []time.Duration{0, time.Hour, -time.Hour} {
		t.Run(skew.String(), func(t *testing.T) {
			r := newRig(t)
			r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.Skew = skew })
			r.start().hurry()
			end := r.outage()
			typed := r.clock.Now()
			r.Say(room, alice, "/balance")
			end(time.Minute)
			if sent := next(r, r.commands).Sent; sent.Sub(typed).Abs() > time.Second {
				t.Errorf("a command typed at %s was sent at %s", typed, sent)
			}
			if sent := r.ask(room).Sent; sent.After(r.clock.Now()) || r.clock.Now().Sub(sent) > time.Second {
				t.Errorf("a command typed at %s was sent at %s", r.clock.Now(), sent)
			}
		})
	}
}

func TestMayPostFollowsTheBotsPermissions(t *testing.T) {
	r := newRig(t).start()
	thread := fake.Room{Group: 1, Channel: 1007}
	for _, test := range []struct {
		where  fake.Room
		denied fake.Permission
		want   chat.Permission
	}{
		{room, fake.EmbedLinks | fake.SendInThreads, chat.Allowed},
		{room, fake.SendMessages, chat.Denied},
		{room, fake.ViewChannel, chat.Denied},
		{thread, fake.SendMessages, chat.Allowed},
		{thread, fake.SendInThreads, chat.Denied},
		{fake.Room{Channel: alice.ID}, 0, chat.Allowed},
	} {
		r.Deny(room, test.denied)
		if got := r.ask(test.where).MayPost; got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
	r.LockThread(thread, true)
	if r.ask(thread).MayPost != chat.Denied {
		t.Error("the bot may post in a locked thread")
	}
}

func TestLatestIsTheChannelsNewestMessage(t *testing.T) {
	r := newRig(t).start()
	table := r.mustPut(hello)
	if latest := r.ask(room).Latest; latest != table.ID {
		t.Errorf("got %q, want the table, %q", latest, table.ID)
	}
	chatter := fmt.Sprint(r.Chatter(room))
	if latest := r.ask(room).Latest; latest != chatter {
		t.Errorf("got %q, want %q", latest, chatter)
	}
}

func TestOnlyACommunityServerHasALanguageOfItsOwn(t *testing.T) {
	r := newRig(t).start()
	r.SetLocale(alice, "zh-CN")
	if asked := r.ask(room); asked.Locale != "zh-CN" || asked.GroupLocale != "" {
		t.Errorf("in a plain server: %q and %q", asked.Locale, asked.GroupLocale)
	}
	r.MakeCommunity(room.Group, "en-US")
	if asked := r.ask(room); asked.Locale != "zh-CN" || asked.GroupLocale != "en-US" {
		t.Errorf("in a Community server: %q and %q", asked.Locale, asked.GroupLocale)
	}
}

func TestAnEntryPointCommandIsKept(t *testing.T) {
	r := newRig(t)
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.EntryPoint = true })
	r.start().ask(room)
}

func TestUnregisteredCommandsAreNotReady(t *testing.T) {
	r := newRig(t)
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.CommandsDown = true })
	r.holding.Store(true)
	r.launch()
	held := next(r, r.pauses)
	r.AwaitGateway()
	r.awaitUnready("slash commands are not registered: Discord answered 500")
	r.ArrangeDiscord(func(c *fake.DiscordConditions) { c.CommandsDown = false })
	r.end(held)
	r.await("the adapter to be ready", func() bool { return r.adapter.Ready() == nil })
}
