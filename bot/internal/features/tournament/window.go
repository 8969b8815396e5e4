package tournament

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// A tournament with a window is played in its entrants' own time, as a runs.Event. A channel may have one beside a live one.

const (
	day            = 24 * time.Hour
	shortestWindow = 5 * time.Minute
	longestWindow  = 7 * day
)

func windowArg(window *settings.Seconds) arg.Spec {
	spec := arg.Spec{Name: "window", Allowed: "off, 5m–7d", Suggested: []string{"off", "1h", "24h", "3d"}}
	spec.Get = func() string { return writeWindow(window.Duration()) }
	spec.Set = func(r *parse.Reader, word parse.Word) error {
		switch seconds, ok := r.Length(word); {
		case r.Means("value", word, "off"):
			*window = 0
		case !ok || seconds < shortestWindow.Seconds() || seconds > longestWindow.Seconds():
			return text.Refuse("window.length", text.Word(word.Raw))
		default:
			*window = settings.Seconds(seconds)
		}
		return nil
	}
	return spec.Continued(func(r *parse.Reader, _, next parse.Word) bool { return r.IsUnitOfLength(next) })
}

// writeWindow writes one as it could be typed.
func writeWindow(window time.Duration) string {
	in := func(unit time.Duration, mark string) string { return strconv.Itoa(int(window/unit)) + mark }
	switch {
	case window == 0:
		return "off"
	case window%day == 0 && window > day:
		return in(day, "d")
	case window%time.Hour == 0:
		return in(time.Hour, "h")
	case window%time.Minute == 0:
		return in(time.Minute, "m")
	default:
		return in(time.Second, "s")
	}
}

// windowIn returns a channel's open tournament with a window, or nil.
func windowIn(tx *state.Tx, place chat.Place) *runs.Event {
	if id, open := bookOf(tx).Windows[place.Channel()]; open {
		return runs.Of(tx, id)
	}
	return nil
}

// openWindow opens one whose time counts from an instant. Starter is empty for a scheduled one.
func openWindow(tx *state.Tx, place chat.Place, terms terms, from state.Instant, starter games.Player) error {
	if windowIn(tx, place) != nil {
		return text.Refuse("window.already")
	}
	event := runs.Open(tx, runs.Event{
		Use:    runs.Tournament,
		Game:   terms.Game,
		Place:  place,
		Config: terms.config(),
		Window: terms.Window,
		Closes: from.Add(terms.Window.Duration()),
	})
	event.Remind(tx.Now)
	if starter != "" {
		event.Starter = bank.In(tx).Pseudonym(starter)
	}
	bookOf(tx).open(place, event.ID)
	invite(tx, place, terms.Game, starter)
	postStandings(tx, event, true)
	return nil
}

// playRun is /tournament play.
type playRun struct {
	id  int
	bet parse.Word
}

func (p *playRun) Args(command.Env) arg.List { return arg.List{runs.Arg(&p.id), solo.BetArg(&p.bet)} }

func (p *playRun) Run(c *command.Call) (command.Outcome, error) {
	event := runs.Of(c.Tx, p.id)
	if p.id == 0 {
		event = likeliestWindow(c)
	}
	switch {
	case event == nil && c.Tables.Contest("") != nil:
		return command.Outcome{Instead: "tournament status"}, nil
	case event == nil:
		return command.Outcome{}, text.Refuse("window.none")
	case !event.IsOpen() || event.Use != runs.Tournament:
		return command.Outcome{}, text.Refuse("run.closed")
	}
	if event.RunOf(c.Tx, c.Player) == nil {
		if buyIn := event.Config.BuyIn; buyIn > 0 && c.Price == 0 {
			ask := c.Lang().Say("window.join-first", text.Var("game", event.Game.Title()), text.Var("chips", buyIn))
			return c.Answer(ask, []chat.Button{joinButton(c.Lang(), event)}), nil
		}
		if err := event.Enter(c); err != nil {
			return command.Outcome{}, err
		}
	}
	return event.Show(c, playLine(event), p.bet), nil
}

func playLine(event *runs.Event) string { return "tournament play n=" + event.View() }

// likeliestWindow returns the channel's, or else one that the asker has entered, or else any. It is nil if there is none.
func likeliestWindow(c *command.Call) *runs.Event {
	if here := windowIn(c.Tx, c.Request.Place); here != nil {
		return here
	}
	if all := slices.Concat(runs.Listed(c.Tx, c.Player, runs.Tournament), openWindows(c.Tx)); len(all) > 0 {
		return all[0]
	}
	return nil
}

// openWindows returns all the community's, oldest first.
func openWindows(tx *state.Tx) (events []*runs.Event) {
	for _, id := range slices.Sorted(maps.Values(bookOf(tx).Windows)) {
		events = append(events, runs.Of(tx, id))
	}
	return events
}

func joinWindow(c *command.Call, event *runs.Event) (command.Outcome, error) {
	if event.RunOf(c.Tx, c.Player) != nil {
		return command.Outcome{}, text.Refuse("window.entered")
	}
	if err := event.Enter(c); err != nil {
		return command.Outcome{}, err
	}
	joined := c.Lang().Say("window.joined", text.Var("balance", c.Wallet().Balance), scenebuilder.DateArg(c.Tx, event.Closes))
	return c.Answer(joined, []chat.Button{playButton(c.Lang(), event)}), nil
}
