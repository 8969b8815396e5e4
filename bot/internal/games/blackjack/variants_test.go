package blackjack_test

import (
	"testing"
	"time"
)

func TestADealerWithNoHoleCard(t *testing.T) {
	h := houseWith(t, "hole=none surrender=late look=text")
	h.Stack("5S TS KH 6D 6C 9C AS")
	h.Do("alice /deal 100", "bob /deal 100")
	h.Wait(10 * time.Second)
	shows(h, "Dealer: K♥\n")
	h.Hears("alice", "/double", "you have 20")
	h.Do("bob /surrender")
	shows(h, "K♥ A♠ · Blackjack", "alice -200", "bob -100")
}

func TestEarlySurrenderToABlackjack(t *testing.T) {
	h := houseWith(t, "surrender=early look=text")
	h.Stack("5S TS 9S KH 6D 6C 9D AS 9C")
	h.Do("alice /deal 100", "bob /deal 100", "carol /deal 100")
	h.Wait(10 * time.Second)
	h.Hears("alice", "/double", "you have 20")
	h.Do("bob /surrender")
	shows(h, "Dealer: K♥ ▒")
	h.Hears("carol", "/split", "The dealer has blackjack.")
	shows(h, "alice -100", "bob -50", "carol -100")
}

func TestEarly10OffersNothingAgainstAnAce(t *testing.T) {
	h := houseWith(t, "surrender=early10")
	h.Stack("TS AH 6D 8C")
	h.Do("alice /deal 100", "alice /dealnow", "alice /insurance no")
	h.Hears("alice", "/surrender", "Hit, Stand, Double")
}

func TestACharlieIsNamed(t *testing.T) {
	h := houseWith(t, "charlie=5 look=text")
	h.Stack("2S KH 3D KC 2D 3C 4S")
	h.Do("alice /deal 100", "alice /dealnow", "alice /hit", "alice /hit")
	h.Hears("alice", "/hit", "a Charlie with 5 cards")
	shows(h, "14 Charlie", "alice +100")
}

func TestSplitAcesAndLimitsOnDoubling(t *testing.T) {
	h := houseWith(t, "rsa=on aces=hit double=10-11 look=text")
	h.Stack("AS 9H AD 9C AC 2S 7S KS QS")
	h.Do("alice /deal 100", "alice /dealnow")
	h.Hears("alice", "/double", "Hit, Stand, Split")
	h.Do("alice /split", "alice /split", "alice /hit", "alice /stand")
	shows(h, "alice +300")
}

func TestADuplicateHandUnderTheVariants(t *testing.T) {
	for rules, c := range map[string]struct{ cards, doubled string }{
		"hole=none surrender=early": {"5S KH 6D 9C AS", "-200"},
		"surrender=early":           {"5S KH 6D AS 9C", "-100"},
	} {
		h := houseWith(t, rules+" look=text")
		h.Do("admin /tournament start blackjack format=duplicate", "alice /tournament join", "bob /tournament join")
		h.Wait(time.Minute)
		h.Stack(c.cards)
		h.Do("alice /deal 100", "bob /deal 100", "alice /double", "bob /surrender")
		h.Wait(0)
		for _, want := range []string{"alice " + c.doubled, "bob -50"} {
			if len(h.Posted(want)) == 0 {
				t.Errorf("%s: %q is missing from %q", rules, want, h.Posted(""))
			}
		}
	}
}
