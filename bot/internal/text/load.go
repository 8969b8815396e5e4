package text

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// inputFile is the content of an input.toml.
type inputFile struct {
	Locales    []string
	Everywhere bool
	Words      map[Topic]map[string][]string
	Examples   map[string][]Example
}

func readLanguage(tag string, sources []fs.FS) (*Language, error) {
	l := &Language{Tag: tag, Everywhere: tag == DefaultTag, words: map[Topic]map[string][]string{}, examples: map[string][]Example{}}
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
	l.spellings = map[Topic]func() spellings{}
	for topic := range l.words {
		l.spellings[topic] = sync.OnceValue(func() spellings { return l.indexSpellings(topic) })
	}
	l.plurals = sync.OnceValue(func() plurals { return newPlurals(tag) })
	l.separators = sync.OnceValue(func() Separators { return findSeparators(tag) })
	l.messages = sync.OnceValue(func() map[Key]template {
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
	l.Everywhere = l.Everywhere || input.Everywhere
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
