package runs

import (
	"math"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

const entriesPrefix = "entries/"

// entries are the events in which one player has a run, or to which they are invited.
type entries struct {
	state.Untimed
	Events []int `json:"events,omitempty"`
}

func entriesOf(tx *state.Tx, player games.Player) *entries {
	return state.Open[entries](tx, entriesPrefix+string(player))
}

// List adds an event to a player's own, so that they can find it before they have entered.
func (e *Event) List(tx *state.Tx, player games.Player) {
	if own := entriesOf(tx, player); !slices.Contains(own.Events, e.ID) {
		own.Events = append(own.Events, e.ID)
	}
}

func unlist(tx *state.Tx, id int, player games.Player) {
	own := entriesOf(tx, player)
	own.Events = slices.DeleteFunc(own.Events, func(listed int) bool { return listed == id })
}

// Listed returns a player's open events of one use, oldest first.
func Listed(tx *state.Tx, player games.Player, use Use) (events []*Event) {
	for _, id := range entriesOf(tx, player).Events {
		if event := Of(tx, id); event.IsOpen() && event.Use == use {
			events = append(events, event)
		}
	}
	return events
}

func (e *Event) tableOf(tx *state.Tx, player games.Player) *tables.Table {
	return tables.Open(tx, tables.ViewOf(player, e.View()), slot)
}

// RunOf returns a player's run, or nil if they have not entered.
func (e *Event) RunOf(tx *state.Tx, player games.Player) *Run {
	if run := runAt(e.tableOf(tx, player)); run.Event != 0 {
		return run
	}
	return nil
}

// IsOnShow reports whether a player's run is what their private view showed last.
func (e *Event) IsOnShow(tx *state.Tx, player games.Player) bool {
	return bank.In(tx).Of(player).View == e.tableOf(tx, player).Key()
}

// Enter holds the asker's buy-in, and gives them a run.
func (e *Event) Enter(c *command.Call) error {
	wallet, buyIn := c.Wallet(), e.Config.BuyIn
	if err := e.mayEnter(c); err != nil {
		return err
	}
	rules := c.Games.Find(e.Game).DefaultRules()
	if err := state.Unmarshal(e.Rules, rules); err != nil {
		return err
	}
	wallet.Balance -= buyIn
	wallet.Staked += buyIn
	e.Held += buyIn
	e.Entrants++
	e.List(c.Tx, c.Player)

	own, duplicate := play.NewContestTable(rules, e.Config.Format)
	run := &Run{Stacks: play.Stacks{Tournament: tournament.NewRun(e.Config, own, c.Player)}, Event: e.ID, Seed: e.Seed}
	run.commit(c.Source)
	table := e.tableOf(c.Tx, c.Player)
	table.Replace(e.Game, own, run)
	table.Duplicate = duplicate
	table.Novice = c.Wallets.IsNewTo(c.Player, e.Game)
	state.Fire(c.Tx, Changed{Event: e})
	return nil
}

func (e *Event) mayEnter(c *command.Call) error {
	wallet, buyIn := c.Wallet(), e.Config.BuyIn
	switch {
	case !e.IsOpen() || e.Closes <= c.Now:
		return text.Refuse("run.closed")
	case slices.Contains(e.Gone, c.Wallets.Pseudonym(c.Player)):
		return text.Refuse("run.one-attempt")
	case e.Entrants >= MaxEntrants:
		return text.Refuse("run.full", text.Count(MaxEntrants))
	case !c.Settings.Offers(e.Game):
		return text.Refuse("bet.switched-off", text.Var("game", e.Game.Title()))
	case e.Use == Challenge:
		return nil
	case buyIn == 0:
		return play.RefuseOnBreak(c.Tx, wallet)
	case c.Price > 0 && c.Price < buyIn:
		return dealer.RefusePrice(buyIn, c.Price)
	case c.Request.Link != "":
		return text.Refuse("run.by-link")
	case buyIn > wallet.Balance:
		return text.Refuse("refusal.short", text.Var("need", buyIn), text.Var("have", wallet.Balance))
	}
	if err := c.Tables.MustBeFresh(); err != nil {
		return err
	}
	return play.MayStake(c.Tx, wallet)
}

// Arg declares the event that a button is about.
func Arg(id *int) arg.Spec { return arg.Int("n", id, 1, math.MaxInt32).Hide() }

// Show answers with an entrant's run, or makes a bet in it from solo.BetArg. Line is the command that shows it, for a
// group that must lead them elsewhere.
func (e *Event) Show(c *command.Call, line string, bet parse.Word) command.Outcome {
	if c.LeadsAway() {
		return c.LeadAway(line, "run.in-private")
	}
	c.EnterView(e.View())
	if made, given := solo.Bet(c, e.Game, bet); given {
		return made
	}
	table := e.tableOf(c.Tx, c.Player)
	runAt(table).Touched = c.Now
	return c.Present(table)
}

// Withdraw takes an entrant out of an open event. One who has not begun is refunded, and may enter again. One who
// has leaves their buy-in in the pool.
func (e *Event) Withdraw(tx *state.Tx, player games.Player) (refunded bool) {
	run, wallets, buyIn := e.RunOf(tx, player), bank.In(tx), e.Config.BuyIn
	if refunded = !run.Score().Begun; refunded {
		e.release(tx, player, buyIn)
	} else {
		e.release(tx, player, 0)
		e.Forfeited += buyIn
		e.Gone = append(e.Gone, wallets.Pseudonym(player))
	}
	e.Entrants--
	if !run.Open() {
		e.Finished--
	}
	e.Leaders = slices.DeleteFunc(e.Leaders, func(score tournament.Score) bool { return score.Player == player })
	removeRun(tx, e.ID, player)
	state.Fire(tx, Changed{Event: e})
	return refunded
}

// release ends an entrant's stake, and pays them a prize. The house makes up the difference, so that the books balance
// however many of a field have been paid so far.
func (e *Event) release(tx *state.Tx, player games.Player, prize games.Chips) {
	wallets, buyIn := bank.In(tx), e.Config.BuyIn
	wallets.Of(player).Staked -= buyIn
	wallets.Of(player).Balance += prize
	wallets.Ledger().House += buyIn - prize
	e.Held -= buyIn
	// A new season's reset may have been waiting for this stake.
	wallets.CatchUp(player)
}

func removeRun(tx *state.Tx, id int, player games.Player) {
	event := Event{ID: id}
	tables.Remove(tx, event.tableOf(tx, player).Key())
	unlist(tx, id, player)
}
