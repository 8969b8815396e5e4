// Package bottest is a bot on a real store for tests, with a clock that the test moves and a chat that keeps
// what is posted.
package bottest

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"croupier/bot"
	"croupier/bot/chat"
	"croupier/games"
	"croupier/games/cards"
	"croupier/internal/fakeclock"
	"croupier/internal/markup"
	"croupier/store"
)

// Place is where everyone speaks.
var Place = chat.Place{Community: "test:1", Chat: "main"}

// Limits are those of the tighter of the real platforms.
var Limits = chat.Limits{Text: 2900, Caption: 1000, Rows: 5, Columns: 5, Pictures: true}

// House is the bot and its surroundings. The person called admin is the admin.
type House struct {
	testing.TB
	// Options may be changed before a Restart.
	Options bot.Options
	// Holds is what a message in the chat can hold. It may be changed at any time.
	Holds chat.Limits
	Bot   *bot.Bot
	Clock *fakeclock.Clock
	// Refuse, if set, may fail a post.
	Refuse func(chat.Post) error
	// RefuseRemoval, if set, may fail the deletion of a message. None is asked for unless Holds is Revisable.
	RefuseRemoval func(messageID string) error
	// Gap is the least time between two posts to a chat, and PerMinute the most in a minute, or 0 for no limit.
	Gap       time.Duration
	PerMinute int
	// Line, if it has a name, is what every update comes over.
	Line chat.Line

	stacked []cards.Card
	serial  atomic.Int64
	mu      sync.Mutex
	posts   []chat.Post
	shown   []Shown
}

// New starts a bot that runs its jobs only in Wait.
func New(tb testing.TB, data store.Store) *House {
	h := unstarted(tb, data)
	h.Restart()
	return h
}

// NewShuffled is New with shoes that follow from a seed.
func NewShuffled(tb testing.TB, data store.Store, seed uint64) *House {
	h := unstarted(tb, data)
	h.Shuffle(seed)
	return h
}

func unstarted(tb testing.TB, data store.Store) *House {
	h := &House{TB: tb, Holds: Limits, Clock: fakeclock.New(time.Date(2026, time.March, 1, 17, 0, 0, 0, time.UTC))}
	h.Options = bot.Options{
		Store:     data,
		Senders:   map[string]chat.Sender{Place.Platform(): h},
		Now:       h.Clock.Now,
		Cards:     cards.Source{Stacked: &h.stacked},
		Unlimited: true,
		Log:       slog.New(slog.NewTextHandler(tb.Output(), nil)),
	}
	return h
}

// Restart puts a new process on the same store.
func (h *House) Restart() { h.Bot = bot.New(h.Options) }

// Shuffle has the shoes follow from a seed, in a new process.
func (h *House) Shuffle(seed uint64) {
	shuffles := rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)})
	h.Options.Cards.NewSeed = func() (next cards.Seed) {
		_, _ = shuffles.Read(next[:])
		return next
	}
	h.Restart()
}

// Pace implements chat.Sender.
func (h *House) Pace(chat.Place) chat.Pace {
	if h.PerMinute == 0 {
		return chat.Pace{Gap: h.Gap}
	}
	return chat.Pace{Gap: h.Gap, Allowance: h.PerMinute, Window: time.Minute}
}

// LineOf implements chat.Listener.
func (h *House) LineOf(chat.Place) string { return h.Line.Name }

// Lines implements chat.Listener.
func (h *House) Lines() []chat.Line { return []chat.Line{h.Line} }

// Limits implements chat.Sender.
func (h *House) Limits() chat.Limits { return h.Holds }

// Put implements chat.Sender.
func (h *House) Put(_ context.Context, post chat.Post) (chat.Posted, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.Refuse != nil {
		if err := h.Refuse(post); err != nil {
			return chat.Posted{}, err
		}
	}
	h.expectMessageWorded(post.Message)
	h.posts = append(h.posts, post)
	id := cmp.Or(post.Replaces, fmt.Sprint(len(h.posts)))
	h.show(id, post)
	return chat.Posted{ID: id}, nil
}

// Posts returns every post and edit so far.
func (h *House) Posts() []chat.Post {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.posts)
}

// Posted returns the plain text of the posts that have some text in them.
func (h *House) Posted(text string) []string {
	var found []string
	for _, post := range h.Posts() {
		if plain := markup.Strip(post.Text); strings.Contains(plain, text) {
			found = append(found, plain)
		}
	}
	return found
}

// Stack sets the cards that are dealt next.
func (h *House) Stack(codes string) {
	var err error
	if h.stacked, err = cards.Parse(codes); err != nil {
		h.Fatal(err)
	}
}

// Request returns what someone typed, and where its replies will come.
func (h *House) Request(who, text string) (chat.Request, chan chat.Reply) {
	replies := make(chan chat.Reply, 2)
	return chat.Request{
		ID:        fmt.Sprint(h.Clock.Now().UnixMilli(), "-", h.serial.Add(1)),
		Place:     Place,
		Addressed: true,
		User:      chat.User{ID: who, Name: who, Handle: who},
		Text:      text,
		IsAdmin:   func(context.Context) (bool, error) { return who == "admin", nil },
		Respond: func(reply chat.Reply) {
			h.expectMessageWorded(reply.Message)
			h.ExpectWorded(reply.Alert, string(reply.Blocks), string(reply.Data))
			replies <- reply
		},
	}, replies
}

// Final returns the last reply to a request, in plain text.
func Final(replies <-chan chat.Reply) chat.Reply {
	for {
		if reply := <-replies; !reply.Interim {
			reply.Text = markup.Strip(reply.Text)
			return reply
		}
	}
}

// Say sends a command and returns its reply. It runs no jobs: what is left to do stays in the store until Wait.
func (h *House) Say(who, text string) chat.Reply { return h.Fill(who, text) }

// SayIn is Say in a topic of the chat.
func (h *House) SayIn(topic, who, text string) chat.Reply {
	return h.Send(who, text, func(request *chat.Request) { request.Place.Topic = topic })
}

// Fill sends a command with options, as a form does.
func (h *House) Fill(who, text string, options ...chat.Filled) chat.Reply {
	return h.Send(who, text, func(request *chat.Request) { request.Options = options })
}

// Send sends a command after a change to its request. If that leaves it no Respond, the reply returned is empty.
func (h *House) Send(who, text string, change func(*chat.Request)) chat.Reply {
	request, replies := h.Request(who, text)
	change(&request)
	h.Bot.Handle(context.Background(), request)
	if request.Respond == nil {
		return chat.Reply{}
	}
	return Final(replies)
}

// Report tells the bot of an event that is no command.
func (h *House) Report(event chat.Event, place chat.Place) {
	h.Bot.Handle(context.Background(), chat.Request{Event: event, Place: place})
}

// PressData presses a button that has some data.
func (h *House) PressData(who, data string) chat.Reply {
	return h.Send(who, data, func(request *chat.Request) { request.Event = chat.Pressed })
}

// Press presses the latest posted button that has a label. Its price may be left out.
func (h *House) Press(who, label string) chat.Reply {
	h.Helper()
	for _, post := range slices.Backward(h.Posts()) {
		for _, button := range slices.Concat(post.Buttons...) {
			if name, _, _ := strings.Cut(button.Label, " · "); button.Label == label || name == label {
				return h.PressData(who, button.Data)
			}
		}
	}
	h.Fatalf("there is no button %q", label)
	return chat.Reply{}
}

// Do runs commands, written "who text", that must not be refused.
func (h *House) Do(lines ...string) {
	h.Helper()
	h.DoIn(Place.Topic, lines...)
}

// DoIn is Do in a topic of the chat.
func (h *House) DoIn(topic string, lines ...string) {
	h.Helper()
	for _, line := range lines {
		who, text, _ := strings.Cut(line, " ")
		if reply := h.SayIn(topic, who, text); reply.Kind.Failed() {
			h.Fatalf("%s: %s", line, reply.Text)
		}
	}
}

// Hears expects the answer to a command to have some text.
func (h *House) Hears(who, text, want string) {
	h.Helper()
	h.Contains(h.Say(who, text), want)
}

// Contains expects a reply to have some text.
func (h *House) Contains(reply chat.Reply, want string) {
	h.Helper()
	if !strings.Contains(reply.Text, want) {
		h.Errorf("%q is missing from:\n%s", want, reply.Text)
	}
}

// Wait moves the clock, and lets each timer on the way fire at its own time.
func (h *House) Wait(length time.Duration) {
	h.Helper()
	if err := h.Clock.Advance(context.Background(), length, h.Bot); err != nil {
		h.Fatal(err)
	}
}

// Audit fails the test on any fault, and returns the free chips and the chips held.
func (h *House) Audit() (balances map[games.Player]games.Chips, held games.Chips) {
	h.Helper()
	err := h.Bot.Audit(context.Background(), func(account bot.Account) {
		// A private chat that only plays with a group's chips has no wallets.
		if balances == nil || len(account.Balances) > 0 {
			balances = account.Balances
		}
		held += account.Held
		if len(account.Faults) > 0 {
			h.Error(account.Faults)
		}
	})
	if err != nil {
		h.Fatal(err)
	}
	return balances, held
}
