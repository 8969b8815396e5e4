// Package people works out whom a command means.
package people

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// directory finds a community's players by their handles and by the names that the bot shows.
type directory struct {
	call *command.Call
	// everyone is read when a name is first looked for, and is empty in a community too large for that.
	everyone []chat.User
	hasRead  bool
	// nameOnly says that the command takes no amount, so that its refusals must not show one.
	nameOnly bool
}

func withoutAt(name string) string { return strings.TrimLeft(name, "@＠") }

func hasAt(name string) bool { return withoutAt(name) != name }

// matches returns the players whom a name could mean. With an @, a handle comes before any name.
func (d *directory) matches(name string) (found []chat.User) {
	bare := withoutAt(name)
	if owner, taken := d.call.Wallets.ByHandle(bare); taken {
		found = append(found, owner)
	}
	if len(found) > 0 && hasAt(name) {
		return found
	}
	if !d.hasRead {
		d.everyone, _ = d.call.Wallets.Everyone()
		d.hasRead = true
	}
	wanted := parse.NewWord(bank.DisplayName(chat.User{Name: bare})).Text
	for _, person := range d.everyone {
		// Where there are handles, one that no player has belongs to someone who has not played. It must not
		// find a player who merely calls themselves that.
		mayBeMeant := !hasAt(name) || person.Handle == "" && d.call.Request.Current == nil
		if mayBeMeant && parse.NewWord(person.Name).Text == wanted && !slices.Contains(found, person) {
			found = append(found, person)
		}
	}
	return found
}

// find returns the one person whom a name means. With no name that is whoever the request points at, or nil.
func (d *directory) find(name string) (*chat.User, error) {
	request := d.call.Request
	if name == "" {
		return request.Target, nil
	}
	bare := withoutAt(name)
	switch found := d.matches(name); {
	case len(found) > 1:
		return nil, text.Refuse("people.several", text.Count(len(found)), text.Word(bare))
	case len(found) == 1 && request.Current != nil && strings.EqualFold(found[0].Handle, bare):
		return d.verifyHandle(found[0])
	case len(found) == 1:
		return &found[0], nil
	}
	if request.Lookup != nil {
		if person, known := request.Lookup(bare); known {
			return &person, nil
		}
	}
	if request.Target != nil {
		key := text.Either(d.nameOnly, "people.stranger-named", "people.stranger-in-reply")
		return nil, text.Refuse(key, text.Word(bare), text.Name("name", bank.DisplayName(*request.Target)))
	}
	return nil, text.Refuse("people.stranger", text.Word(bare))
}

// verifyHandle makes sure that a handle has not changed hands since its owner last played.
func (d *directory) verifyHandle(known chat.User) (*chat.User, error) {
	current := d.call.Member(known.ID)
	if current.ID != known.ID || !strings.EqualFold(current.Handle, known.Handle) {
		return nil, text.Refuse(text.Either(d.nameOnly, "people.unsure-named", "people.unsure"), text.Word(known.Handle))
	}
	return &current, nil
}
