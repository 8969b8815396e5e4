package host

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// notify turns the asker's pings on or off. With no argument it changes them over.
type notify struct {
	wanted bool
	// show only says how things stand.
	show bool
}

func (n *notify) Args(command.Env) arg.List {
	return arg.List{arg.OnOff("pings", &n.wanted).At(arg.Next).WithoutDefault(), arg.Flag("show", &n.show).Hide()}
}

func (n *notify) Run(c *command.Call) (command.Outcome, error) {
	if c.Request.Private {
		return command.Outcome{}, text.Refuse("notify.private")
	}
	all, channel := subscribersOf(c.Tx), c.Request.Place.Channel()
	subscribed := slices.Contains(all.In[channel], c.Player)
	switch {
	case n.show:
		n.wanted = subscribed
	case !c.Given.Has("pings"):
		n.wanted = !subscribed
	}
	switch {
	case !n.wanted:
		all.Remove(channel, c.Player)
	case len(all.In[channel]) >= maxSubscribers && !subscribed:
		return command.Outcome{}, text.Refuse("notify.full", text.Count(maxSubscribers))
	default:
		all.Add(channel, c.Player)
	}
	if c.Request.Live {
		return n.showSwitch(c), nil
	}
	return c.Say(text.Either(n.wanted, "notify.on", "notify.off")), nil
}

// showSwitch answers the live page with how things stand, and the button that changes it back.
func (n *notify) showSwitch(c *command.Call) command.Outcome {
	sheet, lang := scene.NewSheet(c.Lines()), c.Lang()
	sheet.PutGoldNote(lang.Say(text.Either(n.wanted, "notify.on-page", "notify.off")))
	back := game.Link(lang.Say("evening.notify"), "notify on")
	if n.wanted {
		back = game.Link(lang.Say("notify.stop"), "notify off")
	}
	sheet.Buttons = [][]chat.Button{{back}}
	return c.Show(sheet)
}
