package badges_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/internal/testkit/bottest"
)

// stored returns the zero value for a record that does not exist.
func stored[T any](h *bottest.House, key string) (record T) {
	h.Helper()
	if data := h.Record(key); data != "" {
		if err := json.Unmarshal([]byte(strings.TrimPrefix(data, "2")), &record); err != nil {
			h.Fatal(key, err)
		}
	}
	return record
}

const twenty = "TS 9H TD 9C"

func TestARunOfSoundMovesEndsAtAMistakeAndPassesOverAHint(t *testing.T) {
	h := newHouse(t)
	stand := func(times int) {
		for range times {
			solo(h, twenty, "blackjack 10", "stand")
		}
	}
	stand(19)
	solo(h, twenty+" 5D", "blackjack 10", "hit")
	stand(19)
	solo(h, twenty, "blackjack 10", "hint", "stand")
	h.Hears("ann", "/badges", "By the book · best 19/20")
	stand(1)
	wantIn(h, solo(h, bottest.BankerWins, "baccarat banker 10"), "New badge: By the book · Make 20 sound blackjack moves in a row")
	stand(40)
	wantBadges(h, "ann", "sound-run", "long-sound-run")
}

func TestAHardDecisionEarnsItsBadgeOnlyIfItIsSoundAndUnaided(t *testing.T) {
	h := newHouse(t)
	const softEighteen, againstAce, sixteen = "AS TH 7D 9C 3D", "TS AH TD 8C", "4S TH 5D 9C 2D 5S"
	solo(h, softEighteen, "blackjack 10", "stand")
	solo(h, softEighteen, "blackjack 10", "hint", "hit")
	solo(h, againstAce, "blackjack 10", "insurance", "stand")
	wantBadges(h, "ann")
	solo(h, softEighteen, "blackjack 10", "hit")
	solo(h, againstAce, "blackjack 10", "insurance no", "stand")
	// With so many small cards gone, standing on 16 is worth more than the chart's hit.
	h.Do("admin /settings blackjack.decks=1")
	solo(h, sixteen, "blackjack 10", "hit", "hit", "stand")
	wantBadges(h, "ann", "soft-18", "no-insurance", "beat-chart")
}

// pressAnswer presses the button of a drill or a puzzle that has an answer.
func pressAnswer(h *bottest.House, shown chat.Reply, answer string) chat.Reply {
	h.Helper()
	for _, button := range slices.Concat(shown.Buttons...) {
		if words := strings.Fields(button.Data); len(words) > 2 && words[1] == answer {
			return h.PressData("ann", button.Data)
		}
	}
	h.Fatalf("no button for %s in %+v", answer, shown)
	return shown
}

func TestADrillTellsOfItsBadgeInTheAnswerThatEarnsIt(t *testing.T) {
	h := newHouse(t)
	shown := h.Say("ann", "/drill count")
	news := map[int]string{8: "New badge for ann: Card counter", 15: "New badge for ann: Sharpshooter"}
	for answer := 1; answer <= 16; answer++ {
		stream := stored[struct {
			Open struct{ Stream *practice.Stream }
		}](h, "trainer/ann").Open.Stream
		shown = pressAnswer(h, shown, fmt.Sprint(stream.Answer()))
		if h.Contains(shown, news[answer]); news[answer] == "" && strings.Contains(shown.Text, "badge") {
			t.Errorf("answer %d: %s", answer, shown.Text)
		}
	}
	if posts := h.Posts(); len(posts) > 0 {
		t.Errorf("the group was shown %+v", posts)
	}
}

func TestFivePuzzlesInARow(t *testing.T) {
	h := newHouse(t)
	var last chat.Reply
	for range 5 {
		wantBadges(h, "ann")
		shown := h.Say("ann", "/puzzle")
		last = pressAnswer(h, shown, string(stored[struct{ Position *practice.Position }](h, "puzzle/now").Position.Best()))
		h.Wait(day)
	}
	h.Contains(last, "New badge for ann: Puzzler")
}

func TestTheDailyChipsEarnBadgesOnlyOnDaysInARow(t *testing.T) {
	h := newHouse(t)
	claim := func(days int) (last chat.Reply) {
		for range days {
			h.Wait(day)
			last = h.Say("ann", "/daily")
		}
		return last
	}
	claim(6)
	h.Wait(day)
	claim(6)
	wantBadges(h, "ann")
	h.Contains(claim(1), "New badge for ann: Regular")
	h.Contains(claim(23), "New badge for ann: Full moon")
	if next := solo(h, bottest.BankerWins, "baccarat banker 10"); strings.Contains(next, "badge") {
		t.Errorf("it was told twice: %s", next)
	}
}

// challenge plays five hands of 20 with one move, and returns the last screen.
func challenge(h *bottest.House, move string) (last chat.Reply) {
	h.Helper()
	last = h.Say("ann", "/challenge")
	for range 5 {
		h.Stack(twenty + " 5D")
		for _, label := range []string{"Deal", move} {
			buttons := slices.Concat(last.Buttons...)
			last = h.PressData("ann", buttons[slices.IndexFunc(buttons, func(b chat.Button) bool { return b.Label == label })].Data)
		}
	}
	h.Wait(day)
	return last
}

func TestTheChallengeTellsOfItsBadgesWithItsLastHand(t *testing.T) {
	h := newHouse(t)
	challenge(h, "Hit")
	challenge(h, "Hit")
	wantBadges(h, "ann")
	wantIn(h, challenge(h, "Stand").Text, "New badge: All green", "New badge: Taking root")
	for range 11 {
		challenge(h, "Stand")
	}
	wantBadges(h, "ann", "flawless-challenge", "challenge-streak", "long-challenge-streak")
}

const playerWins = "9S 2H KD 3C"

func TestADuelCountsOnlyIfTheLoserPlayedItOut(t *testing.T) {
	h := newHouse(t)
	for _, rivalsHands := range []int{4, 5} {
		wantBadges(h, "ann")
		h.Do("bob /balance", "ann /duel @bob 10 baccarat", "bob /duel accept")
		for hand := range 5 {
			h.Stack(playerWins)
			h.Do("ann /duel play player 300")
			if hand < rivalsHands {
				h.Stack(playerWins)
				h.Do("bob /duel play player 200")
			}
		}
		h.Wait(2 * day)
	}
	h.ExpectLast("ann wins", "New badge for ann: Duellist")
	wantBadges(h, "bob")
}

func TestATitleIsCheeredWithTheFinalStandings(t *testing.T) {
	h := newHouse(t)
	h.Do("ann /tournament start baccarat hands=5 lobby=30")
	h.Do("ann /tournament join", "bob /tournament join", "cat /tournament join", "dan /tournament join")
	h.Wait(31 * time.Second)
	for range 5 {
		h.Stack(playerWins)
		h.Do("ann /baccarat player 300", "bob /baccarat player 200", "cat /baccarat player 200", "dan /baccarat player 200")
		h.Wait(5 * time.Second)
	}
	h.ExpectLast("final standings", "New badge: Champion")
	wantBadges(h, "ann", "title")
	wantBadges(h, "bob")
}

func TestATitleIsToldOnAWindowsPodium(t *testing.T) {
	h := newHouse(t)
	h.Do("ann /tournament start baccarat hands=5 window=1h buyin=0")
	for at, who := range []string{"ann", "bob", "cat", "dan"} {
		h.Do(who + " /tournament play")
		for range 5 {
			h.Stack(playerWins)
			h.Do(fmt.Sprint(who, " /tournament play player ", 400-50*at))
		}
	}
	h.Wait(2 * time.Hour)
	h.ExpectLast("🥇 ann", "New badge for ann: Champion")
}

func TestBeatingTheComputersTakesFiveHands(t *testing.T) {
	h := newHouse(t)
	for _, hands := range []int{4, 5} {
		wantBadges(h, "ann")
		h.Do(fmt.Sprint("ann /tournament start baccarat computers=3 lobby=30 hands=", hands), "ann /tournament join")
		h.Wait(31 * time.Second)
		for range hands {
			h.Stack(bottest.BankerWins)
			h.Do("ann /baccarat banker 500")
			h.Wait(5 * time.Second)
		}
	}
	h.ExpectLast("final standings", "New badge: Slow and steady", "New badge: Unplugged")
}

func TestFinishingAboveABlackjackComputerEarnsItsOwnBadge(t *testing.T) {
	h := newHouse(t)
	// Everyone wins every hand, so the larger bet is ahead, and the same bet only level.
	for _, bet := range []string{"min", "500"} {
		wantBadges(h, "ann")
		h.Do("ann /tournament start blackjack computers=2 lobby=30 hands=5", "ann /tournament join")
		h.Wait(31 * time.Second)
		for before := len(h.Posted("final standings")); len(h.Posted("final standings")) == before; h.Wait(5 * time.Second) {
			h.Stack("TS TS TS 9H TD TD TD 9C")
			h.Do("ann /deal "+bet, "ann /stand")
		}
	}
	wantBadges(h, "ann", "outplay-chart", "outplay-counter")
}

func TestNiuniusComputersMustBeThreeAndLose(t *testing.T) {
	h := newHouse(t)
	const bullNine, others = "KS QS JS 4S 5S ", noBull + " KC QC 2C 4C AD KD QD 2H 4H AH"
	play := func(cards, bet string, moves ...string) {
		h.Stack(cards)
		h.Do("ann /niuniu 10 " + bet)
		h.Wait(16 * time.Second)
		h.Do(moves...)
		h.Wait(time.Hour)
	}
	play(bullNine+noBull, "pot computers=1")
	play(others+" "+bullNine, "pot computers=3")
	wantBadges(h, "ann")
	play(bullNine+others, "pot computers=3")
	play(bullNine+others, "grab computers=3", "ann /grab 4")
	wantBadges(h, "ann", "computers-pot", "computers-bank")
}
