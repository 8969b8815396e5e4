package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"croupier/bot/chat"
	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/webtest"
)

func TestALinkNamesItsHolderForTenMinutes(t *testing.T) {
	r := newRig(t)
	want := chat.Admission{Viewer: viewerCalled("<b>ali"), Issued: r.clock.Now()}
	_, knock := webtest.Load(r.door.Personal(want.Viewer))
	r.clock.Jump(10*time.Minute - time.Millisecond)
	r.expect("in time", r.knock(knock), "")
	if diff := cmp.Diff(want, r.lastAdmission()); diff != "" {
		t.Error(diff)
	}
	r.clock.Jump(time.Millisecond)
	r.expect("late", r.knock(knock), "expired")
}

func TestOnlyTheRightKeyAndUseMakeALink(t *testing.T) {
	r := newRig(t)
	p := pass{Viewer: viewerCalled("alice"), issued: r.clock.Now()}
	raw, _ := tokenEncoding.DecodeString(r.door.keys.sign(forLink, p))
	for what, token := range map[string]string{
		"another person":         tokenEncoding.EncodeToString([]byte(strings.Replace(string(raw), "id-alice", "id-carol", 1))),
		"another group":          tokenEncoding.EncodeToString([]byte(strings.Replace(string(raw), "discord:1", "discord:2", 1))),
		"another bot":            NewDoor(DoorOptions{DiscordToken: "other"}).keys.sign(forLink, p),
		"another platform's key": keyring{discord: r.door.keys[telegram]}.sign(forLink, p),
		"no key":                 keyring{}.sign(forLink, pass{Viewer: chat.Viewer{Place: chat.Place{Community: "irc:1"}}, issued: p.issued}),
		"a session":              r.door.keys.sign(forSession, p),
		"cut short":              "AAAA",
	} {
		r.expect(what, r.knock(webtest.Knock{Link: token}), "bad-link")
	}
	r.expect("nothing", r.knock(webtest.Knock{}), "bad-link")
	_, err := (&webtest.Page{URL: r.url, Session: tokenEncoding.EncodeToString(raw)}).Act(t.Context(), "hit")
	r.expect("a link as a session", err, "bad-link")
}

func TestTheLongestLinkFitsDiscordsButton(t *testing.T) {
	id := strings.Repeat("9", 20)
	door := NewDoor(DoorOptions{URL: strings.Repeat("x", 125), DiscordToken: "token"})
	link := door.Personal(chat.Viewer{
		Place:  chat.Place{Community: "discord:dm" + id, Chat: id},
		Parent: id,
		User:   chat.User{ID: id, Name: strings.Repeat("🂡", 32)},
		Locale: "es-419",
	})
	if len(link) > 512 {
		t.Errorf("the link has %d characters", len(link))
	}
}

func TestTheMiniAppLetsInMembersAlone(t *testing.T) {
	r := newRig(t)
	r.expect("a member", r.knock(webtest.Knock{InitData: r.launch(alice, group)}), "")
	want := chat.Viewer{Place: group, User: chat.User{ID: "11", Name: "alice", Handle: "user11"}, Locale: "en"}
	if diff := cmp.Diff(chat.Admission{Viewer: want}, r.lastAdmission()); diff != "" {
		t.Error(diff)
	}
	stranger := fake.Person{ID: 12, Name: "mallory"}
	r.expect("a forwarded link", r.knock(webtest.Knock{InitData: r.launch(stranger, group)}), "not-member")
	other := chat.Place{Community: "telegram:-2", Chat: "-2"}
	r.expect("another group's link", r.knock(webtest.Knock{InitData: r.launch(alice, other)}), "not-member")

	private := chat.Place{Community: "telegram:11", Chat: "11"}
	r.with(func() { r.members["11/12"] = true })
	r.expect("another's private chat", r.knock(webtest.Knock{InitData: r.launch(stranger, private)}), "not-member")
	r.expect("her own chat", r.knock(webtest.Knock{InitData: r.launch(alice, private)}), "")
	if !r.lastAdmission().Private {
		t.Error("her own chat is not private")
	}
	r.with(func() { r.failure = errors.New("no answer") })
	r.expect("Telegram is down", r.knock(webtest.Knock{InitData: r.launch(stranger, group)}), "unavailable")
}

func TestInitDataMustBeWholeAndFresh(t *testing.T) {
	r := newRig(t)
	genuine := r.launch(alice, group)
	for what, change := range map[string]func(url.Values){
		"another user":  func(v url.Values) { v.Set("user", `{"id":12}`) },
		"a second user": func(v url.Values) { v.Add("user", `{"id":12}`) },
		"a later date":  func(v url.Values) { v.Set("auth_date", "1772366401") },
		"a new field":   func(v url.Values) { v.Set("chat_type", "group") },
		"no hash":       func(v url.Values) { v.Del("hash") },
	} {
		fields, _ := url.ParseQuery(genuine)
		change(fields)
		r.expect(what, r.knock(webtest.Knock{InitData: fields.Encode()}), "bad-link")
	}
	// Anyone can write a startapp link, and Telegram signs whatever it says.
	client := fake.NewTelegram(t, r.clock.Now)
	client.SetMiniApp()
	for _, start := range []string{
		keyring{}.sign(forChannel, pass{Viewer: chat.Viewer{Place: group}}),
		r.door.keys.sign(forChannel, pass{Viewer: chat.Viewer{Place: chat.Place{Community: "discord:1", Chat: "11"}}}),
	} {
		r.expect("a made-up channel", r.knock(webtest.Knock{InitData: client.Launch(alice, r.MiniApp()+"?startapp="+start)}), "bad-link")
	}
	r.clock.Jump(time.Hour)
	r.expect("an hour on", r.knock(webtest.Knock{InitData: genuine}), "expired")
}

func TestFriendsChooseANameAndNotAnID(t *testing.T) {
	r := newRig(t)
	page, knock := webtest.Load(r.door.Invite(chat.Viewer{Place: friends}))
	for name, code := range map[string]webtest.Refusal{"": "name-needed", "\u200b\x01": "bad-name", strings.Repeat("牌", 33): "bad-name"} {
		knock.Name = name
		r.expect("the name "+name, r.knock(knock), code)
	}
	knock.Name = " Ann\n\x01Lee "
	r.expect("a name", page.Enter(t.Context(), knock), "")
	first := r.lastAdmission()
	r.expect("the name again", r.knock(knock), "")
	if second := r.lastAdmission(); first.User.Name != "Ann Lee" || !second.ChoseName || second.User.ID == first.User.ID {
		t.Errorf("%+v, then %+v", first, second)
	}

	r.clock.Jump(48 * time.Hour)
	knock.Name = ""
	r.expect("coming back", page.Enter(t.Context(), knock), "")
	if again := r.lastAdmission(); again.User != first.User || again.ChoseName {
		t.Errorf("she came back as %+v", again)
	}
	r.expect("a session from elsewhere", r.enter("bob").Enter(t.Context(), knock), "name-needed")
}

func TestTheBotsRefusalsReachThePage(t *testing.T) {
	r := newRig(t)
	_, knock := webtest.Load(r.door.Personal(viewerCalled("alice")))
	page := r.enter("bob")
	for failure, code := range map[error]webtest.Refusal{
		chat.ErrShutOut:             "shut-out",
		chat.ErrLinkUsed:            "link-used",
		chat.ErrNameTaken:           "name-taken",
		errors.New("redis is down"): "unavailable",
	} {
		r.with(func() { r.failure = failure })
		r.expect("enter", r.knock(knock), code)
		r.expect("seen", page.Seen(t.Context(), "blackjack", 1), code)
		_, err := page.Watch(t.Context())
		r.expect("feed", err, code)
	}
	r.with(func() {
		if log := r.log.String(); !strings.Contains(log, "redis is down") || strings.Contains(log, knock.Link) || strings.Contains(log, page.Session) {
			t.Errorf("the log should have the fault and no token:\n%s", log)
		}
	})
}

func FuzzWaysIn(f *testing.F) {
	now := func() time.Time { return time.Unix(1_800_000_000, 0) }
	keys := NewDoor(DoorOptions{DiscordToken: "token"}).keys
	holder := pass{Viewer: viewerCalled("alice"), issued: now()}
	client := fake.NewTelegram(f, now)
	client.SetMiniApp()
	f.Add(keys.sign(forLink, holder))
	f.Add(client.Launch(alice, "https://t.me/"+fake.TelegramBotName+"?startapp=x"))
	f.Add("a\nb")
	f.Fuzz(func(t *testing.T, given string) {
		if read, err := keys.read(forLink, given); err == nil && (read.Viewer != holder.Viewer || !read.issued.Equal(holder.issued)) {
			t.Errorf("a token was accepted for %+v", read)
		}
		if read, err := readLaunch(given, fake.Token, now()); err == nil && (read.user.ID != "11" || read.start != "x") {
			t.Errorf("initData was accepted for %+v", read)
		}
		named := holder
		named.User.Name = given
		if read, err := keys.read(forLink, keys.sign(forLink, named)); err != nil || read.User.ID != holder.User.ID || read.Locale != holder.Locale {
			t.Errorf("a name changed its token to %+v, %v", read, err)
		}
	})
}

func TestAPagesLocaleIsThePlatformsOrElseTheBrowsers(t *testing.T) {
	r := newRig(t)
	linked := func(locale string) string {
		viewer := viewerCalled("alice")
		viewer.Locale = locale
		return r.door.Personal(viewer)
	}
	invited := r.door.Invite(chat.Viewer{Place: chat.Place{Community: Platform + ":friends"}, Locale: "ru"})
	for at, c := range []struct{ address, accepted, want string }{
		{linked("zh-TW"), "en", "zh-TW"},
		{linked(""), "en;q=0.5, pt-BR-x-extra", "pt-BR"},
		{linked(""), ";;=", ""},
		{invited, "zh-CN,zh;q=0.9", "zh-CN"},
		{invited, "", "ru"},
	} {
		page, knock := webtest.Load(c.address)
		page.Header, knock.Name = http.Header{"Accept-Language": {c.accepted}}, "alice"
		r.expect("entering", page.Enter(t.Context(), knock), "")
		if session, _ := r.door.keys.read(forSession, page.Session); session.Locale != c.want {
			t.Errorf("case %d: the locale is %q, want %q", at, session.Locale, c.want)
		}
	}
	if got := r.lastAdmission().Locale; got != "ru" {
		t.Errorf("a guest would found the community in %q", got)
	}
}
