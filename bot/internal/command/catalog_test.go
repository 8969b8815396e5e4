package command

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

	"croupier/bot/chat"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/niuniu"
)

var verb = regexp.MustCompile(`%%|%(?:\[(\d)\])?[+.\d]*([a-z])`)

// argumentsOf returns the verb of each argument that an entry takes.
func argumentsOf(entry string) string {
	verbs := map[int]string{}
	for form := range strings.SplitSeq(entry, " || ") {
		next := 1
		for _, match := range verb.FindAllStringSubmatch(form, -1) {
			if match[1] != "" {
				next, _ = strconv.Atoi(match[1])
			}
			if match[2] != "" {
				verbs[next], next = match[2], next+1
			}
		}
	}
	all := ""
	for _, at := range slices.Sorted(maps.Keys(verbs)) {
		all += verbs[at]
	}
	return all
}

func TestCatalogsMatch(t *testing.T) {
	english, chinese := text.Catalog(text.English), text.Catalog(text.Chinese)
	for key := range maps.Keys(english) {
		if chinese[key] == "" || argumentsOf(english[key]) != argumentsOf(chinese[key]) {
			t.Errorf("%s: %q against %q", key, english[key], chinese[key])
		}
		for _, entry := range []string{english[key], chinese[key]} {
			if strings.Count(entry, "**")%2+strings.Count(entry, "`")%2 > 0 || strings.Contains(verb.ReplaceAllString(entry, ""), "%") {
				t.Errorf("%s has an unmatched mark: %q", key, entry)
			}
		}
	}
	if len(english) != len(chinese) {
		t.Errorf("%d English entries and %d Chinese", len(english), len(chinese))
	}
}

// computedKeys are those that the code puts together from its own tables.
func computedKeys() []text.Key {
	var keys []text.Key
	var visit func([]*command)
	visit = func(list []*command) {
		for _, c := range list {
			if keys = append(keys, c.summaryKey()); len(c.options) > 0 {
				keys = append(keys, c.usageKey())
			}
			for _, o := range c.options {
				keys = append(keys, o.summaryKey())
				for _, choice := range o.choices {
					keys = append(keys, choice.label)
				}
			}
			visit(c.subs)
		}
	}
	visit(commands)
	for _, field := range new(settings.Default()).Fields(chat.Place{}) {
		keys = append(keys, field.Title(), groupKey(field.Group()))
	}
	for _, move := range []games.Move{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender, blackjack.Insure, blackjack.Decline, niuniu.Bid, niuniu.Raise} {
		keys = append(keys, view.MoveKey(move))
	}
	for _, spot := range baccarat.Spots() {
		keys = append(keys, view.SpotKey(spot))
	}
	for _, label := range []string{blackjack.LabelNatural, blackjack.LabelBust, blackjack.LabelSurrendered, blackjack.LabelTimedOut, niuniu.LabelFourBomb} {
		keys = append(keys, view.HandKey(label))
	}
	for class := range niuniu.FiveSmall + 1 {
		keys = append(keys, view.HandKey(class.String()))
	}
	for _, reason := range []games.Reason{games.BadAmount, games.NoBet, games.NoSeat, games.CardsSeen, games.NothingToDo, games.IllegalMove, games.ModeFixed, games.AlreadySeated, games.Closed} {
		keys = append(keys, "refusal."+text.Key(reason))
	}
	return slices.DeleteFunc(keys, func(key text.Key) bool { return key == "" })
}

var keyLike = regexp.MustCompile(`^"[a-z-]+\.[a-z][a-z0-9.-]*"$`)

func TestEveryTextIsUsedAndNoneIsMissing(t *testing.T) {
	catalog, used := text.Catalog(text.English), computedKeys()
	inspect := func(node ast.Node) bool {
		if literal, ok := node.(*ast.BasicLit); ok && keyLike.MatchString(literal.Value) {
			used = append(used, text.Key(strings.Trim(literal.Value, `"`)))
		}
		if key, arguments, ok := spokenKey(node); ok && len(argumentsOf(catalog[key])) != arguments {
			t.Errorf("%s is given %d arguments for %q", key, arguments, catalog[key])
		}
		return true
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err == nil {
			ast.Inspect(file, inspect)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range used {
		// A setting's own key looks like a catalog key.
		if catalog[key] == "" && catalog["setting."+key] == "" {
			t.Errorf("%s is missing", key)
		}
	}
	for key := range catalog {
		if !slices.Contains(used, key) {
			t.Errorf("%s is unused", key)
		}
	}
}

// spokenKey recognises a call that formats a literal key, and counts the arguments after it.
func spokenKey(node ast.Node) (key text.Key, arguments int, ok bool) {
	call, _ := node.(*ast.CallExpr)
	if call == nil || len(call.Args) == 0 {
		return "", 0, false
	}
	method, _ := call.Fun.(*ast.SelectorExpr)
	literal, _ := call.Args[0].(*ast.BasicLit)
	if method == nil || literal == nil || !slices.Contains([]string{"Say", "say", "receipt", "Refuse"}, method.Sel.Name) {
		return "", 0, false
	}
	return text.Key(strings.Trim(literal.Value, `"`)), len(call.Args) - 1, true
}
