package web_test

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"croupier/internal/testkit/stage"
)

// readAxe returns the accessibility checker, which `make page-tools` installs.
var readAxe = sync.OnceValues(func() ([]byte, error) {
	return os.ReadFile("../../.tools/page/node_modules/axe-core/axe.min.js")
})

// runAxe starts a check. Details are gathered only for what fails, which takes a fraction of the time.
// A card that is being squeezed is let off having its rank in its name, which would give it away.
const runAxe = `(window.barriers = undefined, axe.run(document, {resultTypes: ['violations'], preload: false, elementRef: true}).then(
	({violations}) => window.barriers = violations
		.flatMap(({id, nodes}) => nodes.map(node => ({id, ...node})))
		.filter(({impact}) => impact === 'serious' || impact === 'critical')
		.filter(({id, element}) => id !== 'label-content-name-mismatch' || !element.closest('.covered'))
		.map(({id, target, failureSummary}) => id + ' at ' + target + ': ' + failureSummary),
	error => window.barriers = ['axe-core failed: ' + error],
), true)`

// barriers returns the serious faults that axe-core finds on the screen, or false if it is not installed.
func (p *tab) barriers() (found []string, checked bool) {
	p.Helper()
	source, err := readAxe()
	if err != nil {
		if os.Getenv("CI") != "" {
			p.Fatalf("CI needs axe-core, from `make page-tools`: %v", err)
		}
		return nil, false
	}
	if awaitValue[string](p, `typeof axe`) == "undefined" {
		if _, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool](string(source)+";true")); err != nil {
			p.Fatal(err)
		}
	}
	// Something that is fading in has too little contrast.
	p.until(`document.getAnimations().every(({effect}) =>
		effect.pseudoElement || effect.target.closest('.clock') || effect.getComputedTiming().endTime > 2000)`)
	p.until(runAxe)
	return awaitValue[[]string](p, `window.barriers`), true
}

func (p *tab) checkAccess(screen string) {
	p.Helper()
	found, _ := p.barriers()
	for _, barrier := range found {
		p.Errorf("%s is not accessible: %s", screen, barrier)
	}
}

func TestBrowserAccessCheckFindsAButtonWithNoName(t *testing.T) {
	alice := newBrowser(t, "discord").sit(stage.Alice)
	alice.until(`document.body.appendChild(document.createElement('button'))`)
	found, checked := alice.barriers()
	if !checked {
		t.Skip("no screen is checked for accessibility until `make page-tools` has installed axe-core")
	}
	if !slices.ContainsFunc(found, func(barrier string) bool { return strings.HasPrefix(barrier, "button-name") }) {
		t.Errorf("axe-core finds only %q", found)
	}
}
