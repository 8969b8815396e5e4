package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
)

func crowdOf(size int) (people []fake.Person) {
	for at := range size {
		people = append(people, fake.Person{ID: int64(1000 + at), Name: fmt.Sprintf("guest%03d", at)})
	}
	return people
}

// TestTwoHundredPlayersBetThroughTenHostedRounds has most of them press and some type, a few of those too late or
// beyond the limit.
func TestTwoHundredPlayersBetThroughTenHostedRounds(t *testing.T) {
	t.Parallel()
	const rounds, stake = 10, 100
	s := stage.New(t, "telegram", "redis").Start()
	s.Say(owner, "/settings timer.betting=30")
	s.Wait(5 * time.Second)
	before := len(s.Shown(s.Room))
	s.Say(owner, fmt.Sprintf("/host baccarat rounds=%d", rounds))
	random, people := rand.New(rand.NewPCG(15, 0)), crowdOf(200)
	var late []fake.Person
	refusals := map[string]int{}
	for round := 1; round <= rounds; round++ {
		for len(s.Showing(fmt.Sprintf("(%d/%d)", round, rounds))) == 0 {
			s.Wait(100 * time.Millisecond)
		}
		onTime := slices.DeleteFunc(slices.Clone(people), func(p fake.Person) bool { return slices.Contains(late, p) })
		random.Shuffle(len(onTime), func(i, j int) { onTime[i], onTime[j] = onTime[j], onTime[i] })
		late = nil
		if round < rounds {
			late, onTime = onTime[:20], onTime[20:]
		}
		for at, person := range onTime {
			switch {
			case at%40 == 0:
				s.Platform.Say(s.Room, person, "/baccarat banker 999999")
				refusals[person.Name]++
				fallthrough
			case at%5 == 0:
				s.Platform.Say(s.Room, person, fmt.Sprint("/baccarat player ", stake))
			default:
				s.Contains(s.Platform.Press(s.Room, person, "Banker +100"), "Your bet: Banker 100")
			}
			if at%10 == 0 {
				s.Wait(time.Second)
			}
		}
		for len(s.Showing("Bets closed")) == 0 {
			s.Wait(500 * time.Millisecond)
		}
		for _, person := range late {
			s.Platform.Say(s.Room, person, fmt.Sprint("/baccarat player ", stake))
		}
		s.Wait(8 * time.Second)
		s.Shows(fmt.Sprintf("(%d/%d)", round, rounds), fmt.Sprintf("Of %d players", len(people)-len(late)))
	}
	s.Wait(2 * time.Minute)

	// The answers have been cleared away, so each message is read as it last stood.
	last := map[int64]string{}
	for _, message := range s.History(s.Room) {
		last[message.ID] = message.Text
	}
	said := strings.Join(slices.Collect(maps.Values(last)), "\n")
	if left := s.Shown(s.Room)[before:]; len(left) > 3 {
		t.Errorf("%d rounds left %d messages", rounds, len(left))
	}
	for name, want := range refusals {
		if got := strings.Count(said, name+" ▸ Bets here are"); got != want {
			t.Errorf("%s was refused %d times and told %d", name, want, got)
		}
	}
	if told := strings.Count(said, "Bets had closed"); told != 20*(rounds-1) {
		t.Errorf("%d late bets were answered", told)
	}
	if waits := s.Telegram.FloodWaits(); waits > 0 {
		t.Errorf("Telegram refused %d posts for its limits", waits)
	}
	s.Balances(nil)
}

func TestOnlyThoseWhoAskedArePinged(t *testing.T) {
	stage.OnEach(t, func(s *stage.Stage) {
		people := crowdOf(60)
		people[0].Name = "<b>@everyone"
		for _, person := range people {
			s.Platform.Say(s.Room, person, "/notify")
		}
		s.Say(people[1], "/notify off")
		s.Say(people[2], "/notify")
		s.Say(alice, "/host start baccarat")
		s.Say(alice, "/host stop")
		s.Say(alice, "/host start baccarat")
		s.Wait(2 * time.Minute)
		var pinged, want []int64
		for _, message := range s.History(s.Room) {
			pinged = append(pinged, message.Pings...)
		}
		for _, person := range slices.Delete(people, 1, 3) {
			want = append(want, person.ID)
		}
		if !slices.Equal(pinged, want) {
			s.Errorf("the bot pinged %v", pinged)
		}
	}, "bolt")
}
