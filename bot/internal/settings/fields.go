package settings

import (
	"regexp"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

// MostChips bounds a setting or a grant, in whole chips. It keeps every total far from overflow.
const MostChips = 1_000_000_000

const mostChannels = 50

// Groups lists the groups of settings.
var Groups = []string{"general", "blackjack", "baccarat", "niuniu", "leaderboard", "tournament"}

// Fields are settings that can be changed by name.
type Fields []Field

// Fields binds every setting. Here is the place that the admin is typing in.
func (s *Settings) Fields(here chat.Place) Fields {
	general := Fields{
		Choice("language", &s.Language, text.English, text.Chinese),
		{
			Key: "timezone", Allowed: "Asia/Shanghai, Europe/London, UTC+8, …",
			Choices: []string{"UTC", "Asia/Shanghai", "Europe/London", "Europe/Berlin", "America/New_York", "America/Los_Angeles"},
			Get:     func() string { return s.Zone },
			Set:     func(word parse.Word) (err error) { s.Zone, err = readZone(word); return err },
		},
		s.channelsField(here),
		number("bet.min", &s.MinBet, games.Chip, 1, MostChips, "1", "10", "50", "100"),
		number("bet.max", &s.MaxBet, games.Chip, 1, MostChips, "500", "1000", "5000", "50000"),
		number("chips.start", &s.StartChips, games.Chip, 0, MostChips, "1000", "10000", "100000"),
		number("chips.daily", &s.DailyChips, games.Chip, 0, MostChips, "0", "500", "1000", "5000"),
		Timer("timer.betting", &s.BetTime, 1, 300, "5", "10", "20", "30"),
		Timer("timer.decision", &s.DecisionTime, 5, 600, "15", "30", "60", "120"),
		toggle("hints", &s.Hints, "off", "on"),
	}
	return slices.Concat(general, s.RuleFields(Blackjack), s.RuleFields(Baccarat), s.RuleFields(Niuniu),
		scheduleFields("leaderboard", &s.Leaderboard, here), scheduleFields("tournament", &s.Recurring, here), s.Tournament.Fields())
}

// RuleFields binds the rules of one game.
func (s *Settings) RuleFields(game Game) Fields {
	switch rules := &s.Blackjack; game {
	case Baccarat:
		return Fields{number("baccarat.decks", &s.BaccaratDecks, 1, 1, cards.MaxDecks, "1", "6", "8")}
	case Niuniu:
		return Fields{
			Choice("niuniu.banker", &s.Niuniu.Banker, niuniu.House, niuniu.Pot, niuniu.Grab),
			toggle("niuniu.small", &s.Niuniu.SmallUnder5, "sum", "under5"),
			toggle("niuniu.flower", &s.Niuniu.FlowerFaces, "tens", "faces"),
		}
	default:
		return Fields{
			number("blackjack.decks", &rules.Decks, 1, 1, cards.MaxDecks, "1", "2", "4", "6", "8"),
			withSuffixes(number("blackjack.penetration", &rules.Penetration, 1, blackjack.MinPenetration, blackjack.MaxPenetration, "50", "65", "75", "85"), "%"),
			toggle("blackjack.soft17", &rules.HitSoft17, "stand", "hit"),
			toggle("blackjack.payout", &rules.SixToFive, "3:2", "6:5"),
			toggle("blackjack.das", &rules.DoubleAfterSplit, "off", "on"),
			number("blackjack.splits", &rules.Hands, 1, blackjack.MinHands, blackjack.MaxHands, "2", "3", "4"),
			toggle("blackjack.surrender", &rules.LateSurrender, "none", "late"),
		}
	}
}

// Fields binds the choices about a tournament.
func (t *Tournament) Fields() Fields {
	return Fields{
		Choice("tournament.game", &t.Game, Games...),
		number("tournament.hands", &t.Hands, 1, 1, 50, "5", "10", "20"),
		number("tournament.buyin", &t.BuyIn, games.Chip, 0, MostChips, "0", "100", "500", "1000"),
		number("tournament.stack", &t.Stack, games.Chip, 100, 1_000_000, "500", "1000", "5000"),
		toggle("tournament.format", &t.Knockout, "points", "knockout"),
		number("tournament.prize", &t.Prize, games.Chip, 0, MostChips, "0", "1000", "10000"),
	}
}

var channelMention = regexp.MustCompile(`^<#(\d{1,20})>$`)

func (s *Settings) channelsField(here chat.Place) Field {
	field := Field{Key: "channels", Allowed: "all, here, +here, -here, #channel", Choices: []string{"all", "here", "+here", "-here"}}
	field.Get = func() string {
		names := []string{}
		for _, place := range s.Channels {
			names = append(names, describePlace(place, here))
		}
		if len(names) == 0 {
			return "all"
		}
		return strings.Join(names, " ")
	}
	field.Set = func(word parse.Word) error {
		items := strings.FieldsFunc(word.Text, func(r rune) bool { return r == ' ' || r == ',' })
		if len(items) == 0 {
			return text.Refuse("settings.choice", field.Key, field.Allowed, "")
		}
		for at, item := range items {
			name, place := strings.TrimLeft(item, "+-"), here
			if at == 0 && name == item {
				s.Channels = nil
			}
			if mention := channelMention.FindStringSubmatch(name); mention != nil {
				place = chat.Place{Chat: mention[1]}
			} else if word.Text == "all" {
				return nil
			} else if name != "here" {
				return text.Refuse("settings.choice", field.Key, field.Allowed, text.Quote(item))
			}
			s.Channels = slices.DeleteFunc(s.Channels, func(p chat.Place) bool { return p.Channel() == place.Channel() })
			if item[0] != '-' {
				s.Channels = append(s.Channels, place)
			}
		}
		if len(s.Channels) == 0 || len(s.Channels) > mostChannels {
			return text.Refuse("settings.channels", mostChannels)
		}
		return nil
	}
	return field
}

var keyAliases = map[string]string{
	"lang": "language", "语言": "language", "排行榜": "leaderboard.schedule", "比赛": "tournament.schedule", "tz": "timezone", "zone": "timezone", "时区": "timezone", "topics": "channels",
	"minbet": "bet.min", "maxbet": "bet.max", "leaderboard": "leaderboard.schedule", "tournament": "tournament.schedule",
}

// Find looks a field up by its key, or by its name or Chinese title where that is unambiguous.
func (f Fields) Find(key string) (Field, error) {
	var named Fields
	for _, field := range f {
		if field.Key == key || field.Key == keyAliases[key] {
			return field, nil
		}
		if field.Name() == key || text.Chinese.Say(field.Title()) == key {
			named = append(named, field)
		}
	}
	switch len(named) {
	case 0:
		return Field{}, text.Refuse("settings.unknown", text.Quote(key))
	case 1:
		return named[0], nil
	default:
		return Field{}, text.Refuse("settings.ambiguous", key, named[0].Key, named[1].Key)
	}
}

// Take sets each field that the arguments name, by its key or its name.
func (f Fields) Take(args *parse.Args) error {
	for _, field := range f {
		for _, key := range []string{field.Key, field.Name()} {
			if word, given := args.Option(key); given {
				if err := field.Set(word); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Validate checks what no single field can.
func (s *Settings) Validate() error {
	if s.MinBet > s.MaxBet {
		return text.Refuse("settings.limits", s.MinBet, s.MaxBet)
	}
	return nil
}
