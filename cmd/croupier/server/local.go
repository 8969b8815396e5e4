package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"log/slog"
	"net/http"
	"os"

	"golang.org/x/sync/errgroup"

	"croupier/adapters/web"
	"croupier/bot"
	"croupier/bot/chat"
	"croupier/config"
)

// Local is a live table with no platform.
type Local struct {
	Settings config.Config
	// Listen is where friends join. Without it the table is one person's, on loopback.
	Listen string
	// Name is that one person's.
	Name   string
	Locale string
	// Language, if set, is the tag of a language to switch to, even if the table already has one.
	Language string
	Log      *slog.Logger
	// Opened is given the link, once it works.
	Opened func(link string)
}

// Run serves until the context ends.
func (l Local) Run(ctx context.Context) error {
	data, err := OpenFile(l.Settings, "web.db", "quit the other `croupier play --web` first")
	if err != nil {
		return err
	}
	defer data.Close()
	secret, err := l.secret()
	if err != nil {
		return err
	}
	listener, err := l.listen()
	if err != nil {
		return err
	}
	door := web.NewDoor(web.DoorOptions{URL: "http://" + reachableAddress(listener) + "/web/", LocalSecret: secret})
	b := bot.New(bot.Options{
		Store:     data,
		Senders:   map[string]chat.Sender{web.Platform: noChat{}},
		Door:      door,
		Unlimited: l.Listen == "",
		Log:       l.Log,
	})
	defer b.Wait()
	guest := l.guest()
	if l.Language != "" {
		b.Handle(ctx, languageRequest(guest, l.Language))
	}
	routes := http.NewServeMux()
	site := addSite(routes, web.SiteOptions{Door: door, Bot: b, Language: l.Language, Log: l.Log})
	routes.Handle("/{$}", site)

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		b.Run(ctx)
		return nil
	})
	group.Go(func() error { return closeSite(ctx, site) })
	group.Go(func() error { return serveHTTP(ctx, listener, routes) })
	l.Opened(door.Invite(guest))
	return group.Wait()
}

// guest is whom the link lets in.
func (l Local) guest() chat.Viewer {
	if l.Listen != "" {
		return chat.Viewer{Place: chat.Place{Community: web.Platform + ":friends", Chat: "main"}, Locale: l.Locale}
	}
	return chat.Viewer{
		Place:   chat.Place{Community: web.Platform + ":alone", Chat: "main"},
		User:    chat.User{ID: "player", Name: l.Name},
		Private: true,
		Locale:  l.Locale,
	}
}

// languageRequest comes from a shared account, which gets no wallet.
func languageRequest(guest chat.Viewer, language string) chat.Request {
	return chat.Request{
		ID:        rand.Text(),
		Place:     guest.Place,
		Private:   guest.Private,
		Addressed: true,
		Locale:    language,
		User:      chat.User{ID: "host", Name: "host", Shared: true},
		Text:      "/settings language=" + language,
		IsAdmin:   func(context.Context) (bool, error) { return true, nil },
		Respond:   func(chat.Reply) {},
	}
}

// secret is kept in the data folder, so that links and sessions outlast a restart.
func (l Local) secret() (string, error) {
	path, err := l.Settings.DataPath("web.key")
	if err != nil {
		return "", err
	}
	kept, err := os.ReadFile(path)
	if len(kept) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return string(kept), err
	}
	secret := rand.Text()
	return secret, os.WriteFile(path, []byte(secret), 0o600)
}

// noChat drops every post, since the page shows the tables and their results itself.
type noChat struct{}

func (noChat) Put(_ context.Context, post chat.Post) (chat.Posted, error) {
	return chat.Posted{ID: cmp.Or(post.Replaces, rand.Text())}, nil
}

func (noChat) Pace(chat.Place) chat.Pace { return chat.Pace{} }

func (noChat) Limits() chat.Limits { return chat.NoLimits() }
