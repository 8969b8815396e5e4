package niuniu

import (
	"slices"

	"croupier/games"
)

// The moves of grab mode. Action.Level holds the size.
const (
	// Bid offers to bank at 1 to MaxBid times the stake, or passes with 0.
	Bid games.Move = "grab"
	// Raise plays the banker at 1 to MaxRaise times the bid.
	Raise games.Move = "raise"
)

// The largest bid and raise.
const (
	MaxBid   = 4
	MaxRaise = 3
)

// worstLoss is what a seat loses to the best hand at a multiple of its stake.
func (t *Table) worstLoss(s *seat, times int) games.Chips {
	return s.Stake * games.Chips(times) * t.cover()
}

// options lists the passive choice first. That one is always free, so a timeout cannot be refused.
func (t *Table) options(at int) []games.Option {
	r := t.Live
	s := &r.Seats[at]
	if r.Mode != Grab || s.Level != undecided || r.waitsItsTurn(at) {
		return nil
	}
	if r.Banker != undecided {
		return t.levelOptions(s, Raise, 1, MaxRaise, r.Seats[r.Banker].Level)
	}
	bids := t.levelOptions(s, Bid, 0, MaxBid, 1)
	if s.isComputer() {
		return bids
	}
	for i := range bids {
		bids[i].Exposure = t.exposure(at, bids[i].Level)
	}
	return bids
}

// exposure is the most that the end of the bidding can add to what a seat holds, if it makes a bid.
func (t *Table) exposure(at, bid int) games.Chips {
	s := &t.Live.Seats[at]
	// The others' top bid will be somewhere from least to most.
	least, most := 0, 0
	for other, rival := range t.Live.Seats {
		switch {
		case other == at:
		case rival.Level == undecided:
			most = MaxBid
		default:
			least, most = max(least, rival.Level), max(most, rival.Level)
		}
	}
	var worst games.Chips
	if bid >= least {
		worst = t.worstBank(s, max(bid, 1))
	}
	if most >= bid {
		worst = max(worst, t.worstLoss(s, max(most, 1)))
	}
	return min(worst, s.Reach) - s.Held
}

// worstBank is what a seat loses as the banker if every other raises to the top and has the best hand.
func (t *Table) worstBank(s *seat, bid int) games.Chips {
	return t.worstLoss(s, bid*MaxRaise*(len(t.Live.Seats)-1))
}

// levelOptions offers a move at each level from least to most. A level is played at so many times the stake.
func (t *Table) levelOptions(s *seat, move games.Move, least, most, times int) []games.Option {
	options := []games.Option{{Move: move, Level: least}}
	for level := least + 1; level <= most; level++ {
		option := games.Option{Move: move, Level: level}
		if worst := t.worstLoss(s, level*times); !s.isComputer() {
			option.Cost, option.OutOfReach = worst-s.Held, worst > s.Reach
		}
		options = append(options, option)
	}
	return options
}

func (t *Table) decide(action games.Action, env games.Env) (games.Outcome, error) {
	at := t.seatOf(action.Player)
	if at < 0 {
		return games.Outcome{}, games.Refuse(games.NoSeat)
	}
	options := t.options(at)
	if len(options) == 0 {
		return games.Outcome{}, games.Refuse(games.NothingToDo)
	}
	chosen := slices.IndexFunc(options, func(o games.Option) bool {
		return action.Move == games.Timeout || o.Move == action.Move && o.Level == action.Level
	})
	if chosen < 0 {
		return games.Outcome{}, games.Refuse(games.IllegalMove)
	}
	option := options[chosen]
	own := &t.Live.Seats[at]
	if option.OutOfReach {
		return games.Outcome{}, &games.Refusal{Reason: games.ShortOfChips, Need: option.Cost, Have: own.Reach - own.Held}
	}
	var outcome games.Outcome
	if err := outcome.Take(env, action.Player, option.Cost); err != nil {
		return games.Outcome{}, err
	}
	own.Held += option.Cost
	own.Level = option.Level
	switch {
	case slices.ContainsFunc(t.Live.Seats, func(s seat) bool { return s.Level == undecided }):
		// Someone has yet to decide.
	case t.Live.Banker == undecided:
		t.chooseBanker(&outcome, env)
	default:
		t.settle(&outcome, env)
	}
	return outcome, nil
}

// topBidders returns the seats that may bank once everyone has bid, and the bid at which they would.
func (r *round) topBidders() (highest []int, bid int) {
	top := slices.MaxFunc(r.Seats, func(a, b seat) int { return a.Level - b.Level }).Level
	for at, s := range r.Seats {
		if s.Level == top {
			highest = append(highest, at)
		}
	}
	return highest, max(top, 1)
}

// chooseBanker also holds each player's worst loss so far, or all that they have.
func (t *Table) chooseBanker(outcome *games.Outcome, env games.Env) {
	live := t.Live
	highest, bid := live.topBidders()
	live.Banker = highest[t.Cards.Current.Pick(len(highest))]
	for at := range live.Seats {
		s := &live.Seats[at]
		worst := t.worstLoss(s, bid)
		s.Level = undecided
		if at == live.Banker {
			s.Level = bid
			worst = t.worstBank(s, bid)
		}
		if s.isComputer() {
			continue
		}
		more := min(min(worst, s.Reach)-s.Held, outcome.Free(env, s.Player))
		outcome.Pay(s.Player, -more)
		s.Held += more
	}
}
