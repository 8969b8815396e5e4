package discord

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"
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
func newRefusal(httpStatus int, cause error) refusal {
	refused := refusal{status: httpStatus}
	if detailed, ok := errors.AsType[*discordgo.RESTError](cause); ok && detailed.Message != nil {
		refused.code = detailed.Message.Code
		refused.message = detailed.Message.Message
	}
	return refused
}

func (r refusal) Error() string {
	if r.code == 0 {
		return fmt.Sprint("HTTP ", r.status)
	}
	return fmt.Sprintf("HTTP %d, code %d: %s", r.status, r.code, r.message)
}

// refusalOf returns the refusal in an error, which is all zeros for any other.
func refusalOf(err error) refusal {
	refused, _ := errors.AsType[refusal](err)
	return refused
}

// isTransient reports whether the same request could succeed a moment later.
func isTransient(err error) bool {
	status := refusalOf(err).status
	return err != nil && (status == 0 || status >= http.StatusInternalServerError)
}

func isBadToken(err error) bool {
	return refusalOf(err).status == http.StatusUnauthorized || errors.Is(err, errBadToken)
}

func lacksPermission(err error) bool {
	return refusalOf(err).code == discordgo.ErrCodeMissingPermissions
}

// mayRefusePicture reports whether a request that had a picture could go through without it. Discord has many codes
// for a file that it will not take, such as one that its filter objects to.
func mayRefusePicture(err error) bool {
	status := refusalOf(err).status
	badUpload := status == http.StatusBadRequest || status == http.StatusRequestEntityTooLarge
	return lacksPermission(err) || (badUpload && !wasAcknowledged(err))
}

func wasAcknowledged(err error) bool {
	return refusalOf(err).code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
}
