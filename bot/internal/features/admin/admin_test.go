package admin_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
	"croupier/internal/testkit/bottest"
)

// sayIn sends a command in one of a server's channels.
func sayIn(h *bottest.House, channel, who, text string) chat.Reply {
	return h.Send(who, text, func(request *chat.Request) { request.Place.Chat = channel })
}

func lacks(h *bottest.House, reply chat.Reply, unwanted string) {
	h.Helper()
	if strings.Contains(reply.Text, unwanted) {
		h.Errorf("%q is in:\n%s", unwanted, reply.Text)
	}
}

func TestAScheduleSetInAClosedChannelLandsInTheOpenOne(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	sayIn(h, "11", "admin", "/settings channels=here")
	set := sayIn(h, "22", "admin", "/settings tournament=daily 20:00 leaderboard=daily puzzle.schedule=daily")
	h.Contains(set, "Next tournament: 2026-03-01 20:00 UTC, in #11")
	h.Contains(set, "Next recap: 2026-03-02 00:00 UTC, in #11")
	h.Contains(set, "Puzzle posts: sent to #11")
	h.Contains(sayIn(h, "22", "ann", "/tournament"), "Sun 2026-03-01 20:00 UTC.\nIt is held in #11.")
	h.Wait(3 * time.Hour)
	h.Contains(sayIn(h, "11", "ann", "/tournament join"), "You are in.")
	// A leaderboard is only read, so it may be sent to a channel for announcements.
	h.Contains(sayIn(h, "22", "admin", "/settings leaderboard.channel=here"), "Posted in: this channel")
}

func TestAScheduleIsRefusedInAClosedChannelIfSeveralAreOpen(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings channels=<#11> <#12>")
	h.Contains(sayIn(h, "22", "admin", "/settings tournament=daily"), "Send the same command in the channel")
	h.Hears("admin", "/settings tournament", "Recurring tournament: off")
	inThread := h.Send("admin", "/settings tournament=daily", func(r *chat.Request) { r.Place.Chat, r.Parent = "13", "12" })
	lacks(h, inThread, "#")
	h.Do("admin /settings hints=off")
	h.Hears("admin", "/settings tournament", "Held in: #13")
}

func TestAScheduleLeavesAChannelThatIsClosed(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	sayIn(h, "11", "admin", "/settings channels=here <#12> tournament=daily 20:00")
	h.Wait(time.Minute)
	h.Contains(sayIn(h, "11", "ann", "/tournament join"), "9,900")
	h.Contains(sayIn(h, "11", "admin", "/settings channels=-here"), "Next tournament: 2026-03-01 20:00 UTC, in #12")
	h.Contains(sayIn(h, "12", "ann", "/balance"), "You have 10,000 chips.")
}

func TestChannelsAreNamed(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings channels=<#11>")
	for line, want := range map[string]string{"/settings access": "Where to play: ", "/log": "to ", "/deal 100": "Play in "} {
		request, replies := h.Request("admin", line)
		h.Bot.Handle(t.Context(), request)
		h.Contains(<-replies, want+markup.Channel.Wrap("#11"))
	}
	lacks(h, h.Say("ann", "/deal 100"), "/settings")
	h.Hears("admin", "/grant 5", "/settings channels=+here")
	h.Hears("admin", "/settings channels=#casino", "Send /settings channels=here in that channel")

	h.DoIn("7", "admin /settings channels=here")
	h.Hears("ann", "/deal 100", "ask an admin where to play")
	h.Hears("admin", "/settings access", "Where to play: another topic")
}

func TestThePanelSpeaksTheLanguageAndFitsAPhone(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings language=zh tournament=fri 20:00 surrender=early10")
	first := h.Say("admin", "/settings")
	if buttons := len(slices.Concat(first.Buttons...)); buttons > 15 {
		t.Errorf("the first page has %d buttons", buttons)
	}
	h.Contains(first, "免斜杠指令：中文")
	lacks(h, first, "=")
	lacks(h, first, "下一场比赛")
	h.Hears("admin", "/settings chips", "连签奖励：开\n")
	h.Hears("admin", "/settings tournament", "定时比赛：每周五 20:00\n")
	h.Hears("admin", "/settings tournament", "下一场比赛：2026-03-06 20:00 UTC\n")
	h.Hears("admin", "/settings surrender", "：对十提前\n命令写法：/settings blackjack.surrender=early10")
	lacks(h, h.Say("admin", "/settings surrender"), "可选值")
	h.Hears("admin", "/settings blackjack.decks", "可选值：1–8")
	lacks(h, h.Say("admin", "/settings leaderboard=daily"), "下一场比赛")
	h.Holds.Forms = true
	lacks(h, h.Say("admin", "/settings"), "免斜杠")
}

func TestANewLanguageBringsTheGreeting(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	greeted := h.PressData("admin", ":0:settings language=zh")
	for _, want := range []string{"✅ 语言：中文\n", "不能购买或兑现", "按 UTC 时间计算"} {
		h.Contains(greeted, want)
	}
	if !slices.ContainsFunc(slices.Concat(greeted.Buttons...), func(b chat.Button) bool { return b.Label == "⚙️ 快速设置" }) {
		t.Errorf("no button leads to the time zone: %v", greeted.Buttons)
	}
	lacks(h, h.Say("admin", "/settings language=zh"), "兑现")
	h.Do("admin /settings timezone=北京")
	lacks(h, h.Say("admin", "/settings language=en"), "UTC")
}
