package host

import (
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
)

// notify turns the asker's pings on or off. With no argument it changes them over.
type notify struct{ wanted bool }

func (n *notify) Args(command.Env) arg.List {
	return arg.List{arg.OnOff("pings", &n.wanted).At(arg.Next).WithoutDefault()}
}

func (n *notify) Run(c *command.Call) (command.Outcome, error) {
	if c.Request.Private {
		return command.Outcome{}, text.Refuse("notify.private")
	}
	all, channel := subscribersOf(c.Tx), c.Request.Place.Channel()
	subscribed := slices.Contains(all.In[channel], c.Player)
	if !c.Given.Has("pings") {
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
	return c.Say(text.Either(n.wanted, "notify.on", "notify.off")), nil
}
