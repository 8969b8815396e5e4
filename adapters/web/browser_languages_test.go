package web_test

import (
	"testing"

	"croupier/internal/testkit/stage"
)

func TestBrowserTwoLanguagesAtOneTable(t *testing.T) {
	b := &browser{ctx: startChromium(t), Stage: stage.New(t, "discord", "bolt").WithLiveTable().Start()}
	b.Say(stage.Owner, "/settings timer.betting=15")
	// The bot has no Thai, so Alice reads the group's language.
	b.Discord.SetLocale(stage.Alice, "th")
	b.Discord.SetLocale(stage.Bob, "zh-CN")
	alice, bob := b.sit(stage.Alice), b.sit(stage.Bob)
	alice.until(`document.documentElement.lang === 'en'`)
	bob.until(`document.documentElement.lang === 'zh'`)

	b.Stack("TS 8S 9H TD 8D 9C")
	alice.bet(chip100)
	bob.bet(chip100)
	b.Wait(bettingTime)
	alice.sees(stand, "Stand")
	bob.sees(stand, "停牌")
	alice.tap(stand)
	bob.tap(stand)
	alice.sees(".dealer", "Dealer")
	alice.sees(".payout", "100")
	bob.sees(".dealer", "庄家")
	bob.sees(".payout", "100")
	alice.shoot("two-languages-english")
	bob.shoot("two-languages-chinese")

	// The result on show follows a change of language.
	b.Say(stage.Owner, "/settings language=zh-hant")
	alice.until(`document.documentElement.lang === 'zh-hant'`)
	alice.sees(".dealer", "莊家")
	alice.sees(".payout", "100")
	alice.shoot("two-languages-changed")
}
