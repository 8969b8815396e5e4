package fake

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The flags of a message.
const (
	ephemeralFlag  = 1 << 6
	silentFlag     = 1 << 12
	componentsFlag = 1 << 15
)

// discordBody is a message, or an interaction response that holds one.
type discordBody struct {
	Type  int
	Data  *discordBody
	Flags int
	Nonce string
	// Content and Embeds are raw, since an edit that leaves one out keeps what was there.
	Content, Embeds json.RawMessage
	Components      []component
	Attachments     []struct{ Filename string }
	Mentions        struct{ Parse, Users []string } `json:"allowed_mentions"`
	Choices         []slashChoice

	picture  []byte
	filename string
}

// source is what Discord keeps of a message beyond what a client shows.
type source struct {
	markdown string
	// classic marks a message with content and no Components V2.
	classic bool
	// menus holds the id of the menu that each value is in.
	menus map[string]string
}

func readDiscordBody(r *http.Request, raw []byte) (*discordBody, error) {
	var body discordBody
	err := json.Unmarshal(raw, &body)
	if file, header, missing := r.FormFile("files[0]"); missing == nil && err == nil {
		message := cmp.Or(body.Data, &body)
		message.filename = header.Filename
		message.picture, err = io.ReadAll(file)
	}
	return &body, err
}

// compose returns what a message becomes when it is given a body. It keeps the target's id, room and privacy.
func (d *Discord) compose(target Message, body *discordBody) (Message, source, error) {
	laid := layout{menus: map[string]string{}}
	if err := errors.Join(body.check(), d.checkEdit(target.ID, body), laid.read(body)); err != nil {
		return Message{}, source{}, err
	}
	message := Message{ID: target.ID, Room: target.Room, Private: target.Private, Buttons: laid.buttons}
	message.Rings = !message.Private && body.Flags&silentFlag == 0
	if laid.showsFile {
		message.Picture = body.picture
	}
	from := source{markdown: strings.Join(laid.texts, "\n"), menus: laid.menus}
	err := message.setMarkdown(from.markdown, d.now())
	message.Pings = slices.DeleteFunc(message.Pings, func(id int64) bool {
		return !slices.Contains(body.Mentions.Users, strconv.FormatInt(id, 10))
	})
	return message, from, err
}

func isBlank(field json.RawMessage) bool {
	return field == nil || string(field) == "null" || string(field) == "[]"
}

func (b *discordBody) check() error {
	switch {
	case b.Flags&componentsFlag == 0:
		return errors.New("the message lacks the flag of Components V2")
	case !isBlank(b.Content) || !isBlank(b.Embeds):
		return errors.New("a Components V2 message has content or embeds")
	case b.Mentions.Parse == nil || len(b.Mentions.Parse) > 0:
		return errors.New("mentions are allowed")
	case len(b.Mentions.Users) > 100:
		return errors.New("more than 100 users may be mentioned")
	case len(b.Nonce) > 25:
		return errors.New("the nonce is too long")
	case b.picture == nil && len(b.Attachments) > 0,
		b.picture != nil && (len(b.Attachments) != 1 || b.Attachments[0].Filename != b.filename):
		return errors.New("the attachments do not match the files")
	default:
		return nil
	}
}

// checkEdit looks for what an edit would keep of the old message by leaving a field out.
func (d *Discord) checkEdit(id int64, body *discordBody) error {
	switch old := d.find(id); {
	case old == nil:
		return nil
	case body.Flags&silentFlag != 0:
		return errors.New("an edit has a flag that only a new message can be given")
	case d.sources[id].classic && (body.Content == nil || body.Embeds == nil):
		return errors.New("an edit to Components V2 does not clear the content and the embeds")
	case old.Picture != nil && body.Attachments == nil:
		return errors.New("an edit keeps the old file")
	default:
		return nil
	}
}

// markdown matches an escape, code, a countdown, a mention, bold marks, and then anything else that Discord would act on.
var markdown = regexp.MustCompile("(?s)\\\\[[:punct:]]|```\n.*?\n```|`[^`]+`|<t:\\d+:R>|<[@#]\\d+>|\\*\\*|[*_~|`<]|@everyone|@here")

// setMarkdown sets the text as a client would show it at a time.
func (m *Message) setMarkdown(text string, now time.Time) (err error) {
	m.Text = strings.TrimSpace(markdown.ReplaceAllStringFunc(text, func(found string) string {
		switch {
		case found[0] == '\\':
			return found[1:]
		case len(found) > 2 && found[0] == '`':
			return strings.Trim(found, "`\n")
		case strings.HasPrefix(found, "<t:"):
			deadline, _ := strconv.ParseInt(strings.Trim(found, "<t:R>"), 10, 64)
			m.Deadlines = append(m.Deadlines, deadline)
			left := max(time.Unix(deadline, 0).Sub(now), 0)
			return fmt.Sprintf("in %.0f s", math.Ceil(left.Seconds()))
		case strings.HasPrefix(found, "<@"):
			id, _ := strconv.ParseInt(strings.Trim(found, "<@>"), 10, 64)
			m.Pings = append(m.Pings, id)
			return "@" + strconv.FormatInt(id, 10)
		case strings.HasPrefix(found, "<#"):
			return "#channel-" + strings.Trim(found, "<#>")
		case found != "**":
			err = fmt.Errorf("%q is not escaped in %q", found, text)
		}
		return ""
	}))
	return err
}

// describeMessage gives a message's id, flags and words, as an interaction or the API does.
func (d *Discord) describeMessage(message Message) object {
	from := d.sources[message.ID]
	described := object{"id": fmt.Sprint(message.ID), "content": from.markdown}
	flags := 0
	if message.Private {
		flags |= ephemeralFlag
	}
	if !from.classic {
		flags |= componentsFlag
		text := object{"type": textType, "content": from.markdown}
		described["content"] = ""
		described["components"] = []object{{"type": containerType, "components": []object{text}}}
	}
	described["flags"] = flags
	return described
}
