package fake

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"
)

// telegramForm is what a message has beyond the words and labels that a client shows.
type telegramForm struct {
	html       string
	keys       []telegramKey
	countdowns []time.Time
}

type telegramKey struct {
	Text  string `json:"text"`
	Data  string `json:"callback_data"`
	URL   string `json:"url"`
	Style string `json:"style"`
}

func (f telegramForm) same(other telegramForm) bool {
	return f.html == other.html && slices.Equal(f.keys, other.keys)
}

func (f telegramForm) withoutKeys() telegramForm {
	f.keys = nil
	return f
}

// Styles returns the style of each of a message's buttons, which is empty for a plain one.
func (t *Telegram) Styles(messageID int64) []string {
	defer t.lock()()
	var styles []string
	for _, key := range t.forms[messageID].keys {
		styles = append(styles, key.Style)
	}
	return styles
}

// Countdowns returns the times that a message counts down to.
func (t *Telegram) Countdowns(messageID int64) []time.Time {
	return locked(&t.world, func() []time.Time { return t.forms[messageID].countdowns })
}

// telegramContent is the text or the photo of a request, wherever its method puts them.
type telegramContent struct {
	html, parseMode string
	picture         []byte
}

func readTelegramMessage(method string, r *http.Request) (Message, telegramForm, error) {
	content, err := readContent(method, r)
	if err != nil {
		return Message{}, telegramForm{}, err
	}
	text, countdowns, err := readHTML(content.html)
	if err != nil {
		return Message{}, telegramForm{}, fmt.Errorf("can't parse entities in %q: %w", content.html, err)
	}
	keys, err := readKeys(r.FormValue("reply_markup"))
	message := Message{ID: number(r, "message_id"), Text: text, Picture: content.picture, Pings: readPings(content.html)}
	message.Rings = r.FormValue("disable_notification") != "true"
	for _, key := range keys {
		message.Buttons = append(message.Buttons, Button{Label: key.Text, Data: key.Data, URL: key.URL})
	}
	switch {
	case content.parseMode != "HTML":
		err = errors.New("the parse mode is not HTML")
	case strings.HasPrefix(method, "edit") != (message.ID != 0):
		err = fmt.Errorf("%s was given the message id %d", method, message.ID)
	case content.picture == nil && text == "":
		err = errors.New("message text is empty")
	case content.picture != nil && units(text) > 1024:
		err = errors.New("message caption is too long")
	case units(text) > 4096:
		err = errors.New("message is too long")
	}
	return message, telegramForm{html: content.html, keys: keys, countdowns: countdowns}, err
}

func readContent(method string, r *http.Request) (telegramContent, error) {
	switch method {
	case "sendPhoto":
		picture, err := readUpload(r, "photo")
		return telegramContent{html: r.FormValue("caption"), parseMode: r.FormValue("parse_mode"), picture: picture}, err
	case "editMessageMedia":
		return readMedia(r)
	default:
		return telegramContent{html: r.FormValue("text"), parseMode: r.FormValue("parse_mode")}, nil
	}
}

// readMedia takes the caption from the media alone, so an edit that has none there loses the old one.
func readMedia(r *http.Request) (telegramContent, error) {
	var media struct {
		Type      string `json:"type"`
		Media     string `json:"media"`
		Caption   string `json:"caption"`
		ParseMode string `json:"parse_mode"`
	}
	err := json.Unmarshal([]byte(r.FormValue("media")), &media)
	name, attached := strings.CutPrefix(media.Media, "attach://")
	if err != nil || media.Type != "photo" || !attached {
		return telegramContent{}, fmt.Errorf("can't parse InputMedia: %q", r.FormValue("media"))
	}
	picture, err := readUpload(r, name)
	return telegramContent{html: media.Caption, parseMode: media.ParseMode, picture: picture}, err
}

func readUpload(r *http.Request, name string) ([]byte, error) {
	file, header, err := r.FormFile(name)
	if err != nil {
		return nil, fmt.Errorf("there is no photo in the request: %w", err)
	}
	defer file.Close()
	if header.Size == 0 {
		return nil, errors.New("file must be non-empty")
	}
	return io.ReadAll(file)
}

func readKeys(markup string) ([]telegramKey, error) {
	if markup == "" {
		return nil, nil
	}
	var keyboard struct {
		Rows [][]telegramKey `json:"inline_keyboard"`
	}
	if err := json.Unmarshal([]byte(markup), &keyboard); err != nil {
		return nil, err
	}
	keys := slices.Concat(keyboard.Rows...)
	for _, key := range keys {
		if (key.Data == "") == (key.URL == "") || len(key.Data) > 64 {
			return nil, fmt.Errorf("BUTTON_DATA_INVALID: %q", key.Data)
		}
		if _, start, found := strings.Cut(key.URL, "?startapp="); found && !startParameter.MatchString(start) {
			return nil, fmt.Errorf("BUTTON_URL_INVALID: %q", key.URL)
		}
		if !slices.Contains([]string{"", "primary", "success", "danger"}, key.Style) {
			return nil, fmt.Errorf("invalid button style %q", key.Style)
		}
	}
	return keys, nil
}
