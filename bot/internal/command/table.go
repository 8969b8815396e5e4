package command

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/standings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/blackjack/sim"
	"croupier/games/niuniu"
)

// section is a group of commands in the help.
type section struct {
	title    text.Key
	commands []*command
}

var (
	sections []section
	commands []*command
)

// The table is built in init because /help, which is in it, reads it.
func init() {
	sections = []section{
		{"game.blackjack", blackjackCommands()}, {"help.games", otherGameCommands()}, {"help.tables", tableCommands()},
		{"help.coach", coachCommands()}, {"help.chips", playerCommands()}, {"help.admin", adminCommands()},
	}
	for _, s := range sections {
		commands = append(commands, s.commands...)
	}
	for _, c := range commands {
		c.path = c.name
		for _, sub := range c.subs {
			sub.path, sub.traits = c.name+"."+sub.name, sub.traits|c.traits
		}
	}
}

func row(name, aliases string, traits trait, run func(*Call) error, options ...option) *command {
	return &command{name: name, aliases: strings.Fields(aliases), traits: traits, run: run, options: options}
}

func (c *command) with(subs ...*command) *command {
	c.subs = subs
	return c
}

func bare(name string) option    { return option{name: name} }
func named(name string) option   { return option{name: name, named: true} }
func counted(name string) option { return option{name: name, named: true, kind: chat.Number} }

func (o option) needed() option {
	o.required = true
	return o
}

// oneOf gives an option its choices. Key may be nil.
func oneOf[T ~string](o option, key func(T) text.Key, values ...T) option {
	for _, value := range values {
		o.choices = append(o.choices, choice{value: string(value)})
		if key != nil {
			o.choices[len(o.choices)-1].label = key(value)
		}
	}
	return o
}

func gameOption() option { return oneOf(bare("game"), settings.Game.Key, settings.Games...) }

func slotOption() option { return oneOf(bare("game"), slotKey, state.Slots...) }

func flag(name string) option { return oneOf(bare(name), nil, name) }

func blackjackCommands() []*command {
	const move = private | personal | anywhere
	return []*command{
		row("deal", "发牌 bj blackjack bet 21点 二十一点 下注", private|personal|funded, betBlackjack, bare("bet")),
		row("hit", "要牌 要", move, blackjackMove(blackjack.Hit)),
		row("stand", "停牌 stay 停 不要", move, blackjackMove(blackjack.Stand)),
		row("double", "加倍 双倍", move, blackjackMove(blackjack.Double)),
		row("split", "分牌", move, blackjackMove(blackjack.Split)),
		row("surrender", "投降", move, blackjackMove(blackjack.Surrender)),
		row("insurance", "保险 insure 买保险", move, insurance, oneOf(bare("answer"), nil, "yes", "no")),
	}
}

func otherGameCommands() []*command {
	const move = private | personal | anywhere
	return []*command{
		row("baccarat", "百家乐 bac", private|personal|funded, betBaccarat, oneOf(bare("spot"), view.SpotKey, baccarat.Spots()...).needed(), bare("bet"), bare("more")),
		row("roads", "路单 road 牌路", 0, roads),
		row("niuniu", "斗牛 nn 牛牛", shell, niuniuCommand, bare("bet"), oneOf(bare("mode"), view.ModeKey, "house", "pot", "grab"), bare("cards")),
		row("grab", "抢庄 抢", move, niuniuMove(niuniu.Bid, 0, niuniu.MaxBid), oneOf(bare("level"), nil, "0", "1", "2", "3", "4").needed()),
		row("raise", "加注", move, niuniuMove(niuniu.Raise, 1, niuniu.MaxRaise), oneOf(bare("level"), nil, "1", "2", "3").needed()),
		row("cards", "看牌", move, ownCards),
		row("tournament", "比赛 锦标赛 tourney", 0, tournamentStatus).with(
			row("start", "开始", private|personal|asksAdmin, tournamentStart, gameOption(), counted("hands"), named("buyin"), named("stack"),
				oneOf(named("format"), nil, "points", "knockout"), named("lobby"), named("prize")),
			row("join", "报名 加入", private|personal|funded, tournamentJoin),
			row("leave", "退出", private|personal|anywhere, tournamentLeave),
			row("status", "状态", private|anywhere, tournamentStatus),
			row("cancel", "取消", private|asksAdmin|anywhere, tournamentCancel),
		),
	}
}

func tableCommands() []*command {
	return []*command{
		row("start", "开始", anywhere, start),
		row("help", "帮助", private|anywhere, help, bare("command")),
		row("rules", "规则", anywhere, rules, slotOption()),
		row("table", "牌桌", private|anywhere, showTable, gameOption()),
		row("again", "再来 再来一局", private|personal|funded, again, gameOption()),
		row("dealnow", "立即发牌 开牌", private|personal|anywhere, dealNow, gameOption()),
		row("leave", "离开 撤注 退出", private|personal|anywhere, leave, gameOption()),
		row("fair", "公平", 0, fair, slotOption(), named("salt")),
		row("verify", "验证", shell, verify, bare("seed").needed(), named("salt"), counted("decks")),
	}
}

func coachCommands() []*command {
	simulation := func(own ...option) []option { return append(own, counted("rounds"), counted("seed")) }
	staking := []option{named("bankroll"), named("base"), oneOf(named("on"), nil, "player", "coin"), named("limit"), oneOf(named("tie"), nil, "repeat", "reset")}
	strategies := oneOf(named("strategy"), nil, append(sim.Strategies(), allStrategies)...)
	return []*command{
		row("hint", "提示", private|shell, hint, bare("hand"), bare("rules")),
		row("count", "算牌", private, showCount, flag("quiz")),
		row("chart", "策略表", shell, chart, bare("rules")),
		row("review", "复盘", private|personal, review),
		row("odds", "概率", shell, needsSubcommand).with(
			row("streak", "连胜", 0, oddsStreak, option{name: "trials", kind: chat.Number, required: true}, option{name: "length", kind: chat.Number, required: true}, bare("chance")),
			row("baccarat", "百家乐", 0, oddsBaccarat, counted("decks"), flag("shoe")),
			row("niuniu", "斗牛 牛牛", 0, oddsNiuniu, bare("rules")),
			row("blackjack", "二十一点 bj 21点", 0, oddsBlackjack, bare("rules"), flag("shoe")),
			row("martingale", "倍投", 0, oddsMartingale, append([]option{counted("rounds")}, staking...)...),
			row("kelly", "凯利", 0, oddsKelly, named("edge").needed(), named("bankroll"), named("variance")),
		),
		row("sim", "模拟 simulate", shell, simBlackjack).with(
			row("blackjack", "二十一点 bj 21点", 0, simBlackjack, simulation(strategies, named("ramp"), named("bankroll"), named("base"), counted("sitout"), bare("rules"))...),
			row("baccarat", "百家乐", 0, simBaccarat, simulation(oneOf(bare("spot"), view.SpotKey, baccarat.Spots()...), counted("decks"))...),
			row("niuniu", "斗牛 牛牛", 0, simNiuniu, simulation(bare("rules"))...),
			row("martingale", "倍投", 0, simMartingale, simulation(append([]option{counted("runs")}, staking...)...)...),
		),
		row("learn", "自学", shell, learnCommand, counted("hands"), counted("seed"), bare("rules")),
	}
}

func playerCommands() []*command {
	person := option{name: "to", kind: chat.Person, required: true}
	return []*command{
		row("balance", "余额 bal chips", private|personal|funded, balance),
		row("daily", "签到", personal|funded, daily),
		row("give", "赠送 转账", personal|funded, give, person, bare("amount").needed()),
		row("stats", "统计", personal, stats),
		row("history", "历史", private|personal, history),
		row("leaderboard", "排行榜 top lb 排行", 0, leaderboard, oneOf(bare("period"), periodKey, today, thisWeek, allTime),
			oneOf(bare("by"), standings.Metric.Key, standings.Winnings, standings.Balance, standings.Accuracy, standings.Titles), gameOption()),
		row("forget", "删除数据", private|personal|anywhere, forget),
	}
}

func adminCommands() []*command {
	return []*command{
		row("settings", "设置 set", private|admin|anywhere, settingsCommand, bare("change")),
		row("grant", "发放", admin, grant, bare("amount").needed(), option{name: "to", kind: chat.Person}),
		row("season", "赛季", private|admin, season),
	}
}
