// Package challenge is the day's five hands of blackjack, the same for a whole group. It is a runs.Event with flat bets,
// no buy-in and no prize.
package challenge

import (
	"embed"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/games/blackjack/trainer"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
	"croupier/games"
)

const (
	recordPrefix = "challenger/"
	// streakGap is the most time between the closes of two days in a row, however the day's end has been moved.
	streakGap = 36 * time.Hour
)

//go:embed words
var words embed.FS

// Module is /challenge.
var Module = module.Module{
	Words:    words,
	Settings: &section,
	Records: []state.Kind{
		{Prefix: dayPrefix, New: state.New[day], Job: "challenge", Serve: trainer.ServeDay},
		{Prefix: recordPrefix, New: state.New[record], Personal: true},
	},
	Hooks: append([]state.Hook{
		state.On(end), state.On(invite), state.On(replan), state.On(bringForward), state.On(countStreak), state.On(showLine), state.On(offer),
	}, badgeHooks...),
	Commands: []command.Spec{
		{Name: "challenge", Section: command.TrainerSection, Private: true, Who: command.WalletHolder, View: command.Opens, New: command.New[ask]},
	},
}

// record is one player's challenges.
type record struct {
	state.Untimed
	Streak int `json:"streak,omitempty"`
	// Last is when the latest that they finished closes, and Shared the id of the latest whose line they have posted.
	Last   state.Instant `json:"last,omitempty"`
	Shared int           `json:"shared,omitempty"`
}

func recordOf(tx *state.Tx, player games.Player) *record {
	return state.Open[record](tx, recordPrefix+string(player))
}

func countStreak(tx *state.Tx, finished runs.Finished) {
	if finished.Event.Use != runs.Challenge {
		return
	}
	own, closes := recordOf(tx, finished.Run.Player()), finished.Event.Closes
	if own.Last.Add(streakGap) < closes {
		own.Streak = 0
	}
	own.Streak++
	own.Last = closes
}

// ask is /challenge.
type ask struct{ share bool }

func (a *ask) Args(command.Env) arg.List { return arg.List{arg.Flag("share", &a.share).Hide()} }

func (a *ask) Run(c *command.Call) (command.Outcome, error) {
	if a.share && c.Request.Link == "" {
		return share(c)
	}
	today := dayOf(c.Tx)
	if today.Event == 0 {
		today.open(c.Tx, c.Request.Place)
	}
	event := runs.Of(c.Tx, today.Event)
	if event.RunOf(c.Tx, c.Player) == nil {
		if err := event.Enter(c); err != nil {
			return command.Outcome{}, err
		}
		today.wake(c.Tx)
	}
	return event.Show(c, "challenge", parse.Word{}), nil
}

// share posts the asker's line in the group, once.
func share(c *command.Call) (command.Outcome, error) {
	event, own := runs.Of(c.Tx, dayOf(c.Tx).Event), recordOf(c.Tx, c.Player)
	switch {
	case !event.IsOpen() || event.RunOf(c.Tx, c.Player) == nil || event.RunOf(c.Tx, c.Player).Open():
		return command.Outcome{}, text.Refuse("challenge.unfinished")
	case own.Shared == event.ID:
		return command.Outcome{}, text.Refuse("challenge.shared-already")
	}
	own.Shared = event.ID
	// A page is sent a run again only when that changes, and must lose the button.
	run := event.RunOf(c.Tx, c.Player)
	run.Touched = max(c.Now, run.Touched+1)
	words := c.Tx.Lang().Say("reply.to", text.Name("name", c.Wallet().Name), text.Var("text", shareLine(c.Tx, c.Tx.Lang(), run)))
	place := c.Request.Place
	if c.Away() {
		place = event.Place
	}
	outbox.Announce(c.Tx, place, outbox.Draft{Message: chat.Message{Text: words, Buttons: [][]chat.Button{{playButton(c.Tx.Lang())}}}})
	return c.Receipt("challenge.shared"), nil
}
