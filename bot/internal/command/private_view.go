package command

import (
	"errors"
	"regexp"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/games"
)

// In a private view a command is given and answered in a private chat, but runs on the records of a group. It names
// that group in an argument, which anyone could type, so it is open only to those who have a wallet there.

// ErrStranger refuses a private view to someone who is not known to be in the group.
var ErrStranger = errors.New("the user has no wallet in that community")

const homeKey = "in"

var validHome = regexp.MustCompile(`^[-0-9a-z]{1,32}$`)

// HomeArg declares the argument that names the group.
func HomeArg() arg.Spec { return arg.Text(homeKey, new(parse.Word)).Hide() }

func (inv *Invocation) hasPrivateView() bool {
	return inv.command() != nil && inv.command().Where == PrivateView
}

// InHome returns the invocation as it runs in the group that it names, and the request as that group sees it.
// Both are nil outside a private view.
func (inv *Invocation) InHome() (*Invocation, *chat.Request) {
	if !inv.hasPrivateView() || !inv.request.Private || inv.request.Live {
		return nil, nil
	}
	for _, typed := range inv.args {
		if typed.Key != homeKey || !validHome.MatchString(typed.Text) {
			continue
		}
		moved, request := *inv, *inv.request
		request.Place.Community = request.Place.Platform() + ":" + typed.Text
		// The private chat's messages bury none of the group's tables.
		request.Position, request.Latest = 0, ""
		moved.request, moved.home = &request, typed.Text
		return &moved, &request
	}
	return nil, nil
}

func (inv *Invocation) isStranger(tx *state.Tx) bool {
	id := games.Player(inv.request.User.ID)
	return inv.home != "" && (!bank.In(tx).Of(id).Exists() || bank.In(tx).ShutOut(id))
}

// InPrivateView reports whether the command runs in one.
func (c *Call) InPrivateView() bool { return c.home != "" }

// Again returns a command as a button must carry it. In a private view that names the group, so the press stays in it.
func (c *Call) Again(command string) string {
	if !c.InPrivateView() {
		return command
	}
	return command + " " + homeKey + "=" + c.home
}

// PrivateViewLink returns an address that runs a command in a private view of this group. It is "" where an answer can be private
// without one.
func (c *Call) PrivateViewLink(command string) string {
	if c.Linker == nil || c.Request.Private || c.Request.Live {
		return ""
	}
	_, home, _ := strings.Cut(c.Request.Place.Community, ":")
	return c.Linker.PrivateLink(command + " " + homeKey + "=" + home)
}
