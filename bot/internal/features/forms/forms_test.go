package forms_test

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/modules"
	"croupier/games"
	"croupier/internal/testkit/bottest"
)

type choice struct{ Value, Label string }

type field struct {
	Name, Label, Control, Value, Default string
	Folded                               bool
	Choices                              []choice
	Hands                                []struct{ Cards []string }
}

type block struct {
	Kind   string
	Groups []struct{ Tiles []chat.Button }
	Form   struct {
		Fields []field
		Submit chat.Button
	}
}

func newHouse(t *testing.T) *bottest.House {
	h := bottest.New(t, bottest.Bolt(t))
	h.Options.Unlimited = true
	h.Restart()
	h.Do("ann /balance", "bob /balance")
	return h
}

func onPage(r *chat.Request) { r.Event, r.Live = chat.Pressed, true }

func press(h *bottest.House, data string) chat.Reply { return h.Send("ann", data, onPage) }

func blocksOf(h *bottest.House, reply chat.Reply) (blocks []block) {
	h.Helper()
	if err := json.Unmarshal(reply.Blocks, &blocks); err != nil {
		h.Fatalf("%v: %s", err, reply.Text)
	}
	return blocks
}

// filling is ann's form, kept as the page keeps it.
type filling struct {
	*bottest.House
	fields []field
	submit chat.Button
}

func open(h *bottest.House, path string) *filling {
	h.Helper()
	made := blocksOf(h, press(h, ":0:form "+path))[1].Form
	for at, own := range made.Fields {
		var hands []string
		for _, hand := range own.Hands {
			if len(hand.Cards) > 0 {
				hands = append(hands, strings.Join(hand.Cards, " "))
			}
		}
		made.Fields[at].Value = cmp.Or(own.Value, strings.Join(hands, " vs "))
	}
	return &filling{House: h, fields: made.Fields, submit: made.Submit}
}

func (f *filling) field(name string) *field {
	f.Helper()
	at := slices.IndexFunc(f.fields, func(own field) bool { return own.Name == name })
	if at < 0 {
		f.Fatalf("no field %s among %+v", name, f.fields)
	}
	return &f.fields[at]
}

// set takes a choice by its label, and anything else as it is.
func (f *filling) set(name, value string) *filling {
	f.Helper()
	own := f.field(name)
	own.Value = value
	for _, one := range own.Choices {
		if one.Label == value {
			own.Value = one.Value
		}
	}
	return f
}

func (f *filling) as(use chat.FormUse) func(*chat.Request) {
	return func(r *chat.Request) {
		onPage(r)
		r.Form = use
		for _, own := range f.fields {
			if own.Value != "" && own.Value != own.Default {
				r.Options = append(r.Options, chat.Filled{Name: own.Name, Value: own.Value})
			}
		}
	}
}

func (f *filling) quote() *filling {
	f.Helper()
	reply := f.Send("ann", f.submit.Data, f.as(chat.Quoted))
	if len(reply.Buttons) == 0 {
		f.Fatalf("no price: %s", reply.Text)
	}
	f.submit = reply.Buttons[0][0]
	return f
}

func (f *filling) send() chat.Reply { return f.Send("ann", f.submit.Data, f.as(chat.Submitted)) }

func wantChips(h *bottest.House, who games.Player, want games.Chips) {
	h.Helper()
	if balances, _ := h.Audit(); balances[who] != want*games.Chip {
		h.Errorf("%s has %v, want %d", who, balances[who], want)
	}
}

func roomPaths(h *bottest.House) (paths []string) {
	for _, group := range blocksOf(h, press(h, ":0:odds"))[1].Groups {
		for _, tile := range group.Tiles {
			paths = append(paths, strings.TrimPrefix(tile.Data, ":0:form "))
		}
	}
	return paths
}

var slashCommand = regexp.MustCompile(`[ "]/[a-z]`)

func TestEveryFormInTheRoomOpensOnAnExampleThatWorks(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		h := newHouse(t)
		h.Holds.Pictures = false
		h.Do("admin /settings language=" + language)
		paths := roomPaths(h)
		for _, want := range []string{"hint", "chart", "niuniu", "learn", "odds streak", "odds kelly", "odds blackjack", "sim martingale"} {
			if !slices.Contains(paths, want) {
				t.Errorf("%s is not among %v", want, paths)
			}
		}
		for _, path := range paths {
			form := open(h, path)
			if path == "learn" {
				form.set("hands", "10000")
			}
			if reply := form.send(); reply.Kind.Failed() || len(reply.Blocks) == 0 || slashCommand.Match(reply.Blocks) {
				t.Errorf("%s in %s: %s", path, language, reply.Text)
			}
		}
		wantChips(h, "ann", 10_000)
	}
}

func TestEverySuggestionIsUnderstood(t *testing.T) {
	for _, language := range []string{"en", "zh", "zh-hant"} {
		h := newHouse(t)
		h.Do("admin /settings language=" + language)
		for _, path := range append(roomPaths(h), "give", "packet", "duel", "host", "notify", "tournament start") {
			form := open(h, path)
			for _, own := range slices.Clone(form.fields) {
				for _, one := range own.Choices {
					form.field(own.Name).Value = one.Value
					form.quote()
				}
				form.field(own.Name).Value = own.Value
			}
		}
	}
}

// formPaths lists every command that has a form with something to fill in.
func formPaths(h *bottest.House, entries []*command.Entry) (paths []string) {
	for _, entry := range entries {
		if entry.HasPageForm() && !press(h, ":0:form "+entry.Line()).Kind.Failed() {
			paths = append(paths, entry.Line())
		}
		paths = append(paths, formPaths(h, entry.Subs)...)
	}
	return paths
}

var rawID = regexp.MustCompile(`^[a-z0-9-]*[a-z][a-z0-9-]*$`)

func TestEveryChoiceOfEveryFormHasALabel(t *testing.T) {
	for _, lang := range modules.Get().Catalog.Languages {
		h := newHouse(t)
		h.Do("admin /settings language=" + lang.Tag)
		isLatin := strings.ContainsFunc(lang.Say("button.rules"), func(r rune) bool { return unicode.Is(unicode.Latin, r) })
		paths := formPaths(h, modules.Get().Commands.Entries)
		if !slices.Contains(paths, "sim blackjack") {
			t.Fatalf("the forms are %v", paths)
		}
		for _, path := range paths {
			for _, own := range open(h, path).fields {
				if own.Control == "person" {
					continue
				}
				for _, one := range own.Choices {
					// A label in Latin letters may be spelt like its value. One that is missing comes out in brackets.
					isRaw := !isLatin && rawID.MatchString(one.Label)
					if isRaw || one.Label == "" || strings.Contains(one.Label, "⟦") {
						t.Errorf("%s in %s shows %s=%s as %q", path, lang.Tag, own.Name, one.Value, one.Label)
					}
				}
			}
		}
	}
}

func TestAFormOpensOnTheRulesInForceWithTheRarerOnesFolded(t *testing.T) {
	h := newHouse(t)
	h.Do("admin /settings blackjack.decks=4")
	form := open(h, "chart")
	if decks := form.field("decks"); decks.Value != "4" || decks.Folded || !form.field("charlie").Folded {
		t.Errorf("%+v", form.fields)
	}
}

func TestARefusalNamesItsFieldAndNoCommand(t *testing.T) {
	h := newHouse(t)
	for _, bad := range []struct{ path, name, value string }{
		{"odds streak", "length", "0"},
		{"odds streak", "trials", ""},
		{"odds martingale", "base", "5000"},
		{"odds blackjack", "decks", "6 payout=6:5"},
		{"hint", "hand", "A vs 9"},
		{"hint", "hand", ""},
		{"niuniu", "cards", ""},
		{"give", "to", "bob's"},
	} {
		reply := open(h, bad.path).quote().set(bad.name, bad.value).send()
		if reply.Kind != chat.Refusal || reply.Field != bad.name || slashCommand.MatchString(reply.Text) {
			t.Errorf("%+v: %q at %q", bad, reply.Text, reply.Field)
		}
	}
	wantChips(h, "ann", 10_000)
}

func TestAFormTakesNoMoreThanItsButtonShowed(t *testing.T) {
	for _, path := range []string{"give", "duel", "packet"} {
		h := newHouse(t)
		h.Do("ann /give @bob 8000")
		form := open(h, path).set("amount", "half")
		if path != "packet" {
			form.set("to", "bob")
		}
		h.Contains(form.send(), "1,000")
		if form.quote(); form.submit.Cost != 1000 || !strings.Contains(form.submit.Label, "1,000") {
			t.Errorf("%s: %+v", path, form.submit)
		}
		wantChips(h, "ann", 2000)

		h.Do("bob /give @ann 1000")
		h.Contains(form.send(), "1,500")
		wantChips(h, "ann", 3000)
		if reply := form.quote().send(); reply.Kind.Failed() {
			t.Errorf("%s: %s", path, reply.Text)
		}
		wantChips(h, "ann", 1500)
	}
}

func TestPeopleArePickedByPseudonym(t *testing.T) {
	h := newHouse(t)
	h.Do("cat /balance", "admin /ban @cat")
	h.Send("dan", "/balance", func(r *chat.Request) { r.User.Name = "bob" })
	form := open(h, "give").set("to", "bob @dan").quote()
	if listed := form.field("to").Choices; len(listed) != 2 || listed[0].Label != "bob @bob" || listed[0].Value == "bob" {
		t.Errorf("ann may pick %+v", listed)
	}
	form.send()
	wantChips(h, "dan", 10_100)
	h.ReportMember(chat.Left, "dan")
	h.Contains(form.send(), "no longer here")
}

func TestWhatHasNoForm(t *testing.T) {
	h := newHouse(t)
	for _, path := range []string{"grant", "settings", "live", "deal", "hit", "tournament join", "sim nothing"} {
		h.Contains(press(h, ":0:form "+path), "no form")
	}
	submit := func(line, name, value string) chat.Reply {
		return (&filling{House: h, fields: []field{{Name: name, Value: value}}, submit: chat.Button{Data: ":0:" + line}}).send()
	}
	h.Contains(submit("deal", "bet", "100"), "no form")
	h.Contains(submit("niuniu", "bet", "100"), "bet")
	h.Contains(submit("give", "words", "@bob 100"), "words")
	wantChips(h, "ann", 10_000)
	h.Hears("ann", "/form odds streak", "/odds streak 30 5")
}

func TestOrganisingFromThePage(t *testing.T) {
	h := newHouse(t)
	h.Contains(open(h, "notify").set("pings", "on").send(), "will be pinged")
	open(h, "duel").set("to", "bob").set("game", "Niuniu").set("amount", "250").quote().send()
	h.Hears("bob", "/duel", "Niuniu")
	open(h, "tournament start").set("game", "Baccarat").set("hands", "7").set("computers", "2").send()
	h.Wait(0)
	h.ExpectLast("Baccarat", "7")
	wantChips(h, "ann", 9750)
	h.Do("admin /tournament cancel")
	open(h, "host").set("game", "Niuniu").send()
	h.Hears("bob", "/host baccarat", "Niuniu")
}

func TestABreakAndForgettingWaitForTheirConfirmation(t *testing.T) {
	h := newHouse(t)
	question := open(h, "break").set("length", "3 days").send()
	h.Do("ann /duel @bob 10", "ann /duel decline")
	h.Contains(press(h, question.Buttons[0][0].Data), "Your break lasts")
	h.Hears("ann", "/deal 10", "on a break")

	question = press(h, ":0:forget")
	wantChips(h, "ann", 10_000)
	h.Contains(press(h, question.Buttons[0][0].Data), "deleted")
	wantChips(h, "ann", 0)
}

func TestAStopReachesWorkInAnotherProcess(t *testing.T) {
	for _, long := range []struct{ path, name, most string }{
		{"sim blackjack", "rounds", "500000000"},
		{"sim martingale", "runs", "5000000"},
		{"learn", "hands", "100000000"},
	} {
		h := newHouse(t)
		form := open(h, long.path).set(long.name, long.most)
		request, replies := h.Request("ann", form.submit.Data)
		form.as(chat.Submitted)(&request)
		begun := make(chan struct{}, 1)
		request.Progress = func(_, _ int64) {
			select {
			case begun <- struct{}{}:
			default:
			}
		}
		h.Bot.Handle(t.Context(), request)
		<-begun
		stop := chat.Request{Event: chat.Stopped, ID: request.ID, Place: request.Place, User: request.User}
		bot.New(h.Options).Handle(t.Context(), stop)
		if reply := bottest.Final(replies); !strings.Contains(string(reply.Blocks), "Stopped early") {
			t.Errorf("%s: %s", long.path, reply.Blocks)
		}

		h.Wait(time.Hour)
		stop.User.ID = "bob"
		h.Bot.Handle(t.Context(), stop)
		if kept, err := h.Bot.Spooled(t.Context(), "stops"); len(kept) != 1 {
			t.Errorf("%d stops are kept: %v", len(kept), err)
		}
	}
}

func TestASaltGoesToTheGameThatWasBeingChecked(t *testing.T) {
	h := newHouse(t)
	form := open(h, strings.TrimPrefix(press(h, ":0:fair niuniu").Buttons[0][0].Data, ":0:form "))
	if form.field("game").Value != "niuniu" || form.field("salt").Value != "" {
		t.Errorf("it opens on %+v and %+v", form.field("game"), form.field("salt"))
	}
	h.Contains(form.set("salt", "pepper").send(), "Your salt goes")
	h.Hears("ann", "/fair niuniu", "pepper")
}

func TestAGuessOfZeroIsAGuess(t *testing.T) {
	if guess := open(newHouse(t), "count").field("guess"); guess.Default != "" || guess.Value != "" {
		t.Errorf("it opens on %+v", guess)
	}
}

func TestLookingAtPingsLeavesThemAlone(t *testing.T) {
	h := newHouse(t)
	for _, change := range []string{"notify on", "notify off"} {
		want := press(h, ":0:"+change).Text
		h.Contains(press(h, ":0:notify show"), want)
	}
}
