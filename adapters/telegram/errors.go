package telegram

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

// errBadToken means that Telegram does not know the token.
var errBadToken = errors.New("the Telegram token was refused; get the current one from @BotFather and set TELEGRAM_TOKEN")

// refusalOf returns the Bot API's refusal in an error, which is all zeros for any other.
func refusalOf(err error) tgbotapi.Error {
	if refusal, ok := errors.AsType[*tgbotapi.Error](err); ok {
		return *refusal
	}
	return tgbotapi.Error{}
}

// refusedWith reports whether the error is a refusal that says one of the phrases, which are in lower case.
func refusedWith(err error, phrases ...string) bool {
	description := strings.ToLower(refusalOf(err).Message)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(description, phrase) })
}

func isBadToken(err error) bool {
	status := refusalOf(err).Code
	return status == http.StatusUnauthorized || status == http.StatusNotFound
}

// isFinal reports whether trying again is of no use. A webhook's host name that does not resolve may yet do so.
func isFinal(err error) bool {
	badRequest := refusalOf(err).Code == http.StatusBadRequest
	return (badRequest && !refusedWith(err, "resolve")) || errors.Is(err, errBadToken)
}
