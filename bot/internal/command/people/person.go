package people

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// Person is the arguments of a command about one person, who is named, picked on a form or replied to.
type Person struct{ picked, typed parse.Word }

// Optional declares the person, for a command that is otherwise about the asker.
func (p *Person) Optional() arg.List {
	return arg.List{pickerArg("player", &p.picked).Explained("option.whose"), wordsArg(&p.typed)}
}

// Required declares a person whom a form insists on.
func (p *Person) Required() arg.List {
	return arg.List{pickerArg("player", &p.picked).Explained("option.who").Require(nil), wordsArg(&p.typed)}
}

// pickerArg declares a form's field for a person.
func pickerArg(name string, picked *parse.Word) arg.Spec {
	spec := arg.Text(name, picked).At(arg.Form)
	spec.Type = chat.Person
	return spec
}

// wordsArg declares the words that are typed in place of a form's fields.
func wordsArg(typed *parse.Word) arg.Spec { return arg.Text("words", typed).At(arg.Rest).Hide() }

func (p *Person) find(c *command.Call) (*chat.User, error) {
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

// Read returns the person, who must have been given and be able to have a wallet.
func (p *Person) Read(c *command.Call) (chat.User, error) {
	switch person, err := p.find(c); {
	case err != nil:
		return chat.User{}, err
	case person == nil:
		return chat.User{}, arg.Blame("player", text.Refuse("people.whom"))
	case person.Shared:
		return chat.User{}, text.Refuse("give.shared")
	default:
		return *person, nil
	}
}

// OrAsker returns the person, or else the asker. A reply to the bot itself points at nobody.
func (p *Person) OrAsker(c *command.Call) (chat.User, error) {
	person, err := p.find(c)
	if err != nil || person == nil || person.Shared {
		return c.Request.User, err
	}
	return *person, nil
}
