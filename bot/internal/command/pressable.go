package command

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
)

// mostOffered keeps the buttons that an answer gains to one row of a phone.
const mostOffered = 3

// Pressable fits a reply to the live page, where nothing can be typed. Each command that it names becomes a button.
// A receipt is gone in a moment and so just loses those sentences, and a sheet or a menu has chosen its own buttons.
func (t *Table) Pressable(lang *text.Language, request *chat.Request, reply chat.Reply) chat.Reply {
	reply.Alert = lang.WithoutCommands(reply.Alert)
	if reply.Kind == chat.Receipt {
		reply.Text = lang.WithoutCommands(reply.Text)
		return reply
	}
	var mentions []text.Mention
	reply.Text, mentions = lang.Untyped(reply.Text)
	if len(mentions) == 0 {
		return reply
	}
	if reply.Text == "" {
		reply.Text = lang.Say(t.entryAt(mentions[0].Path).Summary())
	}
	if reply.Blocks != nil || len(reply.Buttons) > 0 {
		return reply
	}
	if offered := t.offer(lang, t.Match(request), mentions); len(offered) > 0 {
		reply.Buttons = [][]chat.Button{offered}
	}
	return reply
}

// offer returns a button for each place that some mentions lead to.
func (t *Table) offer(lang *text.Language, asked *Invocation, mentions []text.Mention) (offered []chat.Button) {
	for _, mention := range mentions {
		// An example of the command that was refused would only lead back to the form that is on show.
		if top, _, _ := strings.Cut(mention.Path, "."); mention.Taught && asked != nil && asked.Name() == top {
			continue
		}
		line := t.lineFor(mention)
		button := game.Link(lang.NameCommand(mention.Path), line)
		isSame := func(other chat.Button) bool { return other.Data == button.Data }
		if line != "" && !slices.ContainsFunc(offered, isSame) {
			offered = append(offered, button)
		}
	}
	return offered[:min(len(offered), mostOffered)]
}

func (t *Table) entryAt(path string) *Entry {
	name, sub, isSub := strings.Cut(path, ".")
	entry := Find(t.Entries, name)
	if isSub {
		return Find(entry.Subs, sub)
	}
	return entry
}

// lineFor returns the command line that a mention's button runs, or "" if it gets none. That button shows no price,
// so it never stakes anything: it leads to where the priced buttons are.
func (t *Table) lineFor(mention text.Mention) string {
	entry, line := t.entryAt(mention.Path), strings.ReplaceAll(mention.Path, ".", " ")
	switch {
	case entry.Where == ChatOnly, entry.Who == Admin, entry.Play == Move, mention.Needless():
		return ""
	case entry.Play == Bet:
		return t.tableFor(entry)
	case entry.View == Opens && !mention.Taught:
		return line
	case entry.Parent != "" && entry.Who == WalletHolder:
		return entry.Parent
	case t.needsForm(entry, mention.Taught):
		return "form " + line
	default:
		return line
	}
}

// tableFor returns the line that shows the table at which a command bets.
func (t *Table) tableFor(bet *Entry) string {
	for _, offered := range t.schema.Games {
		if info := offered.Info(); info.BetCommand == bet.Name {
			return "table " + string(info.ID)
		}
	}
	return ""
}

// needsForm reports whether there is something to choose before a command is run. A subcommand with several options
// sets something up, which its defaults should not do unasked.
func (t *Table) needsForm(entry *Entry, taught bool) bool {
	if entry.New == nil {
		return false
	}
	options := slices.DeleteFunc(entry.New().Args(t.defaultEnv()), func(spec arg.Spec) bool { return spec.Hidden })
	required := slices.ContainsFunc(options, func(spec arg.Spec) bool { return spec.Required })
	return required || taught && len(options) > 0 || entry.Parent != "" && len(options) > 1
}
