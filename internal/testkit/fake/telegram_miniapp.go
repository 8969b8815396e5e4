package fake

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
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
	return t.initData(who, url.Values{"chat_instance": {"-77"}, "start_param": {start}})
}

// LaunchFromProfile is Launch for the button on the bot's profile, which has no link.
func (t *Telegram) LaunchFromProfile(who Person) string {
	defer t.lock()()
	return t.initData(who, url.Values{})
}

func (t *Telegram) initData(who Person, fields url.Values) string {
	user, _ := json.Marshal(t.userOf(who))
	fields.Set("user", string(user))
	fields.Set("auth_date", fmt.Sprint(t.date().Unix()))
	fields.Set("signature", "c2ln")
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		lines = append(lines, name+"="+fields.Get(name))
	}
	fields.Set("hash", hex.EncodeToString(sign(sign([]byte("WebAppData"), Token), strings.Join(lines, "\n"))))
	return fields.Encode()
}

func sign(key []byte, text string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return mac.Sum(nil)
}
