package translation

import (
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/text"
)

// wordless returns a line for each topic, with the meanings that a language has no word for.
func (d *Desk) wordless(tag string) (lines []string, err error) {
	catalog, err := text.NewCatalog(append([]fs.FS{os.DirFS(d.root)}, d.set.Words[1:]...)...)
	if err != nil {
		return nil, err
	}
	// English lists no word for a meaning that is its own name, so the other languages' meanings count too.
	english := catalog.NewLexicon(catalog.Default(), catalog.Default())
	meanings := map[text.Topic][]string{}
	for _, topic := range catalog.Topics() {
		meanings[topic] = english.Vocabulary(topic).Meanings()
	}
	addCommands(meanings, "", d.set.Commands.Menu(d.set.Catalog.Default(), false).Commands)

	lang := catalog.Language(tag)
	for _, topic := range slices.Sorted(maps.Keys(meanings)) {
		lacking := slices.DeleteFunc(meanings[topic], func(meaning string) bool { return len(lang.Words(topic, meaning)) > 0 })
		if slices.Sort(lacking); len(lacking) > 0 {
			lines = append(lines, "[words."+string(topic)+"] "+strings.Join(slices.Compact(lacking), ", "))
		}
	}
	return lines, nil
}

func addCommands(meanings map[text.Topic][]string, parent string, commands []chat.Command) {
	for _, command := range commands {
		meanings["command"] = append(meanings["command"], parent+command.Name)
		addOptions(meanings, command.Options)
		addCommands(meanings, parent+command.Name+".", command.Subcommands)
	}
}

func addOptions(meanings map[text.Topic][]string, options []chat.Option) {
	for _, option := range options {
		meanings["option"] = append(meanings["option"], option.Name)
		addOptions(meanings, option.Members)
	}
}
