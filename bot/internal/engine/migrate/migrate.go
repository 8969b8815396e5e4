// Package migrate brings the JSON of a record from an earlier format up to the current one.
//
// It works on JSON and shares no type with the rest of the bot, so what it does cannot drift. It is the one
// part of the machinery that spells out games' names, because old records do.
package migrate

import (
	"encoding/json"
	"strings"
)

// Current is the format that records are written in.
const Current = 2

// steps[n] takes a record from format n to format n+1.
var steps = map[int]func(key string, body []byte) ([]byte, error){1: fromFormat1}

// Record returns the body of a record in the current format. From is 1 to Current.
func Record(key string, body []byte, from int) ([]byte, error) {
	for format := from; format < Current; format++ {
		var err error
		if body, err = steps[format](key, body); err != nil {
			return nil, err
		}
	}
	return body, nil
}

func fromFormat1(key string, body []byte) ([]byte, error) {
	switch {
	case key == "community":
		return edit(body, []string{"settings"}, moveRulesUnderGames)
	case strings.HasPrefix(key, "table/") && strings.HasSuffix(key, "/tournament"):
		return edit(body, nil, nameSides)
	default:
		return body, nil
	}
}

// moveRulesUnderGames also spells out "das". Format 1 left it out when off, and a missing setting now takes
// its default, which is on.
func moveRulesUnderGames(settings object) error {
	blackjack, err := edit(settings["blackjack"], nil, func(rules object) error {
		if rules["das"] == nil {
			rules["das"] = json.RawMessage("false")
		}
		return nil
	})
	if err != nil {
		return err
	}
	baccarat, err := json.Marshal(object{"decks": settings["baccarat_decks"]})
	if err != nil {
		return err
	}
	settings["games"], err = json.Marshal(object{"blackjack": blackjack, "baccarat": baccarat, "niuniu": settings["niuniu"]})
	delete(settings, "blackjack")
	delete(settings, "baccarat_decks")
	delete(settings, "niuniu")
	return err
}

// nameSides keeps the rule against backing both sides in a tournament that is under way. Format 1 had it in code.
func nameSides(table object) (err error) {
	if string(table["game"]) != `"baccarat"` {
		return nil
	}
	table["play"], err = edit(table["play"], []string{"config"}, func(config object) error {
		config["sides"] = json.RawMessage(`["banker","player"]`)
		return nil
	})
	return err
}

// object is a JSON object whose members stay as they were written.
type object map[string]json.RawMessage

// edit changes the object at the end of a path of member names. A null counts as an empty object.
func edit(body []byte, path []string, change func(object) error) ([]byte, error) {
	var members object
	err := json.Unmarshal(body, &members)
	if err != nil {
		return nil, err
	}
	if members == nil {
		members = object{}
	}
	if len(path) == 0 {
		err = change(members)
	} else {
		members[path[0]], err = edit(members[path[0]], path[1:], change)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(members)
}
