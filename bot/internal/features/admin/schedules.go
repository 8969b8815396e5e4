package admin

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/text"
)

// occasion is when and where a schedule is next due. Its time is 0 if the schedule is off.
type occasion struct {
	page    string
	message text.Key
	at      state.Instant
	place   chat.Place
}

func upcoming(c *command.Call) []occasion {
	return []occasion{
		{page: "leaderboard", message: "settings.next-leaderboard", at: boards.Next(c.Tx), place: c.Settings.Leaderboard.Place},
		{page: "tournament", message: "settings.next-tournament", at: tournament.Next(c.Tx), place: c.Settings.Recurring.Place},
	}
}

func (o occasion) say(c *command.Call, lines *text.Lines) {
	if o.at == 0 {
		return
	}
	when := c.Tx.Local(o.at).Format(dateAndTime) + " " + c.Settings.Zone
	if here := c.Request.Place; o.place.Channel() != here.Channel() {
		when = c.Lang().Say("settings.elsewhere", text.Var("time", when), text.Var("place", settings.NamePlaces(c.Lang(), here, o.place)))
	}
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
	for _, each := range []struct {
		page     string
		title    text.Key
		now, old *settings.Schedule
		// onlyRead marks posts that have nothing to press, and so may stay in a closed channel, or be sent to one.
		onlyRead bool
	}{
		{page: "tournament", title: "setting.tournament.schedule", now: &chosen.Recurring, old: &before.Recurring},
		{page: "puzzle", title: "setting.puzzle.schedule", now: &chosen.Puzzle, old: &before.Puzzle},
		{page: "leaderboard", title: "setting.leaderboard.schedule", now: &chosen.Leaderboard, old: &before.Leaderboard, onlyRead: true},
	} {
		place, parent := each.now.Place, ""
		if place.Channel() == request.Place.Channel() {
			parent = request.Parent
		}
		placed := each.old.Spec == "" || place.Channel() != each.old.Place.Channel()
		switch {
		case each.now.Spec == "", chosen.Allows(place, parent):
			continue
		case each.onlyRead && (!placed || m.has(each.page+".channel")):
			continue
		case !placed && !before.Allows(place, parent):
			// This may be a thread of an open channel, which only a request from that thread could tell.
			continue
		case placed && len(chosen.Channels) > 1:
			return text.Refuse("settings.closed-here", text.Var("title", each.title))
		}
		each.now.Place = chosen.Channels[0]
		m.moves = append(m.moves, move{title: each.title, to: each.now.Place})
	}
	return nil
}

// has reports whether a setting was among those set.
func (m *changes) has(key string) bool {
	return slices.ContainsFunc(m.fields, func(field settings.Field) bool { return field.Key == key })
}
