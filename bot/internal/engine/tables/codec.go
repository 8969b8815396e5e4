package tables

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"

	fastjson "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

// Encode implements state.Layered.
func (t *Table) Encode(out io.Writer) error {
	parts := struct {
		*Table
		Play games.Table `json:"play"`
	}{Table: t, Play: t.played()}
	if t.Contest != nil || len(t.View().Waiting) > largestPlainBook {
		return fastjson.MarshalWrite(out, &parts, packingOptions)
	}
	return json.NewEncoder(out).Encode(&parts)
}

// Decode reads a table in one pass if its game is named before the game's own part, as this program writes it.
func (t *Table) Decode(body []byte, schema *state.Schema) error {
	// Looking out for a packed book slows every other value.
	var options []fastjson.Options
	if bytes.Contains(body, []byte(`"book":"`)) {
		options = append(options, packedBooks)
	}
	parts := struct {
		*Table
		Play playReader `json:"play"`
	}{Table: t, Play: playReader{table: t, schema: schema}}
	if err := state.Unmarshal(body, &parts, options...); err != nil {
		return err
	}
	offered := schema.Games.Find(t.Game)
	switch {
	case t.Game == "" || t.Own == nil && parts.Play.early == nil:
		return errors.New("a table must have its game")
	case offered == nil:
		return state.Unknown("game", string(t.Game))
	case parts.Play.early != nil:
		t.layZero(schema, offered)
		if err := state.Unmarshal(parts.Play.early, t.played(), options...); err != nil {
			return err
		}
	}
	if t.Contest == nil {
		return nil
	}
	return t.Contest.Check()
}

// playReader reads the game's own part of a table, whose type depends on the rest.
type playReader struct {
	table  *Table
	schema *state.Schema
	// early is the part's JSON, if it came before its type was known. A migration sorts the members.
	early jsontext.Value
}

// UnmarshalJSONFrom implements fastjson.UnmarshalerFrom.
func (p *playReader) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	offered := p.schema.Games.Find(p.table.Game)
	if offered == nil || p.table.Slot == "" {
		return fastjson.UnmarshalDecode(in, &p.early)
	}
	p.table.layZero(p.schema, offered)
	return fastjson.UnmarshalDecode(in, p.table.played())
}

// layZero readies a table to be read into. A game's own encoding leaves out what is zero, so nothing of the
// default rules may show through.
func (t *Table) layZero(schema *state.Schema, offered game.Game) {
	t.lay(schema, offered.DefaultRules())
	reflect.ValueOf(t.Own).Elem().SetZero()
}
