// Package duel is five hands between two people, who each play in their own time. It is a runs.Event with two parties:
// the one who asked, and the one who was asked.
package duel

import (
	"embed"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/module"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

const (
	hands = 5
	stack = 1000 * games.Chip
	// wait is how long an invitation lasts, and then how long the two have to play.
	wait = 24 * time.Hour
	// MaxOpen is how many duels a person may be party to at once.
	MaxOpen = 5
)

//go:embed words
var words embed.FS

// Module is /duel.
var Module = module.Module{
	Words:   words,
	Records: []state.Kind{{Prefix: recordPrefix, New: state.New[record], Personal: true}},
	Hooks: append([]state.Hook{
		state.On(closeWhenPlayed), state.On(showState), state.On(remind), state.On(postResult), state.On(offer), state.On(forget),
	}, badgeHooks...),
	Commands: []command.Spec{
		{Name: "duel", Section: command.TablesSection, Private: true, Who: command.WalletHolder, View: command.Opens, New: command.New[ask]},
	},
}

// Decided is the event of a duel being won.
type Decided struct {
	Game          game.ID
	Winner, Loser games.Player
	Stake         games.Chips
}

// rivalIn returns the other party to a duel. It is "" if they have been forgotten.
func rivalIn(event *runs.Event, player games.Player) games.Player {
	for _, party := range event.Parties {
		if party != player {
			return party
		}
	}
	return ""
}

// isInvited reports whether a duel is waiting for a player's answer.
func isInvited(event *runs.Event, player games.Player) bool {
	return event.IsOpen() && event.Waiting && event.Parties[1] == player
}

// between returns the open duel of two players, or nil.
func between(tx *state.Tx, player, rival games.Player) *runs.Event {
	for _, event := range runs.Listed(tx, player, runs.Duel) {
		if slices.Contains(event.Parties, rival) {
			return event
		}
	}
	return nil
}

// invite holds the asker's stake, and asks their rival in the group.
func invite(c *command.Call, rival games.Player, id game.ID, stake games.Chips) (command.Outcome, error) {
	if err := mayInvite(c, rival, stake); err != nil {
		return command.Outcome{}, err
	}
	config := tournament.Config{Hands: hands, Stack: stack, BuyIn: stake, Format: tournament.Points}
	if _, duplicable := c.Settings.Games[id].(game.Duplicable); duplicable {
		config.Format = tournament.Duplicate
	}
	event := runs.Open(c.Tx, runs.Event{
		Use:     runs.Duel,
		Game:    id,
		Place:   c.Request.Place,
		Config:  config,
		Parties: []games.Player{c.Player, rival},
		Waiting: true,
		Closes:  c.Now.Add(wait),
	})
	if err := event.Enter(c); err != nil {
		return command.Outcome{}, err
	}
	event.List(c.Tx, rival)
	postInvitation(c.Tx, event)
	sent := c.Receipt("duel.sent", text.Var("chips", stake), text.Var("balance", c.Wallet().Balance))
	// In a private chat there is no invitation to see.
	if c.Away() {
		sent = sent.As(chat.Private)
	}
	return sent.Staking(), nil
}

func mayInvite(c *command.Call, rival games.Player, stake games.Chips) error {
	name, rules := text.Name("name", c.Wallets.Name(rival)), c.Settings
	switch {
	case c.Request.Private:
		return text.Refuse("duel.private")
	case rival == c.Player:
		return text.Refuse("duel.self")
	case !c.Wallets.Of(rival).Available(c.Now):
		return text.Refuse("duel.absent", name)
	case stake < rules.MinBet || stake > rules.MaxBet:
		return text.Refuse("bet.limits", text.Var("least", rules.MinBet), text.Var("most", rules.MaxBet), text.Var("chips", stake))
	case between(c.Tx, c.Player, rival) != nil:
		return text.Refuse("duel.already", name)
	case len(runs.Listed(c.Tx, c.Player, runs.Duel)) >= MaxOpen:
		return text.Refuse("duel.too-many", text.Count(MaxOpen))
	case len(runs.Listed(c.Tx, rival, runs.Duel)) >= MaxOpen:
		return text.Refuse("duel.busy", name, text.Count(MaxOpen))
	default:
		return dealer.At(c.Tx, c.Request.Place, dealer.Asker{MayPost: c.Request.MayPost}).MayStake(true)
	}
}

// accept holds the stake of the one who was asked, and starts the day that both have to play.
func accept(c *command.Call, event *runs.Event) error {
	if err := event.Enter(c); err != nil {
		return err
	}
	event.Waiting, event.Closes = false, c.Now.Add(wait)
	solo.RefreshMenus(c.Tx)
	event.Remind(c.Now)
	postAccepted(c.Tx, event)
	return nil
}

// closeWhenPlayed leaves the closing to the event's timer, so that the last hand is shown first. A duel that one
// of the two has left ends too.
func closeWhenPlayed(tx *state.Tx, changed runs.Changed) {
	if event := changed.Event; event.Use == runs.Duel && !event.Waiting && (event.Finished == event.Entrants || event.Entrants == 1) {
		event.Closes = tx.Now
	}
}

// settle records how a duel that was played has ended. It returns the winner, or "" for a tie.
func settle(tx *state.Tx, closed runs.Closed) (winner games.Player) {
	event, final := closed.Event, closed.Standings
	if len(final) == 1 {
		return final[0].Player
	}
	first, second := final[0].Player, final[1].Player
	if final[1].Place == 1 {
		noteTie(tx, first, second)
		return ""
	}
	noteWin(tx, first, second)
	state.Fire(tx, Decided{Game: event.Game, Winner: first, Loser: second, Stake: event.Config.BuyIn})
	return first
}

// nameArg gives a message the name of a party, who may have been forgotten.
func nameArg(tx *state.Tx, key string, player games.Player) text.Arg {
	if player == "" {
		return text.Var(key, text.Key("log.forgotten"))
	}
	return text.Name(key, bank.In(tx).Name(player))
}
