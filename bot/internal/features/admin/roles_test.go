package admin_test

import (
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/internal/testkit/bottest"
)

func TestAMemberCannotTieUpAChannel(t *testing.T) {
	for terms, refusal := range map[string]string{
		"buyin=1m":           "buy-in above 5,000",
		"buyin=1m window=7d": "buy-in above 5,000",
		"window=7d":          "over 3 days",
		"lobby=600":          "over 180 seconds",
		"buyin=0 hands=50":   "over 20 hands",
	} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Hears("ann", "/tournament start "+terms, refusal)
		h.Do("admin /tournament start "+terms, "admin /tournament cancel")
		if terms == "buyin=0 hands=50" {
			h.Hears("ann", "/tournament rematch", refusal)
		}
		h.Do("ann /tournament start hands=20 buyin=5000 lobby=180", "ann /tournament start hands=50 window=1h")
	}
}

func TestOrganisersMayBeAdminsAlone(t *testing.T) {
	for _, line := range []string{"/host baccarat", "/tournament start", "/tournament start window=1h", "/quiz"} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("admin /settings organisers=admins")
		h.Hears("ann", line, "Only admins may host")
		h.Contains(h.PressData("ann", ":0:"+line[1:]), "Only admins may host")
		if reply := h.PressData("admin", ":0:"+line[1:]); reply.Kind.Failed() {
			t.Errorf("%s: %s", line, reply.Text)
		}
		h.Wait(time.Second)
		h.Do("ann /deal 10")
	}
}

func TestManagersCountAsAdmins(t *testing.T) {
	const role = "123456789012345678"
	h := bottest.New(t, bottest.Bolt(t))
	manager := func(line string) chat.Reply {
		return h.Send("ann", line, func(r *chat.Request) { r.Roles = []string{"7", role} })
	}
	h.Contains(manager("/log"), "Only admins")
	h.Hears("admin", "/settings managers=@mods", "is not a role")
	h.Hears("admin", "/settings managers=<@&"+role+">", "Integrations")
	lacks(h, h.Say("admin", "/settings managers"), role+" ·")
	h.Contains(manager("/log"), "managers="+role)
	h.Hears("bob", "/log", "Only admins")
	h.Do("admin /settings managers=off")
	h.Contains(manager("/log"), "Only admins")
}
