package translation

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"croupier/bot/internal/text"
)

// entry is one message, as it stands in its file.
type entry struct {
	key     text.Key
	message string
	// above has the comments and blank lines before it, and written has its own lines.
	above, written string
}

func messagesOf(entries []entry) map[text.Key]string {
	messages := make(map[text.Key]string, len(entries))
	for _, e := range entries {
		messages[e.key] = e.message
	}
	return messages
}

func (d *Desk) readEntries(tag string) (entries []entry, tail string, err error) {
	file, err := os.ReadFile(d.path(tag, messagesFile))
	if err != nil {
		return nil, "", err
	}
	if entries, tail, err = splitEntries(string(file)); err != nil {
		return nil, "", fmt.Errorf("%s: %w", d.path(tag, messagesFile), err)
	}
	return entries, tail, nil
}

// splitEntries cuts a messages.toml into its entries and whatever follows the last, and loses no byte.
func splitEntries(file string) (entries []entry, tail string, err error) {
	if _, err := decode(file); err != nil {
		return nil, "", err
	}
	var next entry
	for line := range strings.Lines(file) {
		next.written += line
		// The file is sound, so an error means that the message goes on in the next line.
		found, err := decode(next.written)
		if err == nil && len(found) == 0 {
			next = entry{above: next.above + next.written}
		}
		for next.key, next.message = range found {
			entries = append(entries, next)
			next = entry{}
		}
	}
	return entries, next.above + next.written, nil
}

func decode(written string) (map[text.Key]string, error) {
	var messages map[text.Key]string
	err := toml.Unmarshal([]byte(written), &messages)
	if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := placed.Position()
		return nil, fmt.Errorf("line %d: %w", line, err)
	}
	if err != nil {
		return nil, err
	}
	return messages, nil
}
