package tournament_test

import (
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func TestTermsInChinese(t *testing.T) {
	for line, want := range map[string]string{
		"/比赛 开始 百家乐 3局":                         "3 hands · stack 1,000 · buy-in 100",
		"/比赛 开始 百家乐三手":                          "3 hands · stack 1,000 · buy-in 100",
		"/比赛 开始 百家乐 手数=4 报名费=50 筹码=2000 奖金=700": "4 hands · stack 2,000 · buy-in 50",
		"/比賽 開始 遊戲=百家樂 局數=5局 報名費=0":             "5 hands · stack 1,000 · buy-in 0",
	} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("admin " + line)
		h.Wait(0)
		shows(h, "Baccarat tournament", want)
	}
}

func TestAGameAloneOffersToStart(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	offer := h.Say("ann", "/比赛 百家乐")
	h.Contains(offer, "Start one of Baccarat?")
	h.Contains(h.PressData("ann", offer.Buttons[0][0].Data), "Lobby open")
	h.Wait(0)
	shows(h, "Baccarat tournament")
}

func TestOverheardEntriesAndStandings(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	overhear := func(who, line string) chat.Reply {
		return h.Send(who, line, func(r *chat.Request) { r.Addressed = false })
	}
	for _, line := range []string{"参加", "我要报名", "名次", "锦标赛 百家乐"} {
		if reply := overhear("ann", line); reply.Text != "" {
			t.Errorf("%s was answered: %s", line, reply.Text)
		}
	}
	h.Do("ann /tournament start baccarat lobby=5")
	if reply := overhear("ann", "参加"); reply.Text != "" {
		t.Errorf("an answer to any invitation paid a buy-in: %s", reply.Text)
	}
	h.Contains(overhear("ann", "我要报名"), "You are in.")
	h.Contains(overhear("bob", "我要報名"), "You are in.")
	h.Wait(6 * time.Second)
	h.Contains(overhear("ann", "名次"), "You are #1 of 2, with 1,000.")
	h.Hears("ann", "/balance", "Tournament stack: 1,000, #1 of 2.")
}
