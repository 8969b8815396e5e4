package people

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// Run is a command about one person, who is named, picked on a form or replied to.
type Run func(*command.Call, chat.User) (command.Outcome, error)

// About is for Spec.New, when the person must be given and be able to have a wallet.
func About(run Run) func() command.Handler {
	return func() command.Handler { return &onePerson{run: run, required: true} }
}

// AboutOrAsker is About for a command that is otherwise about the asker.
func AboutOrAsker(run Run) func() command.Handler {
	return func() command.Handler { return &onePerson{run: run} }
}

type onePerson struct {
	run           Run
	required      bool
	picked, typed parse.Word
}

func (p *onePerson) Args(command.Env) arg.List {
	picker := pickerArg("player", &p.picked)
	if p.required {
		return arg.List{picker.Explained("option.who").Require(nil), wordsArg(&p.typed)}
	}
	return arg.List{picker.Explained("option.whose"), wordsArg(&p.typed)}
}

func (p *onePerson) Run(c *command.Call) (command.Outcome, error) {
	switch person, err := p.find(c); {
	case err != nil:
		return command.Outcome{}, err
	case person != nil && !person.Shared:
		return p.run(c, *person)
	case !p.required:
		// A reply to the bot itself points at nobody.
		return p.run(c, c.Request.User)
	case person == nil:
		return command.Outcome{}, arg.Blame("player", text.Refuse("people.whom"))
	default:
		return command.Outcome{}, text.Refuse("give.shared")
	}
}

// pickerArg declares a form's field for a person.
func pickerArg(name string, picked *parse.Word) arg.Spec {
	spec := arg.Text(name, picked).At(arg.Form)
	spec.Type = chat.Person
	return spec
}

// wordsArg declares the words that are typed in place of a form's fields.
func wordsArg(typed *parse.Word) arg.Spec { return arg.Text("words", typed).At(arg.Rest).Hide() }

func (p *onePerson) find(c *command.Call) (*chat.User, error) {
	if c.InForm {
		return findPicked(c, "player", p.picked.Raw)
	}
	name := strings.TrimSpace(p.picked.Raw + " " + p.typed.Raw)
	// Overheard, the words after a command's are more likely the rest of a sentence than a name.
	if c.Overheard && name != "" && !hasAt(name) {
		return nil, command.ErrTalk
	}
	// A handle is one word, so what follows it is a remark, such as the reason for a ban.
	if first, _, _ := strings.Cut(name, " "); hasAt(first) && !c.Overheard {
		name = first
	}
	players := &directory{call: c, nameOnly: true}
	person, err := players.find(name)
	// In a reply, words that name nobody are a remark too.
	if err != nil && c.Request.Target != nil && !hasAt(name) {
		return players.find("")
	}
	return person, err
}
