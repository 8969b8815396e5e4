package packet_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/games"
	"croupier/internal/testkit/bottest"
)

const start = 10_000 * games.Chip

func sent(t *testing.T, line string) *bottest.House {
	h := bottest.New(t, bottest.Bolt(t))
	h.Do("ann " + line)
	h.Wait(time.Second)
	return h
}

func TestEachPersonHasOneShareUntilAllAreGone(t *testing.T) {
	bottest.OnBothStores(t, func(h *bottest.House) {
		h.Hears("ann", "/packet 1000 3", "You have 9,000")
		h.Wait(time.Second)
		h.ExpectLast("from ann", "1,000 chips in 3 shares", "3 left")
		h.WantHeld(1000)
		h.Contains(h.Press("bob", "🧧 Open"), "🧧 +")
		h.Wait(time.Second)
		h.Contains(h.Press("bob", "🧧 Open"), "had your share")
		h.Press("ann", "🧧 Open")
		h.Wait(time.Minute)
		h.ExpectLast("bob +", "ann +", "1 left")
		h.Press("cat", "🧧 Open")
		h.Contains(h.PressData("dan", ":0:packet open=1"), "gone")
		h.Wait(time.Second)
		h.ExpectLast("cat +", "was the luckiest")
		got, held := h.Audit()
		if got["bob"] <= start || got["cat"] <= start || got["ann"]+got["bob"]+got["cat"] != 3*start || held != 0 {
			h.Errorf("they have %v, and %s is held", got, held)
		}
		h.Hears("admin", "/log", "ann gave bob "+(got["bob"]-start).String())
		h.Hears("cat", "/history", "Gifts received")
	})
}

func TestWhatIsLeftGoesBackAfterADay(t *testing.T) {
	h := sent(t, "/packet 1000")
	h.Press("bob", "🧧 Open")
	h.Restart()
	h.Wait(23 * time.Hour)
	h.Hears("cat", "/solo menu", "A red packet from ann")
	h.Wait(time.Hour)
	got, held := h.Audit()
	if got["ann"]+got["bob"] != 2*start || held != 0 {
		t.Errorf("they have %v, and %s is held", got, held)
	}
	h.ExpectLast("The other " + (got["ann"] - start + 1000*games.Chip).String() + " went back")
	h.Do("ann /packet 10")
	h.Contains(h.PressData("cat", ":0:packet open=1"), "gone")
}

func TestWhatPeopleTypeSendsTheSamePacket(t *testing.T) {
	for _, line := range []string{"/packet 1000 4", "/packet 1k 4 shares", "/packet 1,000 chips 4", "/packet shares=4 1000", "/红包 1000 4个", "/发红包 一千 四份"} {
		sent(t, line).ExpectLast("1,000 chips in 4 shares")
	}
}

func TestAPacketThatCannotBeSentTakesNothing(t *testing.T) {
	h := bottest.New(t, bottest.Bolt(t))
	h.Hears("ann", "/packet 3 5", "at least 5")
	h.Hears("ann", "/packet 20000", "10,000")
	h.Hears("ann", "/packet 100 31", "30")
	h.Contains(h.Send("ann", "/packet 100", func(r *chat.Request) { r.Private = true }), "for a group")
	h.WantIgnored("ann", "红包 100 5")
	h.WantHeld(0)
	h.Do("ann /packet 10", "ann /packet 10", "ann /packet 10")
	h.Hears("ann", "/packet 10", "3 of your")
	for giver := range 17 {
		h.Do(fmt.Sprintf("p%d /packet 10", giver))
	}
	h.Hears("bob", "/packet 10", "20 red packets")
	h.Do("admin /settings give=off")
	h.Hears("bob", "/packet 10", "switched gifts off")
	h.Contains(h.PressData("bob", ":0:packet open=1"), "switched gifts off")
	h.WantHeld(200)
}

func TestAPacketIsOpenedOnlyInItsOwnChannel(t *testing.T) {
	h := sent(t, "/packet 100")
	h.Contains(h.SayIn("7", "bob", "/packet open=1"), "gone")
	h.WantHeld(100)
}

func TestAPacketCarriesNoChipsIntoANewSeason(t *testing.T) {
	h := sent(t, "/packet all 1")
	h.Do("admin /season reset confirm")
	h.Contains(h.PressData("bob", ":0:packet open=1"), "gone")
	h.Wait(24 * time.Hour)
	if got, held := h.Audit(); got["ann"] != start || held != 0 {
		t.Errorf("they have %v, and %s is held", got, held)
	}
}

func TestAPacketPutsOffARescue(t *testing.T) {
	h := sent(t, "/daily")
	h.Do("ann /packet all")
	h.Hears("ann", "/daily", "no rescue")
}

func TestForgettingGivesNoSecondShareAndLeavesNoName(t *testing.T) {
	h := sent(t, "/packet 100")
	h.Press("bob", "🧧 Open")
	h.Do("bob /forget confirm")
	if strings.Contains(h.Record("packets"), "bob") {
		t.Error(h.Record("packets"))
	}
	h.Contains(h.PressData("bob", ":0:packet open=1"), "had your share")
	h.Do("ann /forget confirm")
	h.WantHeld(0)
	h.Wait(time.Second)
	h.ExpectLast("from (deleted)", "void")
}

func TestAPacketHidesNothingFromAnAdmin(t *testing.T) {
	for line, want := range map[string]games.Chips{"/reset @ann": start, "/take @ann 4000": 6000 * games.Chip} {
		h := sent(t, "/packet 10000 1")
		h.Hears("admin", "/log", "ann sent a red packet of 10,000")
		h.Do("admin " + line)
		h.Contains(h.PressData("ann", ":0:packet open=1"), "gone")
		if got, held := h.Audit(); got["ann"] != want || held != 0 {
			t.Errorf("after %s they have %v, and %s is held", line, got, held)
		}
	}
}
