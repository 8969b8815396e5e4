package command

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games/blackjack"
	"croupier/internal/markup"
)

// Greeting returns the message that introduces the bot.
func Greeting(tx *state.Tx) chat.Message {
	lang := tx.Lang()
	var tables []chat.Button
	for _, game := range settings.Games {
		tables = append(tables, view.Button(lang.Say(game.Key()), "table "+string(game)))
	}
	return chat.Message{Text: lang.Say("help.hello", tx.Settings().StartChips), Buttons: [][]chat.Button{tables, {
		view.Button(text.English.Say("button.language"), "settings language=en"),
		view.Button(text.Chinese.Say("button.language"), "settings language=zh"),
		view.Button(lang.Say("setting.timezone"), "settings timezone"),
	}}}
}

func start(c *Call) error {
	c.args = nil // Telegram passes on whatever an invite link carried
	c.Reply.Message = Greeting(c.Tx)
	return nil
}

func help(c *Call) error {
	lines := c.lines()
	word, asked := c.args.Next()
	if !asked {
		for _, s := range sections {
			lines.Add(view.Bold(c.Lang().Say(s.title)))
			lines.Add(view.Join(s.commands, " ", func(cmd *command) string { return c.Lang().Say("help.entry", cmd.name, cmd.aliases[0]) }))
		}
		lines.Gap()
		lines.Say("help.more")
		return c.answer(lines.String())
	}
	topic := find(commands, strings.TrimPrefix(word.Text, "/"))
	if topic == nil {
		return text.Refuse("command.unknown", word.Quoted())
	}
	lines.Say("help.command", topic.name, topic.summaryKey())
	if word, asked := c.args.Next(); asked && find(topic.subs, word.Text) != nil {
		topic = find(topic.subs, word.Text)
		lines.Say(topic.summaryKey())
	}
	for _, example := range topic.examples(c.Lang(), false) {
		lines.Add(markup.Code.Wrap(example))
	}
	for _, o := range topic.options {
		if o.named {
			lines.Say("help.option", o.name, o.summaryKey())
		}
	}
	lines.Say("help.aliases", strings.Join(topic.aliases, view.Comma(c.Lang())))
	return c.answer(lines.String())
}

func rules(c *Call) error {
	if c.args.Flag("tournament", "比赛") {
		return c.say("rules.tournament")
	}
	game, named := c.pickGame()
	if !named {
		game = c.lastGame()
	}
	lines, s := c.lines(), c.Settings()
	switch game {
	case settings.Blackjack:
		lines.Say("rules.blackjack")
		lines.Add(describeRules(c.Lang(), c.blackjackTable().Rules))
		lines.Say("rules.shuffle", c.blackjackTable().Rules.Penetration)
	case settings.Baccarat:
		lines.Say("rules.baccarat", s.BaccaratDecks)
	case settings.Niuniu:
		lines.Say("rules.niuniu", pick(s.Niuniu.SmallUnder5, "rules.small-under5", "rules.small-sum"),
			pick(s.Niuniu.FlowerFaces, "rules.flower-faces", "rules.flower-tens"), view.ModeKey(string(s.Niuniu.Banker)))
	}
	lines.Say("rules.limits", s.MinBet, s.MaxBet)
	var others []chat.Button
	for _, other := range settings.Games {
		if other != game {
			others = append(others, view.Button(c.Lang().Say(other.Key()), "rules "+string(other)))
		}
	}
	return c.answer(lines.String(), others)
}

func pick(condition bool, yes, no text.Key) text.Key {
	if condition {
		return yes
	}
	return no
}

func describeRules(lang text.Lang, rules blackjack.Rules) string {
	payout := "3:2"
	if rules.SixToFive {
		payout = "6:5"
	}
	return strings.Join([]string{
		lang.Say("rules.decks", rules.Decks), lang.Say(pick(rules.HitSoft17, "rules.h17", "rules.s17")), lang.Say("rules.payout", payout),
		lang.Say(pick(rules.DoubleAfterSplit, "rules.das", "rules.no-das")), lang.Say("rules.splits", rules.Hands),
		lang.Say(pick(rules.LateSurrender, "rules.surrender", "rules.no-surrender")),
	}, " · ")
}
