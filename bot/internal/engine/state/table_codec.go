package state

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"

	fastjson "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"croupier/bot/internal/engine/game"
	"croupier/games"
)

func (t *Table) marshal() ([]byte, error) {
	parts := struct {
		*Table
		Play games.Table `json:"play"`
	}{Table: t, Play: t.played()}
	if t.Tournament != nil || len(t.View().Waiting) > largestPlainBook {
		return marshalPacked(&parts)
	}
	return json.Marshal(&parts)
}

// unmarshal reads a table in one pass if its game is named before the game's own part, as this program writes it.
func (t *Table) unmarshal(body []byte, schema *Schema) error {
	options := strictOptions
	if bytes.Contains(body, []byte(`"book":"`)) {
		options = unpackingOptions
	}
	parts := struct {
		*Table
		Play playReader `json:"play"`
	}{Table: t, Play: playReader{table: t, games: schema.Games}}
	if err := unmarshalWith(options, body, &parts); err != nil {
		return err
	}
	offered := schema.Games.Find(t.Game)
	switch {
	case t.Game == "" || t.Own == nil && parts.Play.early == nil:
		return errors.New("a table must have its game")
	case offered == nil:
		return unknown("game", string(t.Game))
	case parts.Play.early != nil:
		t.layZero(offered)
		if err := unmarshalWith(options, parts.Play.early, t.played()); err != nil {
			return err
		}
	}
	if t.Tournament == nil {
		return nil
	}
	return checkFormat(t.Tournament.Config.Format)
}

// playReader reads the game's own part of a table, whose type depends on the rest.
type playReader struct {
	table *Table
	games game.List
	// early is the part's JSON, if it came before its type was known. A migration sorts the members.
	early jsontext.Value
}

// UnmarshalJSONFrom implements fastjson.UnmarshalerFrom.
func (p *playReader) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	offered := p.games.Find(p.table.Game)
	if offered == nil || p.table.Slot == "" {
		return fastjson.UnmarshalDecode(in, &p.early)
	}
	p.table.layZero(offered)
	return fastjson.UnmarshalDecode(in, p.table.played())
}

// layZero readies a table to be read into. A game's own encoding leaves out what is zero, so nothing of the
// default rules may show through.
func (t *Table) layZero(offered game.Game) {
	t.lay(offered.DefaultRules())
	reflect.ValueOf(t.Own).Elem().SetZero()
}
