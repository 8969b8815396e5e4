package odds

import (
	"reflect"
	"testing"

	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games/odds/staking"
)

// FuzzSystem checks that whatever is accepted can be played, and is read alike from its id.
func FuzzSystem(f *testing.F) {
	catalog, err := text.NewCatalog(text.Core, words)
	if err != nil {
		f.Fatal(err)
	}
	reader := parse.NewReader(catalog)
	for _, typed := range []string{"d'Alembert", "1-3-2-6", "缆法 1,3,7", "labouchere:1,2", "all 1,-3", "ladder:1--2", ""} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		systems, err := readSystems(reader, parse.NewWord(typed))
		if (err == nil) == (len(systems) == 0) {
			t.Fatalf("%v, %v", systems, err)
		}
		for _, system := range systems {
			session := staking.Session{System: system.System, Bet: staking.EvenMoney(0.5), Rounds: 1, Bankroll: 2 * highestStep, Base: 1}
			again, _ := readSystems(reader, parse.NewWord(system.id()))
			if err := session.Validate(); err != nil || !reflect.DeepEqual(again, []namedSystem{system}) {
				t.Errorf("%+v is read again as %+v: %v", system, again, err)
			}
		}
	})
}
