package duel

import (
	"cmp"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// answer is what is done about a duel that exists.
type answer string

const (
	accepts   answer = "accept"
	declines  answer = "decline"
	plays     answer = "play"
	rematches answer = "rematch"
	lists     answer = "list"
)

// ask is /duel.
type ask struct {
	people.Transfer
	game   game.ID
	answer answer
	id     int
	// who is the pseudonym of a rival whom a button offered.
	who parse.Word
}

func (a *ask) Args(env command.Env) arg.List {
	rival, amount := a.PersonArg(), a.AmountArg()
	// In a chat, the command alone lists the asker's duels.
	rival.Required, amount.Required = env.InForm, env.InForm
	if env.InForm {
		a.game = firstGame(env)
	}
	return arg.List{
		rival.Explained("duel.option-rival"),
		amount.Explained("duel.option-stake"),
		env.Games.Arg(&a.game),
		arg.OneOf("answer", &a.answer, "duel", accepts, declines, plays, rematches, lists).At(arg.Anywhere).Hide(),
		runs.Arg(&a.id),
		arg.Text("who", &a.who).Hide(),
		a.WordsArg(),
	}
}

func (a *ask) Run(c *command.Call) (command.Outcome, error) {
	switch {
	case c.Request.Link != "" && a.answer != plays:
		return command.Outcome{}, text.Refuse("run.by-link")
	case a.answer != "":
		return a.respond(c)
	case a.who.Raw != "":
		return a.inviteOffered(c)
	case c.Given.Has("to") || c.Given.Has("amount") || c.Given.Has("words"):
		return a.inviteNamed(c)
	}
	if open := runs.Listed(c.Tx, c.Player, runs.Duel); len(open) == 1 && hasHandsLeft(c, open[0]) {
		return open[0].Show(c, line(plays, open[0]), parse.Word{}), nil
	}
	return list(c), nil
}

func hasHandsLeft(c *command.Call, event *runs.Event) bool {
	return !event.Waiting && event.RunOf(c.Tx, c.Player).Open()
}

// chosenGame is the group's first, unless the asker has named another.
func (a *ask) chosenGame(c *command.Call) game.ID {
	return cmp.Or(a.game, firstGame(c.Env))
}

func firstGame(env command.Env) game.ID {
	return cmp.Or(slices.Concat(play.Offered(env.Games, env.Settings), env.Games.IDs())...)
}

func (a *ask) inviteNamed(c *command.Call) (command.Outcome, error) {
	a.Staked = true
	person, amount, err := a.Read(c)
	switch {
	case err != nil:
		return command.Outcome{}, err
	case person == nil:
		return command.Outcome{}, text.Refuse("duel.whom")
	case person.Shared:
		return command.Outcome{}, text.Refuse("give.shared")
	}
	c.Wallets.Open(*person)
	return invite(c, games.Player(person.ID), a.chosenGame(c), stakeOf(c, amount))
}

// Price implements command.Pricer.
func (a *ask) Price(c *command.Call) games.Chips { return stakeOf(c, a.Amount()) }

func stakeOf(c *command.Call, amount parse.Amount) games.Chips {
	stake := amount.Of(c.Wallet().Balance)
	if amount.Clamps {
		return min(max(stake, c.Settings.MinBet), c.Settings.MaxBet)
	}
	return stake
}

func (a *ask) inviteOffered(c *command.Call) (command.Outcome, error) {
	for _, rival := range likelyRivals(c) {
		if c.Wallets.Pseudonym(rival) == a.who.Text && c.Price > 0 {
			return invite(c, rival, a.chosenGame(c), c.Price)
		}
	}
	return command.Outcome{}, text.Refuse("button.unknown")
}

func (a *ask) respond(c *command.Call) (command.Outcome, error) {
	event, rest := a.meant(c)
	switch {
	case rest.Raw != "" && a.answer != plays:
		return command.Outcome{}, text.Refuse("duel.not-with", text.Word(rest.Raw))
	case event == nil:
		return list(c), nil
	case event.Use != runs.Duel, !event.IsOpen() && a.answer != rematches:
		return command.Outcome{}, text.Refuse("run.closed")
	case !slices.Contains(event.Parties, c.Player):
		return command.Outcome{}, text.Refuse("duel.not-yours")
	case a.answer == rematches:
		return rematch(c, event)
	case a.answer == declines:
		return decline(c, event)
	case a.answer == accepts && isInvited(event, c.Player):
		return acceptAndShow(c, event)
	case event.Waiting:
		return command.Outcome{}, text.Refuse("run.waiting")
	default:
		return event.Show(c, line(plays, event), rest), nil
	}
}

// meant returns the duel that a button or a rival's name picks out, or else the only one that a typed answer fits. It
// is nil if there is none. Rest is the words that are no name.
func (a *ask) meant(c *command.Call) (event *runs.Event, rest parse.Word) {
	if a.id != 0 {
		return runs.Of(c.Tx, a.id), a.Words()
	}
	var fitting []*runs.Event
	for _, open := range runs.Listed(c.Tx, c.Player, runs.Duel) {
		if after, named := cutName(a.Words(), c.Wallets.Of(rivalIn(open, c.Player))); named {
			return open, after
		}
		if a.fits(c, open) {
			fitting = append(fitting, open)
		}
	}
	onShow := slices.IndexFunc(fitting, func(open *runs.Event) bool { return a.answer == plays && open.IsOnShow(c.Tx, c.Player) })
	if onShow < 0 && len(fitting) != 1 {
		return nil, a.Words()
	}
	return fitting[max(onShow, 0)], a.Words()
}

func (a *ask) fits(c *command.Call, event *runs.Event) bool {
	switch a.answer {
	case accepts:
		return isInvited(event, c.Player)
	case declines:
		return event.Waiting
	default:
		return a.answer == plays && hasHandsLeft(c, event)
	}
}

// cutName takes a player's name or handle from the start of some words.
func cutName(words parse.Word, player *bank.Player) (rest parse.Word, named bool) {
	for _, name := range []string{player.Name, player.Handle} {
		after, found := strings.CutPrefix(strings.TrimPrefix(words.Text, "@")+" ", parse.NewWord(name).Text+" ")
		if found && name != "" {
			return parse.NewWord(strings.TrimSpace(after)), true
		}
	}
	return words, false
}

func acceptAndShow(c *command.Call, event *runs.Event) (command.Outcome, error) {
	if stake := event.Config.BuyIn; c.Request.Event == chat.Pressed && c.Price < stake {
		return command.Outcome{}, dealer.RefusePrice(stake, c.Price)
	}
	if err := accept(c, event); err != nil {
		return command.Outcome{}, err
	}
	return event.Show(c, line(plays, event), parse.Word{}), nil
}

// decline is also how the one who asked takes it back.
func decline(c *command.Call, event *runs.Event) (command.Outcome, error) {
	if !event.Waiting {
		return command.Outcome{}, text.Refuse("duel.accepted-already")
	}
	event.Cancel(c.Tx)
	return c.Receipt("duel.declined"), c.Tables.MustBeFresh()
}

// rematch asks for the same again. If the rival has done so first, it accepts.
func rematch(c *command.Call, last *runs.Event) (command.Outcome, error) {
	rival := rivalIn(last, c.Player)
	if rival == "" {
		return command.Outcome{}, text.Refuse("run.closed")
	}
	if next := between(c.Tx, c.Player, rival); next != nil && isInvited(next, c.Player) && next.Game == last.Game {
		return acceptAndShow(c, next)
	}
	return invite(c, rival, last.Game, last.Config.BuyIn)
}

func line(does answer, event *runs.Event) string {
	return "duel " + string(does) + " n=" + event.View()
}
