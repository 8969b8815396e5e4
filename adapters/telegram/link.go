package telegram

import (
	"encoding/base64"
	"strings"
)

// linkPrefix starts the parameter of a link that carries a command, which tells it from any other invitation's.
const linkPrefix = "run_"

// linkEncoding has only the characters that Telegram allows in a start parameter.
var linkEncoding = base64.RawURLEncoding

// PrivateLink returns an address that opens a private chat with the bot and sends it a command. It is "" before
// Run has connected, and for a command that is too long.
func (a *Adapter) PrivateLink(command string) string {
	const maxParameter = 64
	self := a.identity.Load()
	parameter := linkPrefix + linkEncoding.EncodeToString([]byte(command))
	if self == nil || len(parameter) > maxParameter {
		return ""
	}
	return self.address() + "?start=" + parameter
}

// linkIn returns the command in the message that following a PrivateLink sends, or "" for any other.
func linkIn(text string) string {
	encoded, linked := strings.CutPrefix(text, "/start "+linkPrefix)
	command, err := linkEncoding.DecodeString(encoded)
	if !linked || err != nil {
		return ""
	}
	return string(command)
}
