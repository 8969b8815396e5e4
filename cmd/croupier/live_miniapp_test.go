package main

import (
	"strconv"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/stage"
	"croupier/internal/testkit/webtest"
)

func miniAppStage(t *testing.T) *stage.Stage {
	t.Parallel()
	return stage.New(t, "telegram", "bolt").WithLiveTable().Start()
}

func openMiniApp(s *stage.Stage, initData string) (*webtest.Page, error) {
	page := &webtest.Page{URL: s.Settings.WebURL}
	return page, page.Enter(s.Context(), webtest.Knock{InitData: initData})
}

func TestAWalletStandsInWhenTelegramWillNotSayWhoIsAMember(t *testing.T) {
	s := miniAppStage(t)
	s.Say(carol, "/daily")
	s.Say(owner, "/ban @user13")
	link := s.LiveLink(alice)
	enter := func(who fake.Person) error {
		_, err := openMiniApp(s, s.Telegram.Launch(who, link))
		return err
	}
	s.Telegram.SetUp(s.Room.Group, func(g *fake.TelegramGroup) { g.HiddenMembers = true })
	if err := enter(alice); err != nil {
		t.Errorf("the member who asked for the link: %v", err)
	}
	// Being refused must not earn the wallet that would let a stranger in.
	for range 2 {
		expectRefusal(t, "someone who has never played there", enter(bob), "unconfirmed")
	}
	s.Say(bob, "/live")
	if err := enter(bob); err != nil {
		t.Errorf("after a command in the group: %v", err)
	}
	s.Telegram.Pass(s.Room.Group, bob, true, true)
	s.Wait(time.Second)
	expectRefusal(t, "after leaving", enter(bob), "unconfirmed")
	expectRefusal(t, "after a ban", enter(carol), "shut-out")
}

func TestAMiniAppLinkFollowsItsGroupsUpgrade(t *testing.T) {
	s := miniAppStage(t)
	s.Room.Channel = 0
	link := s.LiveLink(alice)
	s.Telegram.Migrate(s.Room.Group, 5, true)
	if _, err := openMiniApp(s, s.Telegram.Launch(bob, link)); err != nil {
		t.Errorf("a member of the supergroup: %v", err)
	}
	s.Telegram.Exclude(5, alice)
	_, err := openMiniApp(s, s.Telegram.Launch(alice, link))
	expectRefusal(t, "someone with a wallet who is not in it", err, "not-member")
}

func TestTheBotsProfileOpensThePrivateTable(t *testing.T) {
	s := miniAppStage(t)
	page, err := openMiniApp(s, s.Telegram.LaunchFromProfile(alice))
	if err != nil {
		t.Fatal(err)
	}
	s.Stack("AS 5H KS 5D")
	mustSend(t, page, commandPress("deal 100"))
	s.Room = fake.Room{Channel: alice.ID}
	s.Contains(s.Ask(alice, "/balance"), "10,150")
}

func TestThePrivateTableNeedsNoChatThatTakesPosts(t *testing.T) {
	s := miniAppStage(t)
	s.Telegram.Tune(func(n *fake.TelegramNetwork) { n.NeverStarted = true })
	page, err := openMiniApp(s, s.Telegram.LaunchFromProfile(alice))
	if err != nil {
		t.Fatal(err)
	}
	for round := range 25 {
		s.Stack("AS 5H KS 5D")
		press := commandPress("deal 100")
		press.ID = strconv.Itoa(round)
		mustSend(t, page, press)
		s.Wait(2 * time.Minute)
	}
	s.Balances(map[fake.Person]float64{alice: 13_750})
}
