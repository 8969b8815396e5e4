// Package translation keeps each language in step with the English. It serves `make words` and the tests, and is no part
// of the bot.
package translation

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/language"

	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
)

const (
	messagesFile = "messages.toml"
	inputFile    = "input.toml"
)

// Desk has the English, and the folders of the other languages.
type Desk struct {
	// root is the folder of the package text.
	root    string
	set     *module.Set
	english []entry
}

// Open reads the modules' English. The other languages are under "words" in the root.
func Open(root string, set *module.Set) (*Desk, error) {
	d := &Desk{root: root, set: set}
	for _, source := range set.Words {
		file, err := fs.ReadFile(source, path.Join("words", text.DefaultTag, messagesFile))
		if err != nil {
			return nil, err
		}
		entries, _, err := splitEntries(string(file))
		if err != nil {
			return nil, fmt.Errorf("%s/%s: %w", text.DefaultTag, messagesFile, err)
		}
		d.english = append(d.english, entries...)
	}
	return d, nil
}

// Tags returns every language that has a folder, but for English.
func (d *Desk) Tags() (tags []string, err error) {
	folders, err := os.ReadDir(filepath.Join(d.root, "words"))
	for _, folder := range folders {
		if folder.IsDir() && folder.Name() != text.DefaultTag {
			tags = append(tags, folder.Name())
		}
	}
	return tags, err
}

func (d *Desk) folder(tag string) string { return filepath.Join(d.root, "words", tag) }

func (d *Desk) path(tag, file string) string { return filepath.Join(d.folder(tag), file) }

var tagLike = regexp.MustCompile(`^[a-z]{2,3}(-[a-z0-9]{2,8})*$`)

// readTag returns the folder's name for a tag such as "fr" or "pt_BR".
func readTag(typed string) (string, error) {
	tag := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(typed)), "_", "-")
	if _, err := language.Parse(tag); err != nil || !tagLike.MatchString(tag) {
		return "", fmt.Errorf("%q is not a language's tag, such as fr or pt-br", typed)
	}
	if tag == text.DefaultTag {
		return "", errors.New("the others are translated from English, which is in each module's words/en")
	}
	return tag, nil
}

const firstMessages = `# A word that agrees with a figure is written {{.count|form|form}}, with the forms that go with: %s.
# Keep a glossary here for the next translator.
`

const firstInput = `# The locales, as Discord, Telegram and LANG name them, that start in this language.
locales = [%q]

# The words that its speakers type go under [words.TOPIC]. Each module's words/en/input.toml explains its topics.
`

func (d *Desk) start(tag string) error {
	if err := os.Mkdir(d.folder(tag), 0o755); err != nil {
		return err
	}
	return errors.Join(
		d.write(tag, messagesFile, fmt.Sprintf(firstMessages, strings.Join(text.FormSamples(tag), " | "))),
		d.write(tag, inputFile, fmt.Sprintf(firstInput, language.Make(tag))),
	)
}

func (d *Desk) write(tag, file, content string) error {
	return os.WriteFile(d.path(tag, file), []byte(content), 0o644)
}

// accept records that a language's messages say what the English does now, and drops those that English no longer has.
func (d *Desk) accept(tag string) error {
	entries, tail, err := d.readEntries(tag)
	if err != nil {
		return err
	}
	english := messagesOf(d.english)
	var kept strings.Builder
	sums := record{}
	for _, e := range entries {
		// The comments above a message may be a heading for those after it.
		kept.WriteString(e.above)
		if english[e.key] == "" {
			continue
		}
		kept.WriteString(e.written)
		if e.message != "" {
			sums[e.key] = sum(english[e.key])
		}
	}
	return errors.Join(d.write(tag, messagesFile, kept.String()+tail), d.write(tag, recordFile, sums.String()))
}
