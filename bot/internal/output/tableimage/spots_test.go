package tableimage_test

import (
	"fmt"
	"testing"
	"time"
)

func TestSideBets(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		e.Do("admin /settings baccarat.sides=on baccarat.commission=none")
		for range 25 {
			e.Do("alice /baccarat player 10", "alice /dealnow")
			e.Wait(0)
		}
		for _, count := range []int{3, 30} {
			e.Stack("2S 3H 2D 3C AS")
			e.everyone(count, "/baccarat banker N lucky6 20 panda8 N pairs 10")
			e.look(fmt.Sprint("sides-0-bets-", count))
			e.Wait(10 * time.Second)
			e.look(fmt.Sprint("sides-1-result-", count))
		}
	})
}

func TestCrowdNiuniu(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		e.Do("admin /settings niuniu.extras=on niuniu.pays=classic")
		for _, count := range []int{3, 30} {
			e.Stack("9S TS JS QS KS  KH QD JH 3H 5H  KC QH JD AD 2C  2D 3D 4H 6C 9H  QC JC TC AC 4S")
			e.everyone(count, "/niuniu crowd north N west 50")
			e.look(fmt.Sprint("crowd-0-bets-", count))
			e.Wait(10 * time.Second)
			e.look(fmt.Sprint("crowd-1-result-", count))
		}
	})
}
