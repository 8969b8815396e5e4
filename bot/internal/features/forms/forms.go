// Package forms shows commands as forms on the live page, and lists those that work out odds. It is made from the
// commands' own declarations, and names none of them.
package forms

import (
	"embed"
	"encoding/json"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

//go:embed words
var words embed.FS

const name = "form"

// Module is /form.
var Module = module.Module{
	Words: words,
	Commands: []command.Spec{
		{Name: name, Section: command.TablesSection, Private: true, Open: command.Always, Form: command.NoForm, New: command.New[ask]},
	},
}

// ask answers with a command's form, or with the odds room if it names none.
type ask struct {
	path parse.Word
	// game, if given, is what the form opens on, in place of its example.
	game parse.Word
}

func (a *ask) Args(command.Env) arg.List {
	return arg.List{arg.Text("command", &a.path).At(arg.Rest), arg.Text("game", &a.game).Hide()}
}

func (a *ask) Run(c *command.Call) (command.Outcome, error) {
	switch {
	case !c.Request.Live:
		// A chat has no such forms, and its help lists the same arguments.
		return command.Outcome{Instead: "help " + a.path.Text}, nil
	case a.path.Text == "":
		return show(c, block{Words: c.Lang().Say("form.room")}, block{Kind: scene.Directory, Groups: room(c)}), nil
	}
	entry := find(c.Commands, a.path.Text)
	switch {
	case entry != nil && entry.View == command.Opens && !entry.HasPageForm():
		// Named alone it stakes nothing, and leads to a table whose controls are priced.
		return command.Outcome{Instead: entry.Line()}, nil
	case entry == nil, !entry.HasPageForm():
		return command.Outcome{}, text.Refuse("form.none")
	}
	example := []chat.Filled{{Name: "game", Value: a.game.Text}}
	if a.game.Text == "" {
		example = c.ExampleFields(entry, formEnv(c))
	}
	made := formOf(c, entry, example)
	// With nothing to fill in, a form would only be a button that hides its price.
	if len(made.Fields) == 0 {
		return command.Outcome{}, text.Refuse("form.none")
	}
	heading := block{Words: titleOf(c, entry), Aside: summary(c, entry)}
	return show(c, heading, block{Kind: scene.Form, Words: heading.Aside, Form: made}), nil
}

// titleOf names a form. Outside the room a subcommand's own name, such as "start", says too little.
func titleOf(c *command.Call, entry *command.Entry) string {
	if entry.Parent != "" && !inRoom(entry) {
		entry = command.Find(c.Commands.Entries, entry.Parent)
	}
	return capitalised(entry.Title(c.Lang()))
}

// find returns the command that a path such as "odds streak" would run, or nil.
func find(commands *command.Table, path string) *command.Entry {
	found := &command.Entry{Subs: commands.Entries}
	for word := range strings.FieldsSeq(path) {
		if found = command.Find(found.Subs, word); found == nil {
			return nil
		}
	}
	for _, sub := range found.Subs {
		if sub.Default {
			return sub
		}
	}
	return found
}

// block stands in for a scene.Block, which is also stored and so does not carry what only a form needs.
type block struct {
	Kind   scene.Kind `json:"kind"`
	Words  string     `json:"words,omitempty"`
	Aside  string     `json:"aside,omitempty"`
	Form   *form      `json:"form,omitempty"`
	Groups []group    `json:"groups,omitempty"`
}

func show(c *command.Call, heading, body block) command.Outcome {
	heading.Kind = scene.Heading
	answer := c.Answer(heading.Words)
	answer.Reply.Blocks, _ = json.Marshal([]block{heading, body}) // Blocks always encode.
	return answer
}
