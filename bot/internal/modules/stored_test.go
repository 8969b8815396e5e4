package modules_test

import (
	"encoding"
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/ops"
	"croupier/bot/internal/process/peers"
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
	all := modules.Get()
	records := map[string][]any{
		"settings": {settings.Settings{}}, "tournament": {tournament.Tournament{}}, "lineage": {ops.Lineage{}}, "deletions": {ops.Deletions{}},
	}
	for _, kind := range slices.Concat(all.Kinds, peers.Kinds) {
		records[strings.TrimSuffix(kind.Prefix, "/")] = []any{kind.New()}
	}
	for _, feature := range all.DefaultSettings().Features {
		if feature.Name != "wins" {
			records["settings"] = append(records["settings"], feature.Values)
		}
	}
	for _, part := range all.Parts {
		records["community"] = append(records["community"], part())
	}
	for _, g := range all.Games {
		if id := string(g.Info().ID); id != "highcard" {
			records[id+"-rules"], records[id+"-table"] = []any{g.DefaultRules()}, []any{g.DefaultRules().NewTable()}
		}
		if duplicable, ok := g.DefaultRules().(game.Duplicable); ok {
			records[string(g.Info().ID)+"-duplicate"] = []any{duplicable.NewDuplicateTable()}
		}
	}
	// The feature that only the tests use promises nothing.
	delete(records, "wins")
	var now []string
	for name, parts := range records {
		for _, part := range parts {
			now = append(now, storedFields(name, reflect.TypeOf(part))...)
		}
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
	types := []reflect.Type{reflect.TypeFor[settings.Settings](), reflect.TypeFor[settings.Schedule]()}
	for _, g := range modules.Get().Games {
		types = append(types, reflect.TypeOf(g.DefaultRules()).Elem())
	}
	for _, feature := range modules.Get().DefaultSettings().Features {
		values := reflect.TypeOf(feature.Values).Elem()
		types = append(types, values)
		for field := range values.Fields() {
			if field.Type.Kind() == reflect.Struct {
				types = append(types, field.Type)
			}
		}
	}
	for _, stored := range types {
		for field := range stored.Fields() {
			if tag := field.Tag.Get("json"); tag == "" || strings.Contains(tag, ",") {
				t.Errorf("%s.%s has the JSON tag %q", stored, field.Name, tag)
			}
		}
	}
}
