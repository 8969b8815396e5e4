package state

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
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
	community.defaults = tx.DefaultSettings()
	// Other transactions share parts of the settings that were read, so they are made afresh.
	own, err := tx.decodeSettings(community.Chosen)
	if err != nil {
		tx.Fail(err)
		own = tx.DefaultSettings()
	}
	*community.settings = *own
	return community.settings
}

// SettingsChanged is the event of a change to the settings.
type SettingsChanged struct{ Before *settings.Settings }

// Reschedules reports whether the change moves the times of a schedule, as a new time zone also does.
func (c SettingsChanged) Reschedules(tx *Tx, scheduleIn func(*settings.Settings) settings.Schedule) bool {
	chosen := tx.Settings()
	return scheduleIn(chosen).Spec != scheduleIn(c.Before).Spec || chosen.Zone != c.Before.Zone
}

// ChangeSettings is the way for an admin to change the settings, since that may move the modules' schedules.
func (tx *Tx) ChangeSettings(change func(chosen, before *settings.Settings) error) error {
	chosen := tx.EditSettings()
	before := chosen.Clone()
	if err := change(chosen, before); err != nil {
		return err
	}
	if err := chosen.Validate(); err != nil {
		return err
	}
	Fire(tx, SettingsChanged{Before: before})
	return nil
}

// Lang returns the community's language.
func (tx *Tx) Lang() *text.Language { return tx.Catalog.Language(tx.Settings().Language) }

// Local returns an instant in the community's time zone.
func (tx *Tx) Local(at Instant) time.Time { return at.Time().In(tx.Settings().Location()) }

// DayStart returns when the day that is some days after today begins, in the community's time zone.
func (tx *Tx) DayStart(daysLater int) Instant {
	return At(settings.DayStart(tx.Local(tx.Now), daysLater))
}

// NextOn returns a schedule's first time after an instant, in the community's time zone, or 0 if it is off.
func (tx *Tx) NextOn(schedule settings.Schedule, after Instant) Instant {
	return At(schedule.Next(after.Time(), tx.Settings().Location()))
}

// decodeSettings lays what was stored over the defaults.
func (s *Schema) decodeSettings(stored json.RawMessage) (*settings.Settings, error) {
	chosen := s.DefaultSettings()
	if stored == nil {
		return chosen, nil
	}
	own := struct {
		*settings.Settings
		Games map[game.ID]json.RawMessage `json:"games"`
	}{Settings: chosen}
	if err := withFeatures(&own, chosen).unmarshal(stored); err != nil {
		return nil, err
	}
	for id, body := range own.Games {
		rules, known := chosen.Games[id]
		if !known {
			return nil, Unknown("game", string(id))
		}
		if err := Unmarshal(body, rules); err != nil {
			return nil, err
		}
	}
	return chosen, chosen.Check(settings.Checked.CheckStored)
}

// withFeatures joins each feature's values to a struct.
func withFeatures[T any](own *T, s *settings.Settings) oneObject {
	parts := []reflect.Value{reflect.ValueOf(own)}
	for _, feature := range s.Features {
		parts = append(parts, reflect.ValueOf(feature.Values))
	}
	return join(shapeOf(parts), parts)
}

// encodeSettings keeps only what differs from the defaults. An older release can then serve a community until
// its admins change a setting that is new.
func encodeSettings(s, defaults *settings.Settings) (json.RawMessage, error) {
	var chosen, usual bytes.Buffer
	if err := errors.Join(withFeatures(s, s).write(&chosen), withFeatures(defaults, defaults).write(&usual)); err != nil {
		return nil, err
	}
	return difference(chosen.Bytes(), usual.Bytes())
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
