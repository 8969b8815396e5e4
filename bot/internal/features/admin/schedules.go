package admin

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
)

// occasion is when and where a schedule is next due. Its time is 0 if the schedule is off.
type occasion struct {
	page    string
	message text.Key
	at      state.Instant
	place   chat.Place
}

// Planner is a feature's scheduled settings, if their page says when they are next due.
type Planner interface {
	settings.Scheduled
	// Upcoming returns that time, and the message that says it.
	Upcoming(*state.Tx) (text.Key, state.Instant)
}

func upcoming(c *command.Call) (all []occasion) {
	for _, feature := range c.Settings.Features {
		if planner, plans := feature.Values.(Planner); plans {
			message, at := planner.Upcoming(c.Tx)
			all = append(all, occasion{page: feature.Name, message: message, at: at, place: planner.When().Place})
		}
	}
	return all
}

func (o occasion) say(c *command.Call, lines *text.Lines) {
	if o.at == 0 {
		return
	}
	when := c.Settings.NameOccasion(c.Lang(), o.at.Time(), o.place, c.Request.Place)
	lines.Say(o.message, text.Var("time", when))
}

// move is a schedule that was sent to another channel, because its own is closed to play.
type move struct {
	title text.Key
	to    chat.Place
}

// placeSchedules keeps the schedules where their players are. One that is put in a closed channel goes to the only open
// one, and is refused if there are several. One whose channel is being closed goes to the first that is open.
func (m *changes) placeSchedules(request *chat.Request, chosen, before *settings.Settings) error {
	for at, feature := range chosen.Features {
		scheduled, hasSchedule := feature.Values.(settings.Scheduled)
		if !hasSchedule {
			continue
		}
		now, old := scheduled.When(), before.Features[at].Values.(settings.Scheduled).When()
		title := text.Key("setting." + feature.Name + ".schedule")
		place, parent := now.Place, ""
		if place.Channel() == request.Place.Channel() {
			parent = request.Parent
		}
		placed := old.Spec == "" || place.Channel() != old.Place.Channel()
		switch {
		case now.Spec == "", chosen.Allows(place, parent):
			continue
		case feature.OnlyRead && (!placed || m.has(feature.Name+".channel")):
			continue
		case !placed && !before.Allows(place, parent):
			// This may be a thread of an open channel, which only a request from that thread could tell.
			continue
		case placed && len(chosen.Channels) > 1:
			return text.Refuse("settings.closed-here", text.Var("title", title))
		}
		now.Place = chosen.Channels[0]
		m.moves = append(m.moves, move{title: title, to: now.Place})
	}
	return nil
}

// has reports whether a setting was among those set.
func (m *changes) has(key string) bool {
	return slices.ContainsFunc(m.fields, func(field settings.Field) bool { return field.Key == key })
}
