package state

import (
	"bytes"
	"encoding/json"
	"time"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/text"
)

// Settings returns the community's settings, only to be read: other transactions share parts of them.
func (tx *Tx) Settings() *settings.Settings { return tx.Community().settings }

// EditSettings returns the community's settings, and has them saved as they are when the transaction ends.
func (tx *Tx) EditSettings() *settings.Settings {
	community := tx.Community()
	if community.defaults != nil {
		return community.settings
	}
	community.defaults = settings.Default(tx.Games)
	// Other transactions share parts of the settings that were read, so they are made afresh.
	own, err := decodeSettings(community.Chosen, tx.Games)
	if err != nil {
		tx.fail(err)
		own = settings.Default(tx.Games)
	}
	*community.settings = *own
	return community.settings
}

// Lang returns the community's language.
func (tx *Tx) Lang() *text.Language { return tx.Catalog.Language(tx.Settings().Language) }

// Local returns an instant in the community's time zone.
func (tx *Tx) Local(at Instant) time.Time { return at.Time().In(tx.Settings().Location()) }

// decodeSettings lays what was stored over the defaults.
func decodeSettings(stored json.RawMessage, offered game.List) (*settings.Settings, error) {
	s := settings.Default(offered)
	if stored == nil {
		return s, nil
	}
	parts := struct {
		*settings.Settings
		Games map[game.ID]json.RawMessage `json:"games"`
	}{Settings: s}
	if err := unmarshal(stored, &parts); err != nil {
		return nil, err
	}
	for id, rules := range parts.Games {
		if s.Games[id] == nil {
			return nil, unknown("game", string(id))
		}
		if err := unmarshal(rules, s.Games[id]); err != nil {
			return nil, err
		}
	}
	if offered.Find(s.Tournament.Game) == nil {
		return nil, unknown("game", string(s.Tournament.Game))
	}
	if err := checkFormat(s.Tournament.Format); err != nil {
		return nil, err
	}
	return s, nil
}

// encodeSettings keeps only what differs from the defaults. An older release can then serve a community until
// its admins change a setting that is new.
func encodeSettings(s, defaults *settings.Settings) (json.RawMessage, error) {
	chosen, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	usual, err := json.Marshal(defaults)
	if err != nil {
		return nil, err
	}
	return difference(chosen, usual)
}

// difference returns the members of a JSON object that differ from the usual ones, at any depth, or nil if none does.
// Any other value is returned whole if it differs.
func difference(chosen, usual json.RawMessage) (json.RawMessage, error) {
	if bytes.Equal(chosen, usual) {
		return nil, nil
	}
	if chosen[0] != '{' || len(usual) == 0 || usual[0] != '{' {
		return chosen, nil
	}
	var members, usualMembers map[string]json.RawMessage
	if err := json.Unmarshal(chosen, &members); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(usual, &usualMembers); err != nil {
		return nil, err
	}
	for name, member := range members {
		changed, err := difference(member, usualMembers[name])
		if err != nil {
			return nil, err
		}
		members[name] = changed
		if changed == nil {
			delete(members, name)
		}
	}
	return json.Marshal(members)
}
