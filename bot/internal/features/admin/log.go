package admin

import (
	"regexp"
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

const actsOnAPage = 10

type log struct{ page int }

func (l *log) Args(command.Env) arg.List {
	l.page = 1
	return arg.List{arg.Int("page", &l.page, 1, 99).At(arg.Next)}
}

func (l *log) Run(c *command.Call) (command.Outcome, error) {
	acts := slices.Clone(actlog.Of(c.Tx).Acts())
	slices.Reverse(acts)
	pages := slices.Collect(slices.Chunk(acts, actsOnAPage))
	switch {
	case len(pages) == 0:
		return c.Say("log.empty"), nil
	case l.page > len(pages):
		return command.Outcome{}, text.Refuse("page.none", text.Count(len(pages)))
	}
	lang, lines := c.Lang(), c.Lines()
	lines.Say("log.heading", text.Var("page", l.page), text.Var("pages", len(pages)), text.Var("zone", c.Settings.Zone))
	for _, act := range pages[l.page-1] {
		lines.Add(caption.BriefDate(lang, c.Tx.Local(act.At)) + " · " + describe(lang, act))
	}
	return c.Answer(lines.String(), game.Turners(lang, "log", l.page, len(pages))...), nil
}

var deedKeys = map[actlog.Deed]text.Key{
	actlog.Gave:        "log.give",
	actlog.SentPacket:  "log.packet",
	actlog.Granted:     "log.grant",
	actlog.Took:        "log.take",
	actlog.ResetWallet: "log.reset",
	actlog.Banned:      "log.ban",
	actlog.Unbanned:    "log.unban",
	actlog.SetSetting:  "log.setting",
	actlog.EndedSeason: "log.season",
	actlog.ResetSeason: "log.season-reset",
}

func describe(lang *text.Language, act actlog.Act) string {
	name := func(placeholder string, party actlog.Party) text.Arg {
		if party.Name == "" {
			return text.Var(placeholder, text.Key("log.forgotten"))
		}
		return text.Name(placeholder, party.Name)
	}
	if channelID.MatchString(act.Old + " " + act.New) {
		return lang.Say("log.channels",
			name("by", act.By), text.Var("key", act.Setting), text.Var("old", markChannels(act.Old)), text.Var("new", markChannels(act.New)))
	}
	return lang.Say(deedKeys[act.Deed],
		name("by", act.By), name("to", act.To), text.Var("chips", act.Chips), text.Var("season", act.Season),
		text.Var("key", act.Setting), text.Var("old", act.Old), text.Var("new", act.New))
}

// channelID matches a channel in a logged value, unless its end was clipped off.
var channelID = regexp.MustCompile(`(#\d+)( |$)`)

func markChannels(value string) string {
	return channelID.ReplaceAllString(value, markup.Channel.Wrap("${1}")+"${2}")
}
