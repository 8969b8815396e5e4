package telegram

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

// errBadToken means that Telegram does not know the token.
var errBadToken = errors.New("the Telegram token was refused; get the current one from @BotFather and set TELEGRAM_TOKEN")

// apiError is a refusal by the Bot API.
type apiError struct {
	code        int
	description string
	tgbotapi.ResponseParameters
}

func (e *apiError) Error() string { return fmt.Sprintf("%d %s", e.code, e.description) }

// says reports whether the description has one of the phrases, which are in lower case.
func (e *apiError) says(phrases ...string) bool {
	description := strings.ToLower(e.description)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(description, phrase) })
}

// statusOf returns the HTTP status of a refusal, or 0 for any other error.
func statusOf(err error) int {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return refusal.code
	}
	return 0
}

func isBadToken(err error) bool {
	status := statusOf(err)
	return status == http.StatusUnauthorized || status == http.StatusNotFound
}

// isFinal reports whether trying again is of no use. A webhook's host name that does not resolve may yet do so.
func isFinal(err error) bool {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return refusal.code == http.StatusBadRequest && !refusal.says("resolve")
	}
	return errors.Is(err, errBadToken)
}

// refusedWith reports whether the error is a refusal that says one of the phrases.
func refusedWith(err error, phrases ...string) bool {
	refusal, ok := errors.AsType[*apiError](err)
	return ok && refusal.says(phrases...)
}

func retryAfter(err error) time.Duration {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return time.Duration(refusal.RetryAfter) * time.Second
	}
	return 0
}
