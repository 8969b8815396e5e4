package scene_test

import (
	"reflect"
	"slices"
	"testing"

	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
)

// neverPhrases are the fields that hold ids, people's names, or words that are added once a scene has its language.
var neverPhrases = []string{
	"Table.Language", "Table.Group", "Table.Zone", "Table.Queue", "Cheer.Name", "Cheer.Mark",
	"Shuffle.Commitment", "Shuffle.Salt", "Button.Data", "Button.URL", "Button.Shortcut",
}

// visitTexts calls a function on each plain string under a value, and gives every empty list and pointer one element.
func visitTexts(value reflect.Value, field string, visit func(field string, said reflect.Value)) {
	switch kind := value.Kind(); {
	case !value.CanSet(), slices.Contains(neverPhrases, field), field == "Table.Everyone":
	case value.Type() == reflect.TypeFor[string]():
		visit(field, value)
	case kind == reflect.Pointer:
		if value.IsNil() {
			value.Set(reflect.New(value.Type().Elem()))
		}
		visitTexts(value.Elem(), field, visit)
	case kind == reflect.Slice:
		if value.Len() == 0 {
			value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		}
		visitTexts(value.Index(0), field, visit)
	case kind == reflect.Struct:
		for at := range value.NumField() {
			visitTexts(value.Field(at), value.Type().Name()+"."+value.Type().Field(at).Name, visit)
		}
	}
}

func TestEveryFieldOfASceneIsPutIntoWordsInACopy(t *testing.T) {
	catalog, err := text.NewCatalog(text.Core)
	if err != nil {
		t.Fatal(err)
	}
	zh, phrase, kept := catalog.Language("zh"), catalog.Neutral().Say("table.dealer"), &scene.Table{}
	visitTexts(reflect.ValueOf(kept).Elem(), "", func(_ string, said reflect.Value) { said.SetString(phrase) })
	worded := kept.In(zh)
	for table, want := range map[*scene.Table]string{worded: zh.Say("table.dealer"), kept: phrase} {
		visitTexts(reflect.ValueOf(table).Elem(), "", func(field string, said reflect.Value) {
			if said.String() != want {
				t.Errorf("%s is %q, want %q", field, said, want)
			}
		})
	}
	if again := worded.In(catalog.Default()); again.Language != "zh" {
		t.Errorf("a scene that is in words became %q", again.Language)
	}
}
