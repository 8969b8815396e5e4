package command

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Where a group cannot be shown anything private, a private view is in its owner's chat with the bot. A command there
// runs on the records of the group, its home. Anyone could name any home, so one is open only to those with a wallet there.

// ErrStranger refuses a private view to someone who is not known to be in the group.
var ErrStranger = errors.New("the user has no wallet in that community")

// Visit is a private chat's part of its community's record.
type Visit struct {
	state.Untimed
	// Home is the group whose table it was shown last, and which its typed commands go to.
	Home string `json:"visiting,omitempty"`
}

const homeKey = "in"

var validHome = regexp.MustCompile(`^-?[1-9]\d{0,17}$`)

// takeHome returns the home that a button names, or else takes the one that a link has among the arguments.
func (inv *Invocation) takeHome() string {
	at := slices.IndexFunc(inv.args, func(typed parse.Arg) bool { return typed.Key == homeKey && validHome.MatchString(typed.Text) })
	if at < 0 || inv.viewing() != Opens {
		return inv.button.Home
	}
	home := inv.args[at].Text
	inv.args = slices.Delete(inv.args, at, at+1)
	return home
}

// visited returns the home that a private chat's typed command goes to, or "". A hand at the chat's own table comes first.
func (inv *Invocation) visited(tx *state.Tx) string {
	request := inv.request
	if !request.Private || request.Event != chat.Typed || inv.viewing() == 0 {
		return ""
	}
	home := state.Part[Visit](tx).Home
	if home == "" || dealer.At(tx, request.Place, dealer.Asker{}).Awaits(games.Player(request.User.ID)) {
		return ""
	}
	return home
}

// Visiting returns the invocation with a home.
func (inv *Invocation) Visiting(home string) *Invocation {
	visiting := *inv
	visiting.home = home
	return &visiting
}

// InHome returns the invocation as it runs in its home, and the request as that group sees it. Both are nil if it has none.
func (inv *Invocation) InHome() (*Invocation, *chat.Request) {
	if inv.home == "" {
		return nil, nil
	}
	moved, request := *inv, *inv.request
	request.Place = chat.Place{Community: request.Place.Platform() + ":" + inv.home, Chat: inv.home}
	request.Private, request.MayPost = false, chat.Unknown
	// The private chat's messages bury none of the group's tables, and its platform cannot vouch for the group's members.
	request.Position, request.Latest = 0, ""
	request.Current = nil
	moved.request = &request
	return &moved, &request
}

func (inv *Invocation) isStranger(tx *state.Tx) bool {
	id := games.Player(inv.request.User.ID)
	return inv.home != "" && (!bank.In(tx).Of(id).Exists() || bank.In(tx).ShutOut(id))
}

// Away reports whether the command was given in a private chat, for a group.
func (c *Call) Away() bool { return c.home != "" }

// group returns the line that names the home, or "" if there is none.
func (c *Call) group() string {
	switch title := c.Tx.Community().Title; {
	case !c.Away():
		return ""
	case title == "":
		return c.Lang().Say("view.group-unnamed")
	default:
		return c.Lang().Say("view.group", text.Name("group", title))
	}
}

// LeadsAway reports whether the asker has to be led to their private chat to be shown a private view.
func (c *Call) LeadsAway() bool {
	return c.Linker != nil && !c.Request.Private && !c.Request.Live && !c.Away()
}

// LeadAway answers with the way to a command in the asker's private chat. A press goes straight there, and posts nothing.
func (c *Call) LeadAway(line string, invitation text.Key) Outcome {
	_, home, _ := strings.Cut(c.Request.Place.Community, ":")
	link := c.Linker.PrivateLink(line + " " + homeKey + "=" + home)
	if c.Request.Event == chat.Pressed {
		return Outcome{Reply: chat.Reply{Kind: chat.Receipt, Opens: link}}
	}
	return c.Answer(c.Lang().Say(invitation), []chat.Button{{Label: c.Lang().Say("view.open"), URL: link}})
}
