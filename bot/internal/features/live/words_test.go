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
	quotedKey := regexp.MustCompile(`'(page\.[a-z-]+)'`)
	var used []text.Key
	for _, script := range scripts {
		source, err := os.ReadFile(script)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range quotedKey.FindAllSubmatch(source, -1) {
			used = append(used, text.Key(match[1]))
		}
	}
	slices.Sort(used)
	if diff := cmp.Diff(slices.Sorted(slices.Values(pageKeys)), slices.Compact(used)); diff != "" {
		t.Errorf("-pageKeys +the scripts:\n%s", diff)
	}
}
