package command

import (
	"context"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/input/parse"
)

// A command that acts on a table in its asker's private view is answered with that table. Its handler knows nothing of
// this: it has the view as its Tables, and gives the receipt that it would give in a channel.

// viewing returns what the command has to do with a private view.
func (inv *Invocation) viewing() View {
	if inv.command() == nil {
		return 0
	}
	return inv.command().view()
}

// readView takes the view and the home that a button or a link names.
func (inv *Invocation) readView() {
	if inv.viewing() == 0 {
		return
	}
	inv.view = inv.button.View
	if home := inv.takeHome(); inv.request.Private && !inv.request.Live {
		inv.home = home
	}
}

// mayShowView reports whether the answer to the request will be seen by its asker alone.
func (inv *Invocation) mayShowView(facts Facts) bool {
	return facts.Linker == nil || inv.request.Private || inv.request.Live || inv.home != ""
}

// viewFor returns the private view that a command acts on, or "". One that names none may act on the latest shown.
func (inv *Invocation) viewFor(c *Call) string {
	latest := c.Wallet().View
	place, _ := tables.ParseKey(latest)
	switch {
	case inv.view != "":
		return inv.view
	case inv.home != "" && latest == "":
		return tables.Solo
	case inv.home != "":
		return place.Topic
	case latest == "" || inv.viewing() != Follows || c.Request.Event != chat.Typed || !inv.mayShowView(c.Facts):
		return ""
	case !c.Tables.Awaits(c.Player) && tables.At(c.Tx, latest).View().Awaits(c.Player):
		return place.Topic
	default:
		return ""
	}
}

// outdatedView returns the table of a button in a private view, if it has moved on since. The press then only shows it.
func (inv *Invocation) outdatedView(c *Call) *tables.Table {
	if inv.view == "" || inv.button.Table == "" {
		return nil
	}
	table := tables.Open(c.Tx, tables.ViewOf(c.Player, inv.view), tables.Slot(inv.button.Table))
	if table.Turn() == inv.button.Round {
		return nil
	}
	return table
}

// EnterView makes one of the asker's private views their Tables.
func (c *Call) EnterView(view string) {
	c.view = view
	c.asker.Viewed = func(table *tables.Table) { c.viewed = table }
	c.Tables = dealer.At(c.Tx, tables.ViewOf(c.Player, view), c.asker)
}

// Present answers with a table in the private view that has been entered.
func (c *Call) Present(table *tables.Table) Outcome {
	c.Tables.Repost(table)
	return reply(chat.Receipt, "")
}

// finishView puts the table that a command has acted on in the place of its receipt, and keeps all its buttons in the view.
func (c *Call) finishView(outcome Outcome) Outcome {
	switch work := outcome.Work; {
	case c.view == "", outcome.Needs != nil:
	case work != nil:
		bind, group := c.binder(), c.group()
		outcome.Work = func(ctx context.Context, pictures bool) (chat.Reply, error) {
			reply, err := work(ctx, pictures)
			return bind.reply(reply, group), err
		}
	case c.viewed != nil:
		return c.showViewed(outcome)
	default:
		outcome.Reply = c.binder().reply(outcome.Reply, c.group())
	}
	return outcome
}

func (c *Call) showViewed(receipt Outcome) Outcome {
	table := c.viewed
	c.Wallet().View = table.Key()
	// The page has the table from its feed.
	if c.Request.Live {
		// It checks a shoe only if it had the commitment before the first bet.
		table.Own.Shoe().Commit(c.Source)
		receipt.Reply.View = true
		return receipt
	}
	drawn := table.Result.In(c.Lang())
	if drawn == nil {
		drawn = scenebuilder.Table(c.Tx, c.Lang(), table)
	}
	// The live page keeps the result as it is, and its buttons were tied before the table had moved on.
	shown, bind := *drawn, c.binder()
	bind.view, bind.turn = table.Place.Topic, table.Turn()
	shown.Bets, shown.Moves = bind.rows(shown.Bets), bind.rows(shown.Moves)
	shown.Actions = bind.row(shown.Actions)
	shown.Group = c.group()
	if alert := receipt.Reply.Alert; alert != "" {
		shown.Notes = slices.Concat([]string{alert}, shown.Notes)
	}
	outcome := Outcome{Reply: chat.Reply{Kind: chat.Private, View: true, Message: c.Tx.Writer().Whole(&shown)}}
	outcome.Scene = &shown
	if c.home != "" {
		outcome.Visit = &Visit{Home: c.home}
	}
	return outcome
}

// binder has buttons act on a private view. It needs no transaction.
type binder struct {
	commands   *Table
	view, home string
	// turn is that of the table which the tied buttons belong to.
	turn int
}

func (c *Call) binder() binder { return binder{commands: c.Commands, view: c.view, home: c.home} }

// reply also says whose records it is about, if it is long enough not to be a pop-up.
func (b binder) reply(reply chat.Reply, group string) chat.Reply {
	reply.Buttons = b.rows(reply.Buttons)
	if group != "" && reply.Text != "" && reply.Kind != chat.Receipt && reply.Kind != chat.Secret {
		reply.Text = group + "\n" + reply.Text
	}
	return reply
}

func (b binder) rows(rows [][]chat.Button) (bound [][]chat.Button) {
	for _, row := range rows {
		bound = append(bound, b.row(row))
	}
	return bound
}

func (b binder) row(row []chat.Button) (bound []chat.Button) {
	for _, button := range row {
		button = parse.Rebind(button, func(pressed *parse.Button) {
			pressed.View, pressed.Home = b.view, b.home
			if pressed.Table != "" {
				pressed.Round = b.turn
			}
		})
		if b.home == "" || button.URL != "" || b.worksAway(button) {
			bound = append(bound, button)
		}
	}
	return bound
}

// worksAway reports whether a button can be pressed in a private chat, for a group.
func (b binder) worksAway(button chat.Button) bool {
	pressed := b.commands.Match(&chat.Request{Event: chat.Pressed, Text: button.Data})
	return len(button.Data) <= chat.MaxData && pressed != nil && pressed.viewing() != 0
}
