package telegram

import (
	"encoding/base64"
	"strings"
)

// linkMark starts the parameter of a link that carries a command, which tells it from any other invitation's.
const linkMark = "run_"

// linkEncoding has only the characters that Telegram allows in a start parameter.
var linkEncoding = base64.RawURLEncoding

// PrivateLink implements chat.Linker.
func (a *Adapter) PrivateLink(command string) string {
	const longestParameter = 64
	self, parameter := a.known.Load(), linkMark+linkEncoding.EncodeToString([]byte(command))
	if self == nil || len(parameter) > longestParameter {
		return ""
	}
	return "https://t.me/" + self.Username + "?start=" + parameter
}

// linkIn returns the command in the message that following a PrivateLink sends, or "" for any other.
func linkIn(text string) string {
	encoded, linked := strings.CutPrefix(text, "/start "+linkMark)
	command, err := linkEncoding.DecodeString(encoded)
	if !linked || err != nil {
		return ""
	}
	return string(command)
}
