package live

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"croupier/bot/internal/text"
)

func TestThePageIsSentExactlyTheWordsThatItUses(t *testing.T) {
	scripts, err := filepath.Glob("../../../../adapters/web/page/*.js")
	if err != nil {
		t.Fatal(err)
	}
	// The page says a refusal by its code.
	quotedKey := regexp.MustCompile(`(?:'page\.|code: ")([a-z-]+)['"]`)
	var used []text.Key
	for _, script := range append(scripts, "../../../../adapters/web/refusal.go") {
		source, err := os.ReadFile(script)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range quotedKey.FindAllSubmatch(source, -1) {
			used = append(used, "page."+text.Key(match[1]))
		}
	}
	slices.Sort(used)
	if diff := cmp.Diff(slices.Sorted(slices.Values(pageKeys)), slices.Compact(used)); diff != "" {
		t.Errorf("-pageKeys +the scripts:\n%s", diff)
	}
}
