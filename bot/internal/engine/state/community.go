package state

import (
	"encoding/json"
	"io"
	"reflect"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/settings"
)

// CommunityKey is the key of the community's own record, which every transaction reads.
const CommunityKey = "community"

// Community is a community's settings and address, and a part for each module that needs one at hand in every
// transaction. The members of all the parts are stored in one object.
type Community struct {
	// Chosen are the settings that differ from the defaults.
	Chosen json.RawMessage `json:"settings,omitempty"`
	// Founded is set once the community has its first language.
	Founded bool `json:"founded,omitempty"`
	Greeted bool `json:"greeted,omitempty"`
	// LanguageChosen says that the language is the community's own choice, and not a guess from someone's locale.
	LanguageChosen bool `json:"language_chosen,omitempty"`
	// LanguageGuessed says that it is not. Tx.HasChosenLanguage also knows of a community that has neither.
	LanguageGuessed bool `json:"language_guessed,omitempty"`
	// ForwardTo, if set, makes this record only a pointer to where the community began.
	ForwardTo *Origin `json:"forward_to,omitempty"`
	// Address is the chat to post to after a move. Records keep the first chat's id for good.
	Address string `json:"address,omitempty"`
	// Title is the group's name, for a private chat that plays with its chips.
	Title string `json:"title,omitempty"`
	// RemovedAt is when the platform reported the bot's removal, and NextReview when deletion is next considered.
	RemovedAt  Instant `json:"removed_at,omitempty"`
	NextReview Instant `json:"next_review,omitempty"`
	// Clock is about when the community was last used. Rewound is when the clock was found to have gone back from
	// there, until the modules have been told.
	Clock   Instant `json:"clock,omitempty"`
	Rewound Instant `json:"rewound,omitempty"`

	parts []Record
	// whole is the community with its parts.
	whole    oneObject
	settings *settings.Settings
	// defaults is set once the settings may have been changed, and Chosen must be worked out again.
	defaults *settings.Settings
}

// addParts gives a community its empty parts.
func (c *Community) addParts(schema *Schema) {
	c.whole = join(schema.communityShape, c.makeParts(schema.Parts))
}

// makeParts returns the community and its new parts.
func (c *Community) makeParts(parts []func() Record) []reflect.Value {
	all := []reflect.Value{reflect.ValueOf(c)}
	for at, part := range parts {
		c.parts = append(c.parts, part())
		all = append(all, reflect.ValueOf(c.parts[at]))
	}
	return all
}

// Part returns a module's part of the community's record. When a part falls due, CommunityDue is fired.
func Part[T any, R pointer[T]](tx *Tx) R {
	for _, part := range tx.Community().parts {
		if own, ok := part.(R); ok {
			return own
		}
	}
	panic("no module has declared this part")
}

// Encode implements Layered.
func (c *Community) Encode(out io.Writer) (err error) {
	if c.defaults != nil {
		if c.Chosen, err = encodeSettings(c.settings, c.defaults); err != nil {
			return err
		}
	}
	return c.whole.write(out)
}

// Decode implements Layered. Settings are decoded only once, since every transaction reads them and few change them.
func (c *Community) Decode(body []byte, schema *Schema) (err error) {
	c.addParts(schema)
	if err := c.whole.unmarshal(body); err != nil {
		return err
	}
	known, found := schema.chosen.Get(string(c.Chosen))
	if !found {
		if known, err = schema.decodeSettings(c.Chosen); err != nil {
			return err
		}
		schema.chosen.Add(string(c.Chosen), known)
	}
	c.settings = known
	return nil
}

// Origin is a community's first id and first chat.
type Origin struct {
	Community string `json:"community"`
	Chat      string `json:"chat"`
}

// Due returns the first time at which the community or one of its parts needs attention.
func (c *Community) Due() Instant {
	due := Earlier(c.NextReview, c.Rewound)
	for _, part := range c.parts {
		due = Earlier(due, part.Due())
	}
	return due
}

// Community returns the community's record.
func (tx *Tx) Community() *Community {
	if tx.community != nil {
		return tx.community
	}
	tx.community, _ = OpenWith(tx, CommunityKey, func(c *Community) {
		c.addParts(tx.Schema)
		c.settings = tx.DefaultSettings()
	})
	// The lists and rules in the copy stay shared, until EditSettings replaces them.
	tx.community.settings, tx.community.defaults = new(*tx.community.settings), nil
	tx.community.watchClock(tx.Now)
	return tx.community
}

// CreateCommunity gives a new community the language of a locale. It does nothing to one that exists.
func (tx *Tx) CreateCommunity(locale string) {
	if tx.Community().Founded {
		return
	}
	tx.Community().Founded = true
	tx.Community().Clock = tx.Now
	language, _ := tx.Catalog.Match(locale)
	tx.guessLanguage(language)
}

// Address returns where to send a post for a place.
func (tx *Tx) Address(place chat.Place) chat.Place {
	place.Community = tx.ID
	if address := tx.Community().Address; address != "" {
		place.Chat = address
	}
	return place
}
