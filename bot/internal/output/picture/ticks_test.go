package picture

import (
	"slices"
	"strings"
	"testing"

	"croupier/bot/internal/text/format"
)

func TestAnAxisIsNumberedInTheReadersWay(t *testing.T) {
	withComma := func(figure format.Figure) string { return strings.ReplaceAll(string(figure), ".", ",") }
	var labels []string
	for _, tick := range (ticks{percent: true, write: withComma}).Ticks(0, 0.02) {
		labels = append(labels, tick.Label)
	}
	if !slices.Equal(labels, []string{"0", "0,5%", "1%", "1,5%", "2%"}) {
		t.Errorf("the labels are %q", labels)
	}
}
