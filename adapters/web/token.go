package web

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	"croupier/bot/chat"
	"croupier/internal/markup"
)

const (
	linkLife    = 10 * time.Minute
	sessionLife = 12 * time.Hour
	// renewalLife is how long after a personal link its sessions may go on.
	renewalLife = 7 * 24 * time.Hour
	// signatureSize is half of SHA-256's, since both platforms cap a link at 512 characters.
	signatureSize = 16
)

// purpose is signed with a token, so that one kind cannot be used as another.
type purpose string

const (
	forChannel purpose = "channel"
	forInvite  purpose = "invite"
	forLink    purpose = "link"
	forProbe   purpose = "probe"
	forRenewal purpose = "renewal"
	forSession purpose = "session"
)

// tokenEncoding has only the characters that Telegram allows in startapp.
var tokenEncoding = base64.RawURLEncoding.Strict()

// pass is what a token says.
type pass struct {
	chat.Viewer
	issued time.Time
}

func (p pass) outlived(life time.Duration, now time.Time) bool { return now.Sub(p.issued) >= life }

// person names the holder across all their communities.
func (p pass) person() string { return p.Place.Platform() + ":" + p.User.ID }

// texts lists the fields that a token holds as they are, in its order.
func (p *pass) texts() []*string {
	return []*string{
		&p.Place.Community, &p.Place.Chat, &p.Place.Topic, &p.Parent,
		&p.User.ID, &p.User.Name, &p.User.Handle, &p.Locale,
	}
}

// encode writes one field to a line: the time, whether the chat is private, and then the texts.
// JSON would not fit a long name into a link.
func (p pass) encode() []byte {
	lines := []string{strconv.FormatInt(p.issued.UnixMilli(), 36), strconv.FormatBool(p.Private)}
	for _, text := range p.texts() {
		lines = append(lines, markup.Clean(*text))
	}
	return []byte(strings.Join(lines, "\n"))
}

func decodePass(encoded []byte) (p pass, ok bool) {
	lines := strings.Split(string(encoded), "\n")
	texts := p.texts()
	if len(lines) != 2+len(texts) {
		return pass{}, false
	}
	issued, err := strconv.ParseInt(lines[0], 36, 64)
	p.issued = time.UnixMilli(issued)
	p.Private = lines[1] == "true"
	for at, text := range texts {
		*text = lines[2+at]
	}
	return p, err == nil
}

// keyring holds a signing key for each platform.
type keyring map[string][]byte

func (k keyring) add(platform, secret string) {
	if secret != "" {
		k[platform] = hmacOf([]byte(secret), []byte("croupier live table on "+platform))
	}
}

func hmacOf(key, message []byte) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write(message)
	return mac.Sum(nil)
}

func signature(key []byte, use purpose, body []byte) []byte {
	return hmacOf(key, append([]byte(use+"\n"), body...))[:signatureSize]
}

func (k keyring) sign(use purpose, p pass) string {
	body := p.encode()
	signed := signature(k[p.Place.Platform()], use, body)
	return tokenEncoding.EncodeToString(append(signed, body...))
}

// read returns what a token says, if it was signed for this use by the key of the platform that it names.
func (k keyring) read(use purpose, token string) (pass, error) {
	raw, err := tokenEncoding.DecodeString(token)
	if err != nil || len(raw) < signatureSize {
		return pass{}, errBadLink
	}
	signed, body := raw[:signatureSize], raw[signatureSize:]
	p, ok := decodePass(body)
	key := k[p.Place.Platform()]
	if !ok || key == nil || !hmac.Equal(signed, signature(key, use, body)) {
		return pass{}, errBadLink
	}
	return p, nil
}
