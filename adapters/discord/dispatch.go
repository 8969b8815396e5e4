package discord

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

// justJoined is how long a server counts as new. Discord describes old and new servers with the same event.
const justJoined = 10 * time.Minute

// dispatch runs on the goroutine that keeps the socket alive, so it only hands work on.
func (s *shard) dispatch(event discordgo.Event) error {
	var err error
	switch event.Type {
	case "READY":
		return s.ready(event.RawData)
	case "RESUMED":
		s.markUp(true)
	case "GUILD_CREATE":
		err = s.guildCreated(event.RawData)
	case "GUILD_DELETE":
		err = s.guildDeleted(event.RawData)
	case "INTERACTION_CREATE":
		err = s.interactionCreated(event.RawData)
	}
	if err != nil {
		s.adapter.options.Log.Warn("could not read an event from Discord", "event", event.Type, "error", err)
	}
	return nil
}

// guildStub is the little that is needed of most servers, whose whole descriptions can be very large.
type guildStub struct {
	ID          string    `json:"id"`
	Unavailable bool      `json:"unavailable"`
	JoinedAt    time.Time `json:"joined_at"`
}

func guildEvent(event chat.Event, guildID string) chat.Request {
	return chat.Request{Event: event, Place: chat.Place{Community: Platform + ":" + guildID}}
}

func (s *shard) ready(data []byte) error {
	var ready struct {
		SessionID string         `json:"session_id"`
		ResumeURL string         `json:"resume_gateway_url"`
		User      discordgo.User `json:"user"`
		Guilds    []guildStub    `json:"guilds"`
	}
	if err := json.Unmarshal(data, &ready); err != nil {
		return err
	}
	s.session.id = ready.SessionID
	s.session.resumeURL = cmp.Or(ready.ResumeURL, s.session.resumeURL)
	s.session.botID = ready.User.ID
	s.session.listed = map[string]bool{}
	// Any of these may have added the bot back while it had no session.
	for _, listed := range ready.Guilds {
		s.session.listed[listed.ID] = true
		s.adapter.roster.add(guildEvent(chat.Returned, listed.ID))
	}
	s.markUp(false)
	return nil
}

func (s *shard) guildCreated(data []byte) error {
	var g guildStub
	if err := json.Unmarshal(data, &g); err != nil || g.Unavailable {
		return err
	}
	a := s.adapter
	now := a.options.Now()
	listed := s.session.listed[g.ID]
	delete(s.session.listed, g.ID)
	if now.Sub(a.skew.Likeliest(g.JoinedAt, now)) < justJoined {
		joined, err := joinedEvent(g.ID, data, s.session.botID)
		a.roster.add(joined)
		return err
	}
	if !listed {
		a.roster.add(guildEvent(chat.Returned, g.ID))
	}
	return nil
}

func (s *shard) guildDeleted(data []byte) error {
	var g guildStub
	if err := json.Unmarshal(data, &g); err != nil || g.Unavailable {
		return err
	}
	delete(s.session.listed, g.ID)
	s.adapter.roster.add(guildEvent(chat.Removed, g.ID))
	return nil
}

func (s *shard) interactionCreated(data []byte) error {
	var i interaction
	if err := json.Unmarshal(data, &i); err != nil || !i.answerable() {
		return err
	}
	// If it is not accepted, Discord tells its user that it failed.
	s.adapter.accept(&i, nil)
	return nil
}
