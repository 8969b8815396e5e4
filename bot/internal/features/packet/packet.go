// Package packet is red packets: a gift in random shares, one each for whoever comes first.
package packet

import (
	"embed"
	"math/rand/v2"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/features/wallet"
	"croupier/bot/internal/module"
	"croupier/games"
)

const (
	recordKey = "packets"
	// lifetime is how long a packet can be opened. What is left then goes back.
	lifetime    = 24 * time.Hour
	usualShares = 5
	mostShares  = 30
	// mostOpen is how many packets a community may have at once, and mostEach how many of them one person's.
	mostOpen = 20
	mostEach = 3
)

//go:embed words
var words embed.FS

// Module is /packet.
var Module = module.Module{
	Words:   words,
	Records: []state.Kind{{Prefix: recordKey, New: state.New[packets], Expire: expire}},
	Hooks:   []state.Hook{state.On(forget), state.On(erase), state.On(recall), state.On(offer)},
	Commands: []command.Spec{
		{Name: "packet", Section: command.ChipsSection, Private: true, Who: command.WalletHolder, New: command.New[ask]},
	},
}

// packets are those of a community that can still be opened, oldest first.
type packets struct {
	Open []*packet `json:"open,omitempty"`
	// Count numbers them, so that an old button never opens a new packet.
	Count int `json:"count,omitempty"`
	state.WaitStamp
}

type packet struct {
	Number int           `json:"number"`
	Giver  games.Player  `json:"giver"`
	Place  chat.Place    `json:"place"`
	Closes state.Instant `json:"closes"`
	// Resets is how many resets of every wallet there had been. The chips are void after another.
	Resets int `json:"resets,omitempty"`
	// Shares are in the order in which they go, and Takers are those who have had the first of them.
	Shares []games.Chips  `json:"shares"`
	Takers []actlog.Party `json:"takers,omitempty"`
}

func packetsOf(tx *state.Tx) *packets { return state.Open[packets](tx, recordKey) }

// Due implements state.Record.
func (all *packets) Due() state.Instant {
	if len(all.Open) == 0 {
		return 0
	}
	return all.Open[0].Closes
}

// Waits implements state.Waiter.
func (all *packets) Waits(yield func(*state.Instant) bool) {
	for _, p := range all.Open {
		if !yield(&p.Closes) {
			return
		}
	}
}

// Audit implements state.Audited. The chips have left their giver's wallet, so the packet itself says that they are staked.
func (all *packets) Audit(_ string, books *state.Books) {
	for _, p := range all.Open {
		books.Held += p.rest()
		books.Staked += p.rest()
	}
}

// where returns the packets that pass a test.
func (all *packets) where(passes func(*packet) bool) []*packet {
	return slices.DeleteFunc(slices.Clone(all.Open), func(p *packet) bool { return !passes(p) })
}

func sum(shares []games.Chips) (total games.Chips) {
	for _, share := range shares {
		total += share
	}
	return total
}

func (p *packet) rest() games.Chips { return sum(p.Shares[len(p.Takers):]) }

func (p *packet) sharesLeft() int { return len(p.Shares) - len(p.Takers) }

// isVoid reports whether the wallet that the chips came from is no more.
func (p *packet) isVoid(tx *state.Tx) bool {
	return p.Giver == "" || p.Resets != bank.In(tx).Reset().Count
}

// placeOf returns a person's place among the takers, or -1.
func (p *packet) placeOf(pseudonym string) int {
	return slices.IndexFunc(p.Takers, func(taker actlog.Party) bool { return taker.Pseudonym == pseudonym })
}

// split divides whole chips into shares of at least one. Every division is equally likely, so coming first or last is
// worth the same.
func split(chips games.Chips, count int, random *rand.Rand) (shares []games.Chips) {
	cuts := []games.Chips{0, chips}
	for len(cuts) <= count {
		if cut := games.Chips(random.Int64N(int64(chips/games.Chip))) * games.Chip; !slices.Contains(cuts, cut) {
			cuts = append(cuts, cut)
		}
	}
	slices.Sort(cuts)
	for at := range count {
		shares = append(shares, cuts[at+1]-cuts[at])
	}
	return shares
}

// finish ends a packet, and gives its giver back whatever is left.
func (p *packet) finish(tx *state.Tx) {
	all, wallets := packetsOf(tx), bank.In(tx)
	all.Open = all.where(func(other *packet) bool { return other != p })
	if p.isVoid(tx) {
		wallets.Ledger().Issued -= p.rest()
	} else {
		wallets.Of(p.Giver).Balance += p.rest()
		wallets.History(p.Giver).Since.Received += p.rest()
	}
	postEnd(tx, p)
}

func expire(tx *state.Tx, _ string) {
	for _, p := range packetsOf(tx).where(func(p *packet) bool { return p.Closes <= tx.Now }) {
		p.finish(tx)
	}
}

// recall keeps a packet from hiding chips from an admin.
func recall(tx *state.Tx, seizing wallet.Seizing) {
	for _, p := range packetsOf(tx).where(func(p *packet) bool { return p.Giver == seizing.Player }) {
		p.finish(tx)
	}
}

// forget ends a person's packets. Their pseudonym stays in those that they have opened, or they could open them again.
func forget(tx *state.Tx, person bank.Forgetting) {
	for _, p := range slices.Clone(packetsOf(tx).Open) {
		if at := p.placeOf(person.Pseudonym); at >= 0 {
			p.Takers[at].Name = ""
			postChange(tx, p)
		}
		if p.Giver == person.Player {
			p.Giver = ""
			p.finish(tx)
		}
	}
}

func erase(tx *state.Tx, person bank.Erased) {
	for _, p := range packetsOf(tx).Open {
		if at := p.placeOf(person.Pseudonym); at >= 0 {
			p.Takers[at] = actlog.Party{}
		}
	}
}
