package forms

import (
	"slices"
	"unicode"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// group is some of the room's commands, under a heading.
type group struct {
	Title string `json:"title"`
	Tiles []tile `json:"tiles"`
}

// tile opens a form.
type tile struct {
	chat.Button
	Summary string `json:"summary"`
	// line is the command whose form it opens.
	line string
}

// inRoom leaves out the commands of the tables' section, which check a deal and have no example that works.
func inRoom(entry *command.Entry) bool {
	return entry.OnlyWorksOut() && entry.Section != command.TablesSection && entry.HasPageForm()
}

// commonQuestions are the commands that ordinary players come for. Four fit the first screen of a phone.
var commonQuestions = []string{"odds system", "odds session", "odds streak", "hint"}

// room lists the common questions, then the other commands that stand alone, and then each parent's.
func room(c *command.Call) []group {
	lang := c.Lang()
	isCoach := func(entry *command.Entry) bool { return entry.Section == command.CoachSection }
	isOther := func(entry *command.Entry) bool { return !isCoach(entry) }
	all := c.Commands.Entries
	coachFirst := slices.Concat(slices.DeleteFunc(slices.Clone(all), isOther), slices.DeleteFunc(slices.Clone(all), isCoach))
	groups := []group{{Title: lang.Say("form.room-hands"), Tiles: tiles(c, coachFirst)}}
	for _, parent := range all {
		groups = append(groups, group{Title: lang.Say(parent.Summary()), Tiles: tiles(c, parent.Subs)})
	}
	groups = commonFirst(lang, groups)
	return slices.DeleteFunc(groups, func(g group) bool { return len(g.Tiles) == 0 })
}

// commonFirst moves the tiles of the common questions into a group of their own, at the top.
func commonFirst(lang *text.Language, groups []group) []group {
	common := group{Title: lang.Say("form.room-common")}
	for _, line := range commonQuestions {
		for from, each := range groups {
			if at := slices.IndexFunc(each.Tiles, func(t tile) bool { return t.line == line }); at >= 0 {
				common.Tiles = append(common.Tiles, each.Tiles[at])
				groups[from].Tiles = slices.Delete(each.Tiles, at, at+1)
			}
		}
	}
	return slices.Insert(groups, 0, common)
}

func tiles(c *command.Call, entries []*command.Entry) (made []tile) {
	for _, entry := range entries {
		if inRoom(entry) {
			link := game.Link(titleOf(c, entry), name+" "+entry.Line())
			made = append(made, tile{Button: link, Summary: summary(c, entry), line: entry.Line()})
		}
	}
	return made
}

// summary says what a command's form does. A bet's form takes no stake, so its first field says that instead.
func summary(c *command.Call, entry *command.Entry) string {
	key := entry.Summary()
	if entry.Play == command.Bet {
		key = declared(c, entry)[0].SummaryKey()
	}
	return plain(c.Lang(), key)
}

func formEnv(c *command.Call) command.Env {
	env := c.Env
	env.InForm = true
	return env
}

func declared(c *command.Call, entry *command.Entry) arg.List { return entry.New().Args(formEnv(c)) }

func plain(lang *text.Language, key text.Key) string { return markup.Strip(lang.Say(key)) }

func capitalised(word string) string {
	letters := []rune(word)
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}
