package discord

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// errBadToken means that Discord does not know the token.
var errBadToken = errors.New("the Discord token was refused; reset it in the Developer Portal and set DISCORD_TOKEN")

// refusal is an answer whose status is an error.
type refusal struct {
	status int
	// code is Discord's own, or 0.
	code    int
	message string
}

// newRefusal takes Discord's code and message from the library's error, if that has them.
func newRefusal(httpStatus int, cause error) *refusal {
	refused := &refusal{status: httpStatus}
	if detailed, ok := errors.AsType[*discordgo.RESTError](cause); ok && detailed.Message != nil {
		refused.code = detailed.Message.Code
		refused.message = detailed.Message.Message
	}
	return refused
}

func (r *refusal) Error() string {
	if r.code == 0 {
		return fmt.Sprint("HTTP ", r.status)
	}
	return fmt.Sprintf("HTTP %d, code %d: %s", r.status, r.code, r.message)
}

// refusalCodes returns the HTTP status and Discord's own code of a refusal, and zeros for any other error.
func refusalCodes(err error) (httpStatus, code int) {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.status, refused.code
	}
	return 0, 0
}

// isTransient reports whether the same request could succeed a moment later.
func isTransient(err error) bool {
	httpStatus, _ := refusalCodes(err)
	return err != nil && (httpStatus == 0 || httpStatus >= http.StatusInternalServerError)
}

func isBadToken(err error) bool {
	httpStatus, _ := refusalCodes(err)
	return httpStatus == http.StatusUnauthorized || errors.Is(err, errBadToken)
}

func retryAfter(err error) time.Duration {
	if limited, ok := errors.AsType[*chat.RetryAfterError](err); ok {
		return limited.Wait
	}
	return 0
}

func lacksPermission(err error) bool {
	_, code := refusalCodes(err)
	return code == discordgo.ErrCodeMissingPermissions
}

// mayRefusePicture reports whether a request that had a picture could go through without it. Discord has many codes
// for a file that it will not take, such as one that its filter objects to.
func mayRefusePicture(err error) bool {
	httpStatus, _ := refusalCodes(err)
	badUpload := httpStatus == http.StatusBadRequest || httpStatus == http.StatusRequestEntityTooLarge
	return lacksPermission(err) || (badUpload && !wasAcknowledged(err))
}

func wasAcknowledged(err error) bool {
	_, code := refusalCodes(err)
	return code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
}
