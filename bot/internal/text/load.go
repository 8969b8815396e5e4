package text

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
)

// inputFile is the content of an input.toml.
type inputFile struct {
	Locales  []string
	Words    map[Topic]map[string][]string
	Examples map[string][]Example
}

func readLanguage(tag string, sources []fs.FS) (*Language, error) {
	l := &Language{Tag: tag, words: map[Topic]map[string][]string{}, examples: map[string][]Example{}}
	files, err := readEach(sources, tag+"/input.toml")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		var input inputFile
		err := toml.NewDecoder(bytes.NewReader(file)).DisallowUnknownFields().Decode(&input)
		if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
			return nil, fmt.Errorf("%s/input.toml: %s means nothing", tag, strings.Join(unknown.Errors[0].Key(), "."))
		}
		if err != nil {
			return nil, fmt.Errorf("%s/input.toml: %w", tag, err)
		}
		l.add(input)
	}
	l.messages = sync.OnceValue(func() *messages {
		all, err := loadMessages(tag, sources)
		if err != nil {
			// The files are built into the program, and its tests read them all.
			panic(err)
		}
		return all
	})
	return l, nil
}

// add merges one source's input.toml into the language.
func (l *Language) add(input inputFile) {
	l.Locales = append(l.Locales, input.Locales...)
	for topic, meanings := range input.Words {
		if l.words[topic] == nil {
			l.words[topic] = map[string][]string{}
		}
		for meaning, words := range meanings {
			l.words[topic][meaning] = append(l.words[topic][meaning], words...)
		}
	}
	for path, examples := range input.Examples {
		l.examples[path] = append(l.examples[path], examples...)
	}
}

// ReadMessages returns a language's messages as they are written.
func ReadMessages(tag string, sources ...fs.FS) ([]*i18n.Message, error) {
	path := tag + "/messages.toml"
	files, err := readEach(sources, path)
	if err != nil {
		return nil, err
	}
	var messages []*i18n.Message
	for _, file := range files {
		parsed, err := i18n.ParseMessageFileBytes(file, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		messages = append(messages, parsed.Messages...)
	}
	return messages, nil
}

// wordsFolder is where a source keeps its languages.
const wordsFolder = "words/"

// readEach returns a language's file from each source that has one.
func readEach(sources []fs.FS, name string) ([][]byte, error) {
	var files [][]byte
	for _, source := range sources {
		file, err := fs.ReadFile(source, wordsFolder+name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}
