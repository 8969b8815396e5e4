package people

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
)

// mostListed bounds the records that one form reads. A larger community's list has its richest.
const mostListed = 500

// Listed is someone who can be picked on the live page. The page knows them only by their pseudonym.
type Listed struct {
	chat.User
	Pseudonym string
}

// List returns the players who are in the community, other than the asker.
func List(c *command.Call) (listed []Listed) {
	for _, id := range c.Wallets.Richest(mostListed) {
		if player := c.Wallets.Of(id); id != c.Player && player.Present() {
			user := chat.User{ID: string(id), Name: player.Name, Handle: player.Handle}
			listed = append(listed, Listed{User: user, Pseudonym: c.Wallets.Pseudonym(id)})
		}
	}
	return listed
}

// findPicked returns the person who was picked in a field, or nil if it was left empty.
func findPicked(c *command.Call, field, pseudonym string) (*chat.User, error) {
	if pseudonym == "" {
		return nil, nil
	}
	for _, person := range List(c) {
		if person.Pseudonym == pseudonym {
			return &person.User, nil
		}
	}
	return nil, arg.Blame(field, text.Refuse("form.person-gone"))
}
