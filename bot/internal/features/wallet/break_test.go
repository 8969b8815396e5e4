package wallet_test

import (
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func TestABreakBeginsOnlyWhenItsOwnerConfirms(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	week := h.Say("ann", "/break").Buttons[0][2]
	question := h.PressData("ann", week.Data)
	h.Contains(question, "Nobody can shorten it")
	h.Do("ann /baccarat player 10", "ann /leave")
	confirm := question.Buttons[0][0].Data
	if reply := h.PressData("bob", confirm); reply.Kind != chat.Refusal {
		t.Errorf("another's press was answered %q", reply.Text)
	}
	h.Contains(h.PressData("ann", confirm), "Your break lasts")
	h.Wait(7*24*time.Hour - time.Minute)
	h.Hears("ann", "/deal", "on a break")
	h.Wait(time.Minute)
	h.Do("ann /deal 10")
	h.WantHeld(10)
}

func TestABreakRefusesEveryStakeAndLeavesTheTrainerOpen(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /notify", "ann /baccarat player 10", "ann /leave", "bob /duel @ann 10", "ann /break 12h confirm")
	h.Do("bob /tournament start niuniu window=1h buyin=0", "bob /tournament start baccarat buyin=0")
	for _, line := range []string{
		"/deal 10", "/again", "/baccarat tie 10", "/niuniu 10 grab", "/niuniu north 10", "/solo", "/solo blackjack 10", "/tournament join",
		"/tournament play", "/tournament rematch", "/duel accept", "/duel @cat 10", "/balance",
	} {
		h.Do("cat /balance")
		h.Hears("ann", line, "on a break")
	}
	h.WantHeld(10)
	h.Hears("cat", "/duel @ann 10", "cannot play here just now")
	h.Do("ann /drill", "ann /challenge", "ann /daily")
	h.Wait(time.Minute)
	h.WantPosts("🔔", 0)
}

func TestNobodyCanShortenABreak(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann /break 1 month confirm")
	h.Hears("ann", "/break 1h confirm", "not shorter")
	h.Do("admin /reset @ann", "admin /ban @ann", "admin /unban @ann", "admin /season reset confirm", "ann /forget confirm")
	h.Hears("ann", "/deal", "on a break")
	h.Do("ann /break a year confirm")
	h.Wait(364 * 24 * time.Hour)
	h.Hears("ann", "/deal", "on a break")
}

func TestABreakLetsAHandBeFinishedButDropsABetThatWaits(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack("5S 9H 6D 9C TS")
	h.Do("ann /deal 100", "ann /dealnow", "ann /break 1h confirm", "ann /double")
	h.Hears("ann", "/balance", "10,200")

	for _, who := range []string{"a", "b", "c", "d", "e", "f", "g"} {
		h.Do(who + " /deal 10")
	}
	h.Do("bob /deal 500", "bob /break 1h confirm", "a /leave")
	h.WantHeld(60)
}

func TestTheLengthOfABreak(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	want := h.Say("ann", "/break 720h").Text
	for _, line := range []string{"/break 30d", "/break 30 days", "/break 1mo", "/break a month", "/戒赌 一个月", "/戒赌 30天"} {
		if got := h.Say("ann", line).Text; got != want {
			t.Errorf("%s: %s", line, got)
		}
	}
	for _, length := range []string{"59m", "1m", "12", "366d", "forever", "off", "99999999999999999999y"} {
		h.Hears("ann", "/break "+length, "from an hour to a year")
	}
	h.WantIgnored("ann", "戒赌")
}
