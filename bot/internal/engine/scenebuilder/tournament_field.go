package scenebuilder

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/output/scene"
	"croupier/games"
	"croupier/games/tournament"
)

const (
	// maxOnScreen is the most names, or hands, that one screen has room for.
	maxOnScreen = 30
	// maxCalled is how many names a roll has.
	maxCalled = 5
	// maxInPlay is the most entrants whose hands always fit in a caption, however they are split.
	maxInPlay = 7
	// commonLeaders leaves a duplicate's result room for how the hand was played.
	commonLeaders = 6
)

// seatIndex returns where each player is among the view's seats.
func (b *builder) seatIndex() map[games.Player]int {
	index := make(map[games.Player]int, len(b.View.Seats))
	for at, seat := range b.View.Seats {
		index[seat.Player] = at
	}
	return index
}

func (b *builder) entrants() map[games.Player]*tournament.Entrant {
	all := b.table.Tournament.Entrants
	entrants := make(map[games.Player]*tournament.Entrant, len(all))
	for at := range all {
		entrants[all[at].Player] = &all[at]
	}
	return entrants
}

// keepSeats keeps the first seats, and counts the rest.
func (b *builder) keepSeats(count int) {
	kept := min(count, len(b.scene.Seats))
	b.scene.Tournament.Unlisted += len(b.scene.Seats) - kept
	b.scene.Seats = b.scene.Seats[:kept]
}

// shortenList keeps only the head of a list that will not fit whole.
func (b *builder) shortenList() {
	if len(b.scene.Seats) > maxOnScreen {
		b.keepSeats(scene.Leaders)
	}
}

func (b *builder) addStandingButton() {
	b.addLink("button.standing", "tournament me")
}

// addRolls says who is awaited and who is away, and gives those who are away their way back.
func (b *builder) addRolls() {
	t, terms := b.table.Tournament, b.scene.Tournament
	call := func(roll *scene.Roll, player games.Player) {
		roll.Count++
		if len(roll.Names) < maxCalled {
			roll.Names = append(roll.Names, b.table.Names[player])
		}
	}
	for _, seat := range b.View.Seats {
		if isAwaited(seat) {
			call(&terms.Awaited, seat.Player)
		}
	}
	for at := range t.Entrants {
		// Running out of time again would show that a hidden hand had gone on.
		if t.Away(&t.Entrants[at]) && !b.View.Conceals(t.Entrants[at].Player) {
			call(&terms.Away, t.Entrants[at].Player)
		}
	}
	if terms.Away.Count > 0 {
		b.addLink("button.back-in", "tournament back")
	}
}

// addFieldInPlay fits a hand in play to its format and its number of entrants.
func (b *builder) addFieldInPlay() {
	crowded := len(b.scene.Seats) > maxInPlay
	if b.table.Duplicate || crowded {
		b.addAction("button.my-cards", "tournament cards", chat.Blue)
	}
	b.addRolls()
	switch {
	case b.table.Duplicate:
		b.scene.Stage = scene.CommonPlaying
		b.addCommonHand()
	case crowded || b.scene.Tournament.Away.Count > 0:
		b.scene.Stage = scene.FieldPlaying
		if countHands(b.scene.Seats) > maxOnScreen {
			b.keepOpenHands()
		}
	}
}

func countHands(seats []scene.Seat) (hands int) {
	for _, seat := range seats {
		hands += len(seat.Hands)
	}
	return hands
}

// keepOpenHands leaves out every hand that nobody is deciding on.
func (b *builder) keepOpenHands() {
	all := len(b.scene.Seats)
	b.scene.Seats = slices.DeleteFunc(b.scene.Seats, func(seat scene.Seat) bool { return !seat.Awaited })
	b.scene.Tournament.Unlisted = all - len(b.scene.Seats)
	for at := range b.scene.Seats {
		seat := &b.scene.Seats[at]
		if open := slices.IndexFunc(seat.Hands, func(hand scene.Hand) bool { return hand.Active }); open >= 0 {
			seat.Hands = seat.Hands[open : open+1]
		}
	}
	b.keepSeats(maxOnScreen)
}

// addCommonHand shows the hand once, and leaves each seat only its opening bet and whether it has made a move.
func (b *builder) addCommonHand() {
	common := b.scene.Seats[0].Hands[0]
	common.Spot = b.Lang.Say("tournament.everyone")
	common.Stake = 0
	common.Newest = false
	b.scene.Tournament.Common = &common
	for at, seat := range b.scene.Seats {
		bet := []scene.Hand{{Stake: seat.Staked()}}
		b.scene.Seats[at] = scene.Seat{Player: seat.Player, Name: seat.Name, Awaited: seat.Awaited, Hands: bet}
	}
	if len(b.scene.Seats) > scene.Leaders {
		b.keepSeats(0)
	}
}

// addFieldResult fits a hand's result, whose seats are ranked, to its format and its number of entrants.
func (b *builder) addFieldResult() {
	terms := b.scene.Tournament
	if !terms.Duplicate && len(b.scene.Seats) <= scene.Leaders {
		return
	}
	terms.Tally = tally(b.scene.Seats)
	if terms.Duplicate {
		b.scene.Stage = scene.CommonSettled
		b.keepSeats(commonLeaders)
		for at := range b.scene.Seats {
			b.scene.Seats[at].Hands = nil
		}
	} else {
		b.scene.Stage = scene.FieldSettled
		if countHands(b.scene.Seats) > maxOnScreen {
			b.keepSeats(scene.Leaders)
		}
	}
	b.addStandingButton()
}

func tally(seats []scene.Seat) (counted scene.Tally) {
	for _, seat := range seats {
		switch {
		case seat.Net > 0:
			counted.Won++
		case seat.Net < 0:
			counted.Lost++
		default:
			counted.Even++
		}
		if seat.Standing.Out {
			counted.Out++
		}
	}
	return counted
}
