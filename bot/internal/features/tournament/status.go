package tournament

import (
	"cmp"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
)

// status shows the open tournament again, or else the announcement of the next.
type status struct {
	game game.ID
	// id, which a button gives, picks the tournament with a window even while a live one is open.
	id int
}

// Args takes a game, because people who want to start a tournament often leave out the word for that.
func (s *status) Args(env command.Env) arg.List {
	return arg.List{env.Games.Arg(&s.game).Hide(), runs.Arg(&s.id)}
}

func (s *status) Run(c *command.Call) (command.Outcome, error) {
	open := c.Tables.Contest("")
	if s.game != "" && c.Overheard {
		return command.Outcome{}, command.ErrTalk
	}
	if c.Request.Live && s.id != 0 {
		return withWindow(c, s.id, func(c *command.Call, event *runs.Event) (command.Outcome, error) {
			return c.Show(windowSheet(c, event)), nil
		})
	}
	if c.Request.Live {
		return c.Show(statusSheet(c)), nil
	}
	if window := windowIn(c.Tx, c.Request.Place); window != nil && open == nil {
		// The group has one message with the standings, which comes to whoever asks.
		if c.Request.Respond == nil {
			postStandings(c.Tx, window, true)
			return c.Receipt("table.reposted"), nil
		}
		shown := c.Show(standings(c.Tx, c.Lang(), window))
		shown.Illustration = nil
		return shown, nil
	}
	if s.game != "" && open == nil {
		return s.offerToStart(c), nil
	}
	next := describeNext(c)
	table := cmp.Or(open, c.Tables.ContestIn(UpcomingSlot))
	if table != nil {
		c.Tables.Repost(table)
	}
	switch {
	case table == nil && next == "":
		return command.Outcome{}, explainNone(c)
	case table == nil, open != nil && next != "":
		return c.Answer(next), nil
	default:
		return c.Receipt("table.reposted"), nil
	}
}

// offerToStart asks first, since the words may also have been a question, and since starting has checks of its own.
func (s *status) offerToStart(c *command.Call) command.Outcome {
	lines, title := c.Lines(), text.Var("game", s.game.Title())
	lines.Say("tournament.start-ask", title)
	lines.AddIfAny(describeNext(c))
	start := "tournament start " + string(s.game)
	return c.Answer(lines.String(),
		[]chat.Button{game.Link(c.Lang().Say("tournament.start-button", title), start)},
		[]chat.Button{game.Link(c.Lang().Say("window.start-button", title), start+" window=24h")},
	)
}

// explainNone says when to come back, if a tournament is scheduled.
func explainNone(c *command.Call) error {
	if next := describeNext(c); next != "" {
		return text.Refuse("tournament.none-yet", text.Var("next", next))
	}
	return text.Refuse("tournament.none")
}

// describeNext says when and where the next scheduled tournament is, or returns "".
func describeNext(c *command.Call) string {
	next, planned := state.Part[plan](c.Tx), recurringIn(c.Settings)
	if next.Lobby == 0 || !c.Settings.Offers(planned.Terms.Game) {
		return ""
	}
	venue := planned.Place
	heldHere := venue.Channel() == c.Request.Place.Channel()
	if heldHere && c.Tables.Contest("") != nil && next.Lobby <= c.Now.Add(time.Minute) {
		return c.Lang().Say("tournament.next-waits", text.Var("game", planned.Terms.Game.Title()))
	}
	lines := c.Lines()
	lines.Say("tournament.next", text.Var("game", planned.Terms.Game.Title()), scenebuilder.DateArg(c.Tx, next.Lobby), text.Var("zone", c.Settings.Zone))
	if !heldHere {
		lines.Say("tournament.held-in", text.Var("place", settings.NamePlaces(c.Lang(), c.Request.Place, venue)))
	}
	if next.Entries != 0 && planned.Terms.Window == 0 {
		lines.Say("tournament.entries-open", scenebuilder.DateArg(c.Tx, next.Entries))
	}
	return lines.String()
}
