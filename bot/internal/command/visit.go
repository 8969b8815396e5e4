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

// A visit is a command that is given and answered in a private chat, but runs on the records of a group. It names
// that group in an argument, which anyone could type, so it is open only to those who have a wallet there.

// ErrStranger refuses a visit from someone who is not known to be in the group.
var ErrStranger = errors.New("the visitor has no wallet in that community")

const homeKey = "in"

var validHome = regexp.MustCompile(`^[-0-9a-z]{1,32}$`)

// HomeArg declares the argument that names the group.
func HomeArg() arg.Spec { return arg.Text(homeKey, new(parse.Word)).Hide() }

func (inv *Invocation) mayVisit() bool { return inv.command() != nil && inv.command().Visits }

// Visit returns the invocation as it runs in the group that it names, and the request as that group sees it.
// Both are nil if it is no visit.
func (inv *Invocation) Visit() (*Invocation, *chat.Request) {
	if !inv.mayVisit() || !inv.request.Private || inv.request.Live {
		return nil, nil
	}
	for _, typed := range inv.args {
		if typed.Key != homeKey || !validHome.MatchString(typed.Text) {
			continue
		}
		visit, request := *inv, *inv.request
		request.Place.Community = request.Place.Platform() + ":" + typed.Text
		// The private chat's messages bury none of the group's tables.
		request.Position, request.Latest = 0, ""
		visit.request, visit.home = &request, typed.Text
		return &visit, &request
	}
	return nil, nil
}

func (inv *Invocation) isStranger(tx *state.Tx) bool {
	id := games.Player(inv.request.User.ID)
	return inv.home != "" && (!bank.In(tx).Of(id).Exists() || bank.In(tx).ShutOut(id))
}

// Visiting reports whether the command is a visit.
func (c *Call) Visiting() bool { return c.home != "" }

// Again returns a command as a button must carry it. During a visit that names the group, so the press is a visit too.
func (c *Call) Again(command string) string {
	if !c.Visiting() {
		return command
	}
	return command + " " + homeKey + "=" + c.home
}

// VisitLink returns an address that runs a command as a visit to this group. It is "" where an answer can be private
// without one.
func (c *Call) VisitLink(command string) string {
	if c.linker == nil || c.Request.Private || c.Request.Live {
		return ""
	}
	_, home, _ := strings.Cut(c.Request.Place.Community, ":")
	return c.linker.PrivateLink(command + " " + homeKey + "=" + home)
}
