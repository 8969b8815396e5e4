package shop_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/games"
	"croupier/internal/testkit/bottest"
)

var shelves = map[string][]string{
	"backs":   {"clover", "moon", "star", "crown"},
	"colours": {"ocean", "plum", "copper", "onyx"},
	"titles":  {"regular", "owl", "shark", "legend"},
}

// buttonFor returns the button that the shop offers someone for an item.
func buttonFor(h *bottest.House, who, item string) chat.Button {
	h.Helper()
	reply := h.Say(who, "/shop "+item)
	for _, button := range slices.Concat(reply.Buttons...) {
		if line, _, _ := strings.Cut(button.Data, "|"); strings.HasSuffix(line, " "+item) {
			return button
		}
	}
	h.Fatalf("%s has no button under %q", item, reply.Text)
	return chat.Button{}
}

// outfit gives someone the price of each of some items, which they then buy.
func outfit(h *bottest.House, who string, items ...string) {
	h.Helper()
	for _, item := range items {
		button := buttonFor(h, who, item)
		h.Do(fmt.Sprint("admin /grant @", who, " ", button.Cost))
		if reply := h.PressData(who, button.Data); reply.Kind.Failed() {
			h.Fatal(reply.Text)
		}
	}
}

// wantChips audits the store, and checks someone's free chips and what everyone has spent.
func wantChips(h *bottest.House, who string, free, spent games.Chips) {
	h.Helper()
	if balances, _ := h.Audit(); balances[games.Player(who)] != free*games.Chip {
		h.Errorf("%s has %s chips, not %d", who, balances[games.Player(who)], free)
	}
	err := h.Bot.Audit(h.Context(), func(account bot.Account) {
		if account.Spent != spent*games.Chip {
			h.Errorf("the audit has %s spent, not %d", account.Spent, spent)
		}
	})
	if err != nil {
		h.Fatal(err)
	}
}

func TestAnItemIsPaidForOnceAndThenWornAtWill(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		front := h.PressData("ann", h.Say("ann", "/balance").Buttons[0][0].Data)
		h.Contains(front, "Titles: Regular 5,000 · Night Owl 15,000")
		buy := h.PressData("ann", front.Buttons[0][2].Data).Buttons[0][0]
		if buy.Label != "Buy Regular · 5,000" || buy.Cost != 5000 {
			h.Fatalf("the button is %+v", buy)
		}
		h.Contains(h.PressData("ann", buy.Data), "You bought Regular for 5,000 chips")
		h.Contains(h.PressData("ann", buy.Data), "You are wearing Regular")
		h.Wait(time.Hour)
		h.Contains(h.PressData("ann", buy.Data), "Regular ✓ Worn")
		wantChips(h, "ann", 5000, 5000)

		off := buttonFor(h, "ann", "regular")
		h.Contains(h.PressData("ann", off.Data), "You took off Regular")
		h.Contains(h.PressData("ann", off.Data), "Regular ✓ Yours")
		wear := buttonFor(h, "ann", "regular")
		h.Contains(h.PressData("ann", wear.Data), "Regular ✓ Worn")
		h.Contains(h.PressData("bob", wear.Data), "You have not bought Regular")
		wantChips(h, "ann", 5000, 5000)
		wantChips(h, "bob", 10_000, 5000)
	})
}

func TestAButtonTakesNoMoreThanItShows(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	old := buttonFor(h, "ann", "ocean")
	h.Do("admin /settings chips.daily=2000")
	reply := h.PressData("ann", old.Data)
	h.Contains(reply, "Ocean now costs 4,000 chips, so nothing was bought")
	wantChips(h, "ann", 10_000, 0)

	h.Do("admin /settings chips.daily=1500")
	h.Contains(h.PressData("ann", reply.Buttons[0][0].Data), "for 3,000 chips")
	wantChips(h, "ann", 7000, 3000)
}

func TestPricesFollowTheSettings(t *testing.T) {
	for settings, want := range map[string][2]int64{
		"chips.daily=1000":                              {2000, 100_000},
		"chips.daily=5000":                              {10_000, 500_000},
		"chips.daily=0":                                 {2000, 100_000},
		"chips.start=1000000":                           {200_000, 10_000_000},
		"chips.start=105 chips.daily=0":                 {20, 1000},
		"chips.start=0 chips.daily=0":                   {20, 1000},
		"chips.start=1000000000 chips.daily=1000000000": {2_000_000_000, 100_000_000_000},
	} {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("admin /settings " + settings)
		if got := [2]int64{buttonFor(h, "ann", "ocean").Cost, buttonFor(h, "ann", "legend").Cost}; got != want {
			t.Errorf("with %s the prices run %v, not %v", settings, got, want)
		}
	}
}

func TestTheDailyChipsBuyTheDearestItemInSevenWeeks(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	days := 0
	for ; h.PressData("ann", buttonFor(h, "ann", "legend").Data).Kind.Failed() && days < 100; days++ {
		h.Do("ann /daily")
		h.Wait(24 * time.Hour)
	}
	if days != 48 {
		t.Errorf("it took %d days", days)
	}
}

func TestWordsBuyNothing(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	for _, line := range []string{"/shop buy clover", "/shop clover buy", "/store BUY Clover", "/商店 买 三叶草", "/商店购买三叶草", "/商店 購買 三葉草"} {
		h.Hears("ann", line, "Clover costs 3,000 chips. Press its button")
	}
	h.Do("admin /settings overhear=all")
	for _, line := range []string{"商店 买 三叶草", "商店买三叶草", "商店关门了", "商店 在哪", "装扮", "shop", "shop buy clover"} {
		h.WantIgnored("ann", line)
	}
	h.Contains(h.Overhear("ann", "商店"), "Card backs")
	wantChips(h, "ann", 10_000, 0)
}

func TestWhatPeopleType(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	outfit(h, "ann", "owl", "shark", "plum", "moon")
	for _, step := range []struct{ line, want string }{
		{"/shop card backs", "Moon ✓ Worn"},
		{"/shop colors", "Plum ✓ Worn"},
		{"/shop wear Night Owl", "Night Owl ✓ Worn · Card Shark ✓ Yours"},
		{"/商店 换上 牌桌高手", "Night Owl ✓ Yours · Card Shark ✓ Worn"},
		{"/shop off night owl", "nothing to take off"},
		{"/shop off title", "You took off Card Shark."},
		{"/shop take off moon", "You took off Moon."},
		{"/shop put on moon", "You are wearing Moon."},
		{"/shop off", "You took off Moon, Plum."},
		{"/shop buy", "Seat colours"},
		{"/shop buy yacht", `The shop has no "yacht"`},
	} {
		h.Hears("ann", step.line, step.want)
	}
	h.Contains(h.Fill("ann", "/shop", chat.Filled{Name: "item", Value: "titles"}), "Legend 100,000")
}

func TestRefusalsTakeNothing(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Contains(h.PressData("ann", buttonFor(h, "ann", "moon").Data), "Moon costs 12,000 chips, and you have 10,000")
	clover := buttonFor(h, "ann", "clover").Data
	late := h.Send("ann", clover, func(r *chat.Request) { r.Event, r.Sent = chat.Pressed, h.Clock.Now().Add(-time.Minute) })
	if !late.Kind.Failed() {
		t.Errorf("a late press is told %q", late.Text)
	}
	h.Do("admin /ban @ann")
	h.Contains(h.PressData("ann", clover), "banned")
	wantChips(h, "ann", 10_000, 0)

	h.Do("bob /niuniu 10 grab", "cat /niuniu 10 grab")
	h.Wait(15 * time.Second)
	h.Contains(h.PressData("bob", clover), "pledged")
}

func TestSpendingIsNoLoss(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Stack(bottest.BankerWins)
	h.Do("ann /baccarat banker 100", "ann /dealnow")
	h.PressData("ann", buttonFor(h, "ann", "regular").Data)
	for _, board := range []string{"winnings", "net", "week"} {
		h.Hears("ann", "/leaderboard "+board, "ann · +95")
	}
	h.Hears("ann", "/stats", "1 round, +95")
	h.Hears("ann", "/history", "Spent in the shop -5,000 → 5,095")
}

func TestASeasonAndARestoreKeepWhatWasBought(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.PressData("ann", buttonFor(h, "ann", "clover").Data)
	h.Do("admin /season reset confirm", "admin /reset @ann")
	restored := bottest.New(t, bottest.Bolt(t))
	if err := restored.Restore(h.Backup(), false); err != nil {
		t.Fatal(err)
	}
	restored.Hears("ann", "/shop", "Clover ✓ Worn")
	wantChips(restored, "ann", 10_000, 3000)
}

func TestErasureLeavesNothingThatWasBought(t *testing.T) {
	for name, erase := range map[string]func(*bottest.House){
		"forget": func(h *bottest.House) { h.Do("ann /forget confirm") },
		"operator": func(h *bottest.House) {
			if _, err := h.Bot.DeletePerson(h.Context(), "test:ann"); err != nil {
				h.Fatal(err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := bottest.New(t, bottest.Bolt(t))
			outfit(h, "ann", "shark", "crown")
			h.Do("ann /baccarat banker 100", "bob /baccarat player 100")
			// The result waits to be posted.
			h.Refuse = func(chat.Post) error { return chat.ErrClosed }
			h.Wait(11 * time.Second)
			traces := func() []string {
				stored := h.Everything()
				return slices.DeleteFunc([]string{"shop-name.shark", "shark", "crown", "wardrobe/"}, func(s string) bool { return !strings.Contains(stored, s) })
			}
			if before := traces(); len(before) != 4 {
				t.Fatalf("only %q were stored", before)
			}
			erase(h)
			if after := traces(); len(after) > 0 {
				t.Errorf("%q are still stored", after)
			}
			h.Audit()
			h.Hears("ann", "/shop", "Card Shark 40,000")
		})
	}
}

func TestAnyPressesLeaveTheBooksInOrder(t *testing.T) {
	pages := []string{"/shop backs", "/shop colours", "/shop titles"}
	for seed := range uint64(5) {
		h := bottest.New(t, bottest.Bolt(t))
		h.Do("ann /balance", "admin /grant @ann 190000")
		random := rand.New(rand.NewPCG(seed, 1))
		var seen []chat.Button
		var spent games.Chips
		bought := map[string]bool{}
		for range 150 {
			seen = append(seen, slices.Concat(h.Say("ann", pages[random.IntN(len(pages))]).Buttons...)...)
			button := seen[random.IntN(len(seen))]
			if strings.Contains(h.PressData("ann", button.Data).Text, "You bought") {
				if bought[button.Data] {
					t.Fatalf("seed %d: %s was sold twice", seed, button.Label)
				}
				bought[button.Data] = true
				spent += games.Chips(button.Cost)
			}
		}
		if len(bought) < 5 {
			t.Errorf("seed %d: only %d items were bought", seed, len(bought))
		}
		wantChips(h, "ann", 200_000-spent, spent)
	}
}
