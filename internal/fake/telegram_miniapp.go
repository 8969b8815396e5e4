package fake

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

var startParameter = regexp.MustCompile(`^[\w-]{1,512}$`)

// SetMiniApp gives the bot a Mini App, as BotFather does.
func (t *Telegram) SetMiniApp() {
	defer t.lock()()
	t.miniApp = true
}

// Exclude takes a person out of a group, and tells the bot nothing.
func (t *Telegram) Exclude(group int64, who Person) {
	t.SetUp(group, func(g *TelegramGroup) { g.outsiders[who.ID] = true })
}

// Launch returns the initData that a person's client hands to the Mini App when they open a link to it.
func (t *Telegram) Launch(who Person, link string) string {
	defer t.lock()()
	start, found := strings.CutPrefix(link, "https://t.me/"+TelegramBotName+"?startapp=")
	if !found || !t.miniApp || !startParameter.MatchString(start) {
		t.complain("%q does not open the bot's Mini App", link)
	}
	user, _ := json.Marshal(t.userOf(who))
	date := fmt.Sprint(t.date().Unix())
	signed := fmt.Sprintf("auth_date=%s\nchat_instance=-77\nsignature=c2ln\nstart_param=%s\nuser=%s", date, start, user)
	return url.Values{
		"user":          {string(user)},
		"chat_instance": {"-77"},
		"start_param":   {start},
		"auth_date":     {date},
		"signature":     {"c2ln"},
		"hash":          {hex.EncodeToString(sign(sign([]byte("WebAppData"), Token), signed))},
	}.Encode()
}

func sign(key []byte, text string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return mac.Sum(nil)
}
