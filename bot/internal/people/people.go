// Package people works out whom a command means.
package people

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
)

// Directory finds a community's players by their handles and by the names that the bot shows.
type Directory struct {
	call *command.Call
	// everyone is read when a name is first looked for, and is empty in a community too large for that.
	everyone []chat.User
	read     bool
	// nameOnly says that the command takes no amount.
	nameOnly bool
}

// Of returns the directory of a command's community.
func Of(c *command.Call) *Directory { return &Directory{call: c} }

func bare(name string) string { return strings.TrimLeft(name, "@＠") }

// Matches returns the players whom a name could mean. With an @, a handle comes before any name.
func (d *Directory) Matches(name string) (found []chat.User) {
	if owner, taken := d.call.Wallets.ByHandle(bare(name)); taken {
		found = append(found, owner)
	}
	if len(found) > 0 && bare(name) != name {
		return found
	}
	if !d.read {
		d.everyone, _ = d.call.Wallets.Everyone()
		d.read = true
	}
	wanted := parse.NewWord(state.DisplayName(chat.User{Name: bare(name)})).Text
	for _, person := range d.everyone {
		// A handle that nobody here has belongs to someone who has not played, whatever others call themselves.
		mayBeMeant := bare(name) == name || person.Handle == "" && d.call.Request.Current == nil
		if mayBeMeant && parse.NewWord(person.Name).Text == wanted && !slices.Contains(found, person) {
			found = append(found, person)
		}
	}
	return found
}

// Find returns the one person whom a name means. With no name that is whoever the request points at, or nil.
func (d *Directory) Find(name string) (*chat.User, error) {
	request := d.call.Request
	if name == "" {
		return request.Target, nil
	}
	switch found := d.Matches(name); {
	case len(found) > 1:
		return nil, text.Refuse("people.several", text.Count(len(found)), text.Word(bare(name)))
	case len(found) == 1 && request.Current != nil && strings.EqualFold(found[0].Handle, bare(name)):
		return d.stillCalled(found[0])
	case len(found) == 1:
		return &found[0], nil
	}
	if request.Lookup != nil {
		if person, known := request.Lookup(bare(name)); known {
			return &person, nil
		}
	}
	if request.Target != nil {
		key := text.Either(d.nameOnly, "people.stranger-named", "people.stranger-in-reply")
		return nil, text.Refuse(key, text.Word(bare(name)), text.Name("name", state.DisplayName(*request.Target)))
	}
	return nil, text.Refuse("people.stranger", text.Word(bare(name)))
}

// stillCalled makes sure that a handle has not changed hands since its owner last played.
func (d *Directory) stillCalled(known chat.User) (*chat.User, error) {
	switch now := d.call.Member; {
	case now == nil:
		return nil, &command.Unverified{UserID: known.ID}
	case now.ID != known.ID || !strings.EqualFold(now.Handle, known.Handle):
		return nil, text.Refuse(text.Either(d.nameOnly, "people.unsure-named", "people.unsure"), text.Word(known.Handle))
	default:
		return now, nil
	}
}
