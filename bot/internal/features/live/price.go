package live

import (
	"cmp"
	"errors"
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/internal/markup"
)

// part is a viewer's part of one table, before it is priced. It is kept, so that a change to their wallet or to another
// table can be priced in without reading this one.
type part struct {
	You
	game game.ID
	// ordinary says that the table's bets come from the wallet, and dealsAtOnce that the first of them is dealt.
	ordinary, dealsAtOnce bool
	// inView says that the table is in a private view, which no tournament pauses.
	inView bool
	// offers has the spots of each that is open to the viewer, on these terms. Barred says why none is, whatever they have.
	offers [][]games.Spot
	terms  play.Terms
	barred error
}

// means is whatever outside a table decides what a viewer can do there.
type means struct {
	purse
	// paused is the game that a tournament has taken over for the viewer, and hosted says that some table deals by itself.
	paused game.ID
	hosted bool
}

func (m means) equal(other means) bool {
	sameWagers := slices.EqualFunc(m.last, other.last, lastBet.equal)
	sameWallet := m.balance == other.balance && (m.frozen == nil) == (other.frozen == nil) && m.free == other.free
	return sameWagers && sameWallet && m.paused == other.paused && m.hosted == other.hosted
}

// purse is what pricing needs of a wallet.
type purse struct {
	balance games.Chips
	// frozen says why no chip may be spent, and last has the latest bets at each game.
	frozen error
	last   []lastBet
	free   FreeChips
}

// isOutdated reports whether time alone may have changed the purse, by ending a break or a wait for chips.
func (p purse) isOutdated(now state.Instant) bool { return p.frozen != nil || p.free.From.DueBy(now) }

type lastBet struct {
	game   game.ID
	wagers []games.Wager
}

func (b lastBet) equal(other lastBet) bool {
	return b.game == other.game && slices.Equal(b.wagers, other.wagers)
}

func purseOf(tx *state.Tx, player *bank.Player, played []game.ID) purse {
	own := purse{balance: player.Balance, frozen: play.MayStake(tx, player), free: freeChipsOf(tx, player)}
	for _, id := range played {
		if wagers, bet := player.LastWagers[id]; bet {
			own.last = append(own.last, lastBet{game: id, wagers: slices.Clone(wagers)})
		}
	}
	return own
}

func (p purse) lastAt(id game.ID) []games.Wager {
	if at := slices.IndexFunc(p.last, func(b lastBet) bool { return b.game == id }); at >= 0 {
		return p.last[at].wagers
	}
	return nil
}

// opening is a way in which a press starts play.
type opening int

const (
	opensNothing opening = iota
	opensBet
	opensHosting
	opensEntry
)

var errShort = text.Refuse("live.short")

// dependsOnMeans reports whether anything in the part is priced by them.
func (p *part) dependsOnMeans() bool {
	isPriced := func(control Control) bool { return control.needs > 0 || control.opens != opensNothing }
	return p.ordinary && len(p.offers) > 0 || slices.ContainsFunc(p.Moves, isPriced) || slices.ContainsFunc(p.Actions, isPriced)
}

// priced returns the part with its controls as the server would answer them just now.
func (p *part) priced(lang *text.Language, m means) You {
	you := p.You
	you.Moves = p.priceEach(lang, m, p.Moves)
	you.Actions = p.priceEach(lang, m, p.Actions)
	err := p.barred
	if len(p.offers) > 0 {
		you.Slips, err = p.slips(lang, m)
	}
	you.NoBet = explain(lang, err)
	if errors.Is(err, errShort) && p.ordinary && m.free.Coming {
		you.Actions = slices.Insert(you.Actions, 0, m.free.control(lang))
	}
	return you
}

func (p *part) priceEach(lang *text.Language, m means, controls []Control) []Control {
	priced := slices.Clone(controls)
	for at, control := range priced {
		if err := p.mayOpen(m, control.opens); err != nil {
			priced[at] = control.off(lang, err)
		} else if control.needs > m.balance {
			priced[at] = control.off(lang, errShort)
		}
	}
	// There is nothing to explain where another table is being hosted.
	return slices.DeleteFunc(priced, func(control Control) bool { return control.opens == opensHosting && (control.Off || m.hosted) })
}

func (p *part) mayOpen(m means, opens opening) error {
	switch {
	case opens == opensNothing:
		return nil
	case opens == opensEntry:
		return m.frozen
	case m.paused == p.game && !p.inView:
		return play.RefusePaused(p.game, true)
	case opens == opensBet:
		return cmp.Or(p.barred, m.frozen)
	default:
		return nil
	}
}

// slips returns what the viewer may stake on each of the offers, or why they may stake nothing.
func (p *part) slips(lang *text.Language, m means) (slips []Slip, err error) {
	if p.ordinary {
		if err := p.mayOpen(m, opensBet); err != nil {
			return nil, err
		}
	}
	funds := p.funds(m)
	if funds < p.terms.Least && len(p.terms.Staked) == 0 {
		return nil, errShort
	}
	var verb text.Key = "live.bet"
	if len(p.Wagers) > 0 {
		verb = text.Either(p.ordinary, "live.add", "live.change-bet")
	}
	label := lang.Say(verb, text.Var("n", "{n}"))
	for _, spots := range p.offers {
		slip := p.slip(spots, funds, m.lastAt(p.game))
		slip.Label = label
		slips = append(slips, slip)
	}
	return slips, nil
}

// funds returns the most that a new slip may have on it. A sealed bet is replaced whole, and any other is added to.
func (p *part) funds(m means) games.Chips {
	if !p.ordinary {
		return (*p.Stack / p.terms.Cover).Whole()
	}
	funds := (m.balance / p.terms.Cover).Whole()
	// A bet that waits for a seat holds no chips yet.
	if p.Queued > 0 {
		funds -= games.Entry{Wagers: p.Wagers}.Total()
	}
	return max(funds, 0)
}

func (p *part) slip(spots []games.Spot, funds games.Chips, last []games.Wager) Slip {
	slip := Slip{Funds: funds}
	// The sign keeps a bet from replacing one that is made meanwhile in the chat.
	if p.ordinary && !p.dealsAtOnce {
		slip.Sign = "+"
	}
	if len(spots) == 0 {
		spots = []games.Spot{""}
	} else {
		slip.NeedsMain = spots[0] == "" && len(p.Wagers) == 0
	}
	slip.Rooms = make([]Room, 0, len(spots))
	for _, spot := range spots {
		staked := p.terms.StakedOn(spot)
		slip.Rooms = append(slip.Rooms, Room{Least: max(p.terms.Least-staked, games.Chip), Most: min(p.terms.Most-staked, funds)})
	}
	misfits := func(wager games.Wager) bool {
		at := slices.Index(spots, wager.Spot)
		return at < 0 || wager.Amount < slip.Rooms[at].Least || wager.Amount > slip.Rooms[at].Most
	}
	if p.ordinary && len(p.Wagers) == 0 && !slices.ContainsFunc(last, misfits) && (games.Entry{Wagers: last}).Total() <= funds {
		slip.Ready = last
	}
	return slip
}

func (c Control) off(lang *text.Language, reason error) Control {
	c.Off, c.Note = true, explain(lang, reason)
	return c
}

// explain puts a refusal into words, and nil into none.
func explain(lang *text.Language, err error) string {
	if problem, ok := errors.AsType[*text.Problem](err); ok {
		return markup.Strip(lang.WithoutCommands(problem.In(lang)))
	}
	return ""
}
