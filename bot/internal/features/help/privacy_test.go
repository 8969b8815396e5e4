package help_test

import (
	"strings"
	"testing"

	"croupier/internal/testkit/bottest"
)

func TestPrivacyNamesItsOwnOperatorAndLeadsToErasing(t *testing.T) {
	t.Parallel()
	h := bottest.New(t, bottest.Bolt(t))
	h.Options.Contact = "ops@example.org"
	h.Options.PrivacyURL = "https://example.org/privacy"
	h.Restart()
	h.Do("ann /daily", "bob /balance", "admin /ban @bob", "admin /settings channels=here")
	for _, typed := range []string{"/privacy", "/隐私", "/隱私權政策"} {
		// A banned player may ask, and so may anyone in a channel that is closed to play.
		reply := h.SayIn("lobby", "bob", typed)
		for _, want := range []string{"I store your id", "/forget", "ops@example.org", "https://example.org/privacy"} {
			h.Contains(reply, want)
		}
		if link := reply.Buttons[0][0]; link.URL != h.Options.PrivacyURL {
			t.Errorf("the first button is %+v", link)
		}
	}
	h.WantIgnored("ann", "隐私")

	reply := h.Say("ann", "/help")
	for _, label := range []string{"Privacy", "Erase my data", "Confirm"} {
		data := ""
		for _, row := range reply.Buttons {
			for _, button := range row {
				if button.Label == label {
					data = button.Data
				}
			}
		}
		reply = h.PressData("ann", data)
	}
	h.Contains(reply, "has been deleted")

	other := bottest.New(t, bottest.Bolt(t)).Say("ann", "/privacy")
	h.Contains(other, "whoever runs this bot")
	if strings.Contains(other.Text, "example.org") || strings.Contains(other.Text, "policy") {
		t.Errorf("a bot with no contact or policy says: %s", other.Text)
	}
}
