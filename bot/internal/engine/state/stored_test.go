package state_test

import (
	"encoding"
	"flag"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/modules"
	"croupier/games/tournament"
)

var update = flag.Bool("update", false, "add the new stored fields to the list")

// storedFields returns the JSON path of every field in a type.
func storedFields(path string, t reflect.Type) (paths []string) {
	for slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map}, t.Kind()) {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return []string{path + " " + t.Kind().String()}
	}
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case !field.IsExported() || name == "-":
		case field.Anonymous && name == "":
			paths = append(paths, storedFields(path, field.Type)...)
		case name == "":
			paths = append(paths, storedFields(path+"."+field.Name, field.Type)...)
		default:
			paths = append(paths, storedFields(path+"."+name, field.Type)...)
		}
	}
	return paths
}

// Records hold structs that also serve other ends, such as a game's table and a chat's button.
// A change to one of those must not change what is stored by accident.
func TestNoStoredFieldIsLostOrChanged(t *testing.T) {
	records := map[string]any{
		"deletions": state.Deletions{},
		"lineage":   state.Lineage{},
		"community": state.Community{}, "settings": settings.Settings{}, "ledger": state.Ledger{}, "player": state.Player{},
		"history": state.History{}, "table": state.Table{}, "tournament": tournament.Tournament{}, "outbox": state.Outbox{},
		"subscribers": state.Subscribers{}, "latest": state.Latest{}, "lease": state.Lease{}, "picture": state.Picture{},
	}
	maps.Copy(records, state.UnexportedRecords)
	for _, g := range modules.Get().Games {
		if id := string(g.Info().ID); id != "highcard" {
			records[id+"-rules"], records[id+"-table"] = g.DefaultRules(), g.DefaultRules().NewTable()
		}
		if duplicable, ok := g.DefaultRules().(game.Duplicable); ok {
			records[string(g.Info().ID)+"-duplicate"] = duplicable.NewDuplicateTable()
		}
	}
	for _, kind := range modules.Get().Kinds {
		records[strings.TrimSuffix(kind.Prefix, "/")] = kind.New()
	}
	var now []string
	for name, record := range records {
		now = append(now, storedFields(name, reflect.TypeOf(record))...)
	}
	const path = "testdata/stored-fields.txt"
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(file), func(r rune) bool { return r == '\n' })
	for _, field := range listed {
		if !slices.Contains(now, field) {
			t.Errorf("%s is gone; stored data needs a migration for that", field)
		}
	}
	if *update {
		all := slices.Compact(slices.Sorted(slices.Values(append(listed, now...))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// A setting that is left out when it is zero would come back as its default.
func TestNoSettingIsOmittedWhenZero(t *testing.T) {
	types := []reflect.Type{reflect.TypeFor[settings.Settings](), reflect.TypeFor[settings.Tournament](), reflect.TypeFor[settings.Schedule]()}
	for _, g := range modules.Get().Games {
		types = append(types, reflect.TypeOf(g.DefaultRules()).Elem())
	}
	for _, stored := range types {
		for field := range stored.Fields() {
			if tag := field.Tag.Get("json"); tag == "" || strings.Contains(tag, ",") {
				t.Errorf("%s.%s has the JSON tag %q", stored, field.Name, tag)
			}
		}
	}
}
