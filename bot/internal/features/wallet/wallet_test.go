package wallet_test

import (
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func TestAnAdminCanUndoAGrantOnce(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("Ann /balance")
	undo := h.Say("admin", "/grant @Ann 5000").Buttons[0][0].Data
	h.Do("admin /grant @Ann 50")
	h.Contains(h.PressData("Ann", undo), "Only admins")
	h.Contains(h.PressData("admin", undo), "5,000 chips were taken from Ann, who has 10,050.")
	h.Contains(h.PressData("admin", undo), "taken back since")
	h.Hears("admin", "/log", "admin took 5,000 from Ann")
	h.Hears("admin", "/take @Ann 20000", "only 10,050 chips, so none were taken. To take all that they have, send /take @name all.")
}

func TestFreeChipsAndEmptyStatsAreForTheAskerAlone(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.WinAtBaccarat("cat", 100)
	h.Do("bob /balance")
	for line, want := range map[string]chat.Kind{
		"/daily": chat.Private, "/stats": chat.Private, "/stats @bob": chat.Private, "/stats @cat": chat.Public,
	} {
		if reply := h.Say("ann", line); reply.Kind != want {
			t.Errorf("%s is answered with kind %d, want %d: %s", line, reply.Kind, want, reply.Text)
		}
	}
}

func TestEveryCommandAboutSomeoneWithNoWalletSaysSo(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	inReply := func(r *chat.Request) { r.Target = &chat.User{ID: "zed", Name: "Zed"} }
	for _, line := range []string{"/balance", "/stats", "/badges", "/take 10", "/reset"} {
		h.Contains(h.Send("admin", line, inReply), "Zed has not played here.")
	}
}

func TestTheLargestUndoFitsAButton(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	reply := h.Send("admin", "/grant 1000000000", func(r *chat.Request) { r.User.ID = "18446744073709551615" })
	if data := reply.Buttons[0][0].Data; len(data) > 64 {
		t.Errorf("%q has %d bytes", data, len(data))
	}
}

func TestEverydayChinese(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("admin /settings language=zh")
	overhear := func(who, line string) chat.Reply {
		return h.Send(who, line, func(r *chat.Request) { r.Addressed = false })
	}
	for line, want := range map[string]string{
		"打卡": "签到成功，+1,000", "每日签到": "签到成功", "簽到啦": "签到成功", "积分": "10,000", "我的積分": "10,000", "查看余额": "10,000",
		"富豪榜": "余额榜", "餘額榜": "余额榜", "盈利榜": "盈利榜", "今日排行": "今日",
	} {
		h.Contains(overhear(line, line), want)
	}
	if again := overhear("打卡", "打卡"); again.Text != "" {
		t.Errorf("talk was answered: %s", again.Text)
	}
	h.Hears("打卡", "/daily", "今天已签到，7 小时后可再领")
	h.Wait(30 * time.Minute)
	h.Hears("打卡", "/daily", "，6 小时 30 分钟后")
	h.Wait(6 * time.Hour)
	h.Hears("打卡", "/daily", "，30 分钟后")
}
