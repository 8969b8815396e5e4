package tournament

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/output/scene"
	"croupier/games"
	"croupier/games/tournament"
)

const (
	// maxOnScreen is the most names, or hands, that one screen has room for.
	maxOnScreen = 30
	// maxLeaders is how many entrants a result names, when there are more.
	maxLeaders = 10
	// maxCalled is how many names a roll has.
	maxCalled = 5
	// maxInPlay is the most entrants whose hands always fit in a caption, however they are split.
	maxInPlay = 7
	// commonLeaders leaves a duplicate's result room for how the hand was played.
	commonLeaders = 6
)

// seatIndex returns where each player is among the view's seats.
func (b stage) seatIndex() map[games.Player]int {
	index := make(map[games.Player]int, len(b.View.Seats))
	for at, seat := range b.View.Seats {
		index[seat.Player] = at
	}
	return index
}

func (b stage) entrants() map[games.Player]*tournament.Entrant {
	all := b.contest.Entrants
	entrants := make(map[games.Player]*tournament.Entrant, len(all))
	for at := range all {
		entrants[all[at].Player] = &all[at]
	}
	return entrants
}

// keepSeats keeps the first seats, and counts the rest.
func (b stage) keepSeats(count int) {
	kept := min(count, len(b.Scene.Seats))
	b.Scene.Tournament.Unlisted += len(b.Scene.Seats) - kept
	b.Scene.Seats = b.Scene.Seats[:kept]
}

// shortenList keeps only the head of a list that will not fit whole.
func (b stage) shortenList() {
	if len(b.Scene.Seats) > maxOnScreen {
		b.keepSeats(maxLeaders)
	}
}

func (b stage) addStandingButton() {
	b.AddLink("button.standing", "tournament me", forEntrants)
}

// addRolls says who is awaited and who is away, and gives those who are away their way back.
func (b stage) addRolls() {
	t, terms := b.contest, b.Scene.Tournament
	call := func(roll *scene.Roll, player games.Player) {
		roll.Count++
		if len(roll.Names) < maxCalled {
			roll.Names = append(roll.Names, b.Name(player))
		}
	}
	for _, seat := range b.View.Seats {
		if scenebuilder.IsAwaited(seat) {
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
		b.AddLink("button.back-in", "tournament back", forAbsentees)
	}
}

// addFieldInPlay fits a hand in play to its format and its number of entrants.
func (b stage) addFieldInPlay() {
	crowded := len(b.Scene.Seats) > maxInPlay
	if b.Record.Duplicate || crowded {
		cards := b.Button(b.Lang.Say("button.cards"), "tournament cards")
		cards.Colour = chat.Blue
		b.Scene.Actions = append(b.Scene.Actions, cards.As(chat.ForChat))
	}
	b.addRolls()
	switch {
	case b.Record.Duplicate:
		b.Scene.Stage = stageCommonPlaying
		b.addCommonHand()
	case crowded || b.Scene.Tournament.Away.Count > 0:
		b.Scene.Stage = stageFieldPlaying
		if countHands(b.Scene.Seats) > maxOnScreen {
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
func (b stage) keepOpenHands() {
	all := len(b.Scene.Seats)
	b.Scene.Seats = slices.DeleteFunc(b.Scene.Seats, func(seat scene.Seat) bool { return !seat.Awaited })
	b.Scene.Tournament.Unlisted = all - len(b.Scene.Seats)
	for at := range b.Scene.Seats {
		seat := &b.Scene.Seats[at]
		if open := slices.IndexFunc(seat.Hands, func(hand scene.Hand) bool { return hand.Active }); open >= 0 {
			seat.Hands = seat.Hands[open : open+1]
		}
	}
	b.keepSeats(maxOnScreen)
}

// addCommonHand shows the hand once, and leaves each seat only its opening bet and whether it has made a move.
func (b stage) addCommonHand() {
	common := b.Scene.Seats[0].Hands[0]
	common.Spot = b.Lang.Say("tournament.everyone")
	common.Stake = 0
	common.Newest = false
	b.Scene.Tournament.Common = &common
	for at, seat := range b.Scene.Seats {
		bet := []scene.Hand{{Stake: seat.Staked()}}
		b.Scene.Seats[at] = scene.Seat{Player: seat.Player, Name: seat.Name, Look: seat.Look, Awaited: seat.Awaited, Hands: bet}
	}
	if len(b.Scene.Seats) > maxLeaders {
		b.keepSeats(0)
	}
}

// addFieldResult fits a hand's result, whose seats are ranked, to its format and its number of entrants.
func (b stage) addFieldResult() {
	terms := b.Scene.Tournament
	if !terms.Duplicate && len(b.Scene.Seats) <= maxLeaders {
		return
	}
	terms.Tally = tally(b.Scene.Seats)
	if terms.Duplicate {
		b.Scene.Stage = stageCommonSettled
		b.keepSeats(commonLeaders)
		for at := range b.Scene.Seats {
			b.Scene.Seats[at].Hands = nil
		}
	} else {
		b.Scene.Stage = stageFieldSettled
		if countHands(b.Scene.Seats) > maxOnScreen {
			b.keepSeats(maxLeaders)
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
