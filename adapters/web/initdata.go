package web

import (
	"crypto/hmac"
	"encoding/hex"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/bot/chat"
)

// launchLife lets a Mini App be reloaded for a while, since Telegram signs its data only when it is opened.
const launchLife = time.Hour

// launch is what Telegram vouches for when someone opens the Mini App.
type launch struct {
	user   chat.User
	locale string
	// start is the startapp parameter of the link that was opened, if there was one.
	start string
}

// readLaunch checks a Mini App's initData against the bot's token.
func readLaunch(initData, botToken string, now time.Time) (launch, error) {
	fields, err := url.ParseQuery(initData)
	if err != nil || botToken == "" || !signedByTelegram(fields, botToken) {
		return launch{}, errBadLink
	}
	signedAt, err := strconv.ParseInt(fields.Get("auth_date"), 10, 64)
	if err != nil {
		return launch{}, errBadLink
	}
	if now.Sub(time.Unix(signedAt, 0)).Abs() >= launchLife {
		return launch{}, errExpired
	}
	var user tgbotapi.User
	if json.Unmarshal([]byte(fields.Get("user")), &user) != nil || user.ID <= 0 {
		return launch{}, errBadLink
	}
	return launch{
		user: chat.User{
			ID:     strconv.FormatInt(user.ID, 10),
			Name:   strings.TrimSpace(user.FirstName + " " + user.LastName),
			Handle: user.UserName,
		},
		locale: user.LanguageCode,
		start:  fields.Get("start_param"),
	}, nil
}

func signedByTelegram(fields url.Values, botToken string) bool {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		// A second value would ride along unsigned.
		if len(fields[name]) != 1 {
			return false
		}
		if name != "hash" {
			lines = append(lines, name+"="+fields.Get(name))
		}
	}
	key := hmacOf([]byte("WebAppData"), []byte(botToken))
	hash, err := hex.DecodeString(fields.Get("hash"))
	return err == nil && hmac.Equal(hash, hmacOf(key, []byte(strings.Join(lines, "\n"))))
}
