package modules_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/wincount"
	"croupier/bot/internal/games/highcard"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/text"
	"croupier/bot/internal/translation"
	"croupier/games"
	"croupier/internal/markup"
)

// shipped leaves out the example game and feature, which are not translated.
var shipped = slices.Clone(modules.All)

// The examples' source is in the tree, so their English is checked with the rest.
func TestMain(m *testing.M) {
	modules.All = append(modules.All, highcard.Module, wincount.Module)
	m.Run()
}

func messages(t *testing.T, tag string) map[text.Key]string {
	all, err := text.ReadMessages(tag, modules.Get().Words...)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEveryLanguageMatchesTheEnglish(t *testing.T) {
	set, err := module.Assemble(shipped, nil)
	if err != nil {
		t.Fatal(err)
	}
	desk, err := translation.Open("../text", set)
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range desk.EnglishFaults() {
		t.Error(fault)
	}
	for _, lang := range set.Catalog.Languages[1:] {
		report, err := desk.Check(lang.Tag)
		if err != nil {
			t.Fatal(err)
		}
		if !report.Done() {
			t.Errorf("%s. See `make words TAG=%s`:\n%s", report.Summary(), lang.Tag, markup.Clip(report.Work(), 2000))
		}
	}
}

func TestEveryWordCanBeTyped(t *testing.T) {
	all := modules.Get()
	paths := map[string]bool{}
	for _, entry := range entries(all.Commands.Entries) {
		paths[entry.Path] = true
	}
	for _, lang := range all.Catalog.Languages {
		for _, topic := range all.Catalog.Topics() {
			for _, meaning := range lang.Meanings(topic) {
				if topic == "command" && !paths[meaning] {
					t.Errorf("%s: there is no command %s", lang.Tag, meaning)
				}
				checkWords(t, lang, topic, meaning, paths)
			}
		}
	}
}

func checkWords(t *testing.T, lang *text.Language, topic text.Topic, meaning string, paths map[string]bool) {
	all := modules.Get()
	reader := all.Reader.For(lang, lang)
	// Commands under different parents may share a word, and so may the options and the fillers of different commands.
	parent := func(path string) string { return path[:strings.LastIndex(path, ".")+1] }
	isRival := func(other string) bool {
		return other == meaning || topic != "option" && topic != text.FillerTopic && (topic != "command" || parent(other) == parent(meaning))
	}
	for _, word := range lang.Words(topic, meaning) {
		if folded := parse.NewWord(word).Text; folded != word {
			t.Errorf("%s %s: %q would be read as %q", lang.Tag, topic, word, folded)
		}
		if senses := reader.Senses(topic, word, isRival); !slices.Equal(senses, []string{meaning}) {
			t.Errorf("%s %s: %q is listed for %s, and would be read as %v", lang.Tag, topic, word, meaning, senses)
		}
		// The languages that are understood everywhere must also agree with each other.
		if senses := all.Reader.Senses(topic, word, isRival); lang.Everywhere && !slices.Equal(senses, []string{meaning}) {
			t.Errorf("%s %s: %q is listed for %s, and elsewhere would be read as %v", lang.Tag, topic, word, meaning, senses)
		}
		if topic == "command" && word != meaning && paths[word] && isRival(word) {
			t.Errorf("%s: %q is listed for %s, and is another command's own name", lang.Tag, word, meaning)
		}
	}
}

func entries(list []*command.Entry) (all []*command.Entry) {
	for _, entry := range list {
		all = slices.Concat(all, []*command.Entry{entry}, entries(entry.Subs))
	}
	return all
}

func argKeys(list arg.List) (keys []text.Key) {
	for _, spec := range list {
		if spec.Hidden {
			continue
		}
		keys = slices.Concat(keys, []text.Key{spec.SummaryKey()}, argKeys(spec.Members))
		for _, choice := range spec.Choices {
			keys = append(keys, choice.Label)
		}
	}
	return keys
}

// labelKeys are the labels of a form's choices, and of those suggestions that have one.
func labelKeys(list arg.List) (keys []text.Key) {
	for _, spec := range list {
		if spec.Hidden || spec.IsSwitch() {
			continue
		}
		keys = append(keys, labelKeys(spec.Members)...)
		for _, choice := range spec.Choices {
			keys = append(keys, spec.LabelKey(choice))
		}
		for _, value := range spec.Suggested {
			if key := spec.LabelKey(arg.Choice{Value: value}); modules.Get().Catalog.Default().Has(key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// computedKeys are those that the code puts together from its own tables.
func computedKeys() (keys []text.Key) {
	all := modules.Get()
	defaults := all.DefaultSettings()
	for _, section := range all.Sections {
		keys = append(keys, section.Title)
	}
	for _, entry := range entries(all.Commands.Entries) {
		keys = append(keys, entry.Summary())
		if entry.HasPageForm() {
			keys = append(keys, labelKeys(entry.New().Args(command.Env{Settings: defaults, Games: all.Games, InForm: true}))...)
		}
		for _, inShell := range []bool{false, true} {
			if entry.New != nil {
				keys = append(keys, argKeys(entry.New().Args(command.Env{Settings: defaults, Games: all.Games, InShell: inShell}))...)
			}
		}
	}
	for _, field := range defaults.Pages(all.Catalog, all.Games, chat.Place{}).Fields() {
		keys = append(keys, field.Title())
	}
	for _, g := range all.Games {
		info := g.Info()
		for _, move := range info.Moves {
			keys = append(keys, game.MoveKey(move.ID))
		}
		for _, spot := range info.Spots {
			keys = append(keys, game.SpotKey(spot), info.SpotChoices().Listing)
		}
		for _, spot := range info.SideBets {
			keys = append(keys, game.SpotKey(spot))
		}
		for _, strategy := range slices.AppendSeq(slices.Clone(info.Strategies), maps.Values(info.Opponents)) {
			keys = append(keys, game.StrategyKey(strategy))
		}
		for _, mode := range info.Modes {
			keys = append(keys, game.ModeKey(mode))
		}
	}
	for _, reason := range []games.Reason{
		games.BadAmount, games.NoBet, games.NoSeat, games.CardsSeen, games.NothingToDo,
		games.IllegalMove, games.ModeFixed, games.AlreadySeated, games.Closed,
	} {
		keys = append(keys, "refusal."+text.Key(reason))
	}
	return slices.DeleteFunc(keys, func(key text.Key) bool { return key == "" })
}

// inspect visits the syntax of the program under a folder, without its tests.
func inspect(t *testing.T, root string, visit func(path string, node ast.Node)) {
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		for node := range ast.Preorder(file) {
			visit(path, node)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func literal(node ast.Node) string {
	if basic, ok := node.(*ast.BasicLit); ok {
		value, _ := strconv.Unquote(basic.Value)
		return value
	}
	return ""
}

var keyLike = regexp.MustCompile(`^[a-z-]+\.[a-z][a-z0-9.-]*$`)

func TestEveryMessageIsUsedAndNoneIsMissing(t *testing.T) {
	catalog, used := messages(t, text.DefaultTag), computedKeys()
	inspect(t, "../..", func(_ string, node ast.Node) {
		if keyLike.MatchString(literal(node)) && filepath.Ext(literal(node)) != ".toml" {
			used = append(used, text.Key(literal(node)))
		}
		if key, names, ok := spoken(node); ok && !slices.Equal(translation.Needed(key, names), text.Placeholders(catalog[key])) {
			t.Errorf("%s is given %v for %q", key, names, catalog[key])
		}
	})
	for _, key := range used {
		if catalog[key] == "" {
			t.Errorf("%s is missing", key)
		}
	}
	for key := range maps.Keys(catalog) {
		// Each game's own tests name its hands, and what its side bets make.
		isLabel := strings.HasPrefix(string(key), string(game.HandKey(""))) || strings.HasPrefix(string(key), string(game.SideKey("")))
		if !slices.Contains(used, key) && !isLabel {
			t.Errorf("%s is unused", key)
		}
	}
}

func calledName(node ast.Node) (string, *ast.CallExpr) {
	if call, ok := node.(*ast.CallExpr); ok {
		if method, ok := call.Fun.(*ast.SelectorExpr); ok {
			return method.Sel.Name, call
		}
	}
	return "", nil
}

// spoken recognises a call that says a literal key with plainly named arguments, and returns their names.
func spoken(node ast.Node) (key text.Key, names []string, ok bool) {
	name, call := calledName(node)
	if !slices.Contains([]string{"Say", "say", "Receipt", "Refuse"}, name) || len(call.Args) == 0 || literal(call.Args[0]) == "" {
		return "", nil, false
	}
	for _, argument := range call.Args[1:] {
		switch maker, made := calledName(argument); maker {
		case "Var", "Fixed", "Name":
			names = append(names, literal(made.Args[0]))
		case "Count", "Word":
			names = append(names, strings.ToLower(maker))
		default:
			return "", nil, false
		}
	}
	slices.Sort(names)
	return text.Key(literal(call.Args[0])), names, true
}

func TestNoGoFileHoldsAChineseWord(t *testing.T) {
	for _, folder := range []string{"adapters", "bot", "cmd", "config"} {
		inspect(t, "../../../"+folder, func(path string, node ast.Node) {
			if strings.ContainsFunc(literal(node), func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
				t.Errorf("%s has %q", path, literal(node))
			}
		})
	}
}

// The linter keeps the machinery from importing a game. This keeps it from spelling one's name.
func TestOnlyAGamesOwnFolderNamesIt(t *testing.T) {
	inspect(t, "../..", func(path string, node ast.Node) {
		for _, id := range modules.Get().Games.IDs() {
			mayName := []string{string(id), "modules", "migrate"}
			folders := strings.Split(filepath.ToSlash(path), "/")
			if strings.Contains(literal(node), string(id)) && !slices.ContainsFunc(folders, func(f string) bool { return slices.Contains(mayName, f) }) {
				t.Errorf("%s has %q", path, literal(node))
			}
		}
	})
}
