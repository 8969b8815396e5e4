package people

import (
	"errors"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
)

// Person is the arguments of a command about one person, who is named, picked on a form or replied to.
type Person struct{ picked, typed parse.Word }

// Optional declares the person, for a command that is otherwise about the asker.
func (p *Person) Optional() arg.List {
	picker := arg.Text("player", &p.picked).At(arg.Form)
	picker.Type = chat.Person
	picker.Summary = "option.whose"
	return arg.List{picker, arg.Text("words", &p.typed).At(arg.Rest).Hide()}
}

// Required declares a person whom a form insists on.
func (p *Person) Required() arg.List {
	declared := p.Optional()
	declared[0] = declared[0].Require(nil)
	declared[0].Summary = "option.who"
	return declared
}

func (p *Person) find(c *command.Call) (*chat.User, error) {
	name := strings.TrimSpace(p.picked.Raw + " " + p.typed.Raw)
	// Overheard, the words after a command's are more likely the rest of a sentence than a name.
	if c.Overheard && name != "" && bare(name) == name {
		return nil, command.ErrTalk
	}
	// A handle is one word, so what follows it is a remark, such as the reason for a ban.
	if first, _, _ := strings.Cut(name, " "); bare(first) != first && !c.Overheard {
		name = first
	}
	directory := &Directory{call: c, nameOnly: true}
	person, err := directory.Find(name)
	// So are words in a reply that name nobody.
	if err != nil && c.Request.Target != nil && bare(name) == name {
		if _, unverified := errors.AsType[*command.Unverified](err); !unverified {
			return directory.Find("")
		}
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
