package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Field is one setting, bound to the Settings that it reads and changes.
type Field struct {
	Key string
	// Allowed describes the values, and Choices are some or all of them, for buttons.
	Allowed string
	Choices []string
	Get     func() string
	Set     func(parse.Word) error
}

// Group returns the part of the key before its dot, or "general".
func (f Field) Group() string {
	if group, _, dotted := strings.Cut(f.Key, "."); dotted && group != "bet" && group != "chips" && group != "timer" {
		return group
	}
	return "general"
}

// Title names the catalog entry that describes the field.
func (f Field) Title() text.Key { return "setting." + text.Key(f.Key) }

// Name returns the key without its prefix.
func (f Field) Name() string { return f.Key[strings.Index(f.Key, ".")+1:] }

// synonyms are tried when a value is not one of a field's own choices.
var synonyms = map[string]string{
	"yes": "on", "true": "on", "1": "on", "开": "on", "no": "off", "false": "off", "0": "off", "关": "off", "off": "none", "on": "late",
	"english": "en", "英文": "en", "chinese": "zh", "中文": "zh", "cn": "zh", "zh-cn": "zh", "s17": "stand", "h17": "hit", "3/2": "3:2", "6/5": "6:5",
	"通比": "pot", "抢庄": "grab", "明牌抢庄": "grab", "淘汰": "knockout", "积分": "points", "淘汰制": "knockout", "积分制": "points", "闲": "player",
}

// Choice returns a field that takes one of some words.
func Choice[T ~string](key string, value *T, choices ...T) Field {
	field := Field{Key: key, Get: func() string { return string(*value) }}
	for _, c := range choices {
		field.Choices = append(field.Choices, string(c))
	}
	field.Allowed = strings.Join(field.Choices, ", ")
	field.Set = func(word parse.Word) error {
		for _, candidate := range []string{word.Text, synonyms[word.Text], string(GameNames[word.Text])} {
			if slices.Contains(field.Choices, candidate) {
				*value = T(candidate)
				return nil
			}
		}
		return text.Refuse("settings.choice", field.Name(), field.Allowed, word.Quoted())
	}
	return field
}

func toggle(key string, value *bool, off, on string) Field {
	var chosen string
	field := Choice(key, &chosen, off, on)
	choose := field.Set
	field.Get = func() string { return map[bool]string{false: off, true: on}[*value] }
	field.Set = func(word parse.Word) error {
		err := choose(word)
		if err == nil {
			*value = chosen == on
		}
		return err
	}
	return field
}

// number stores the typed value times unit.
func number[T ~int | ~int64](key string, value *T, unit T, least, most int64, choices ...string) Field {
	return Field{
		Key: key, Allowed: fmt.Sprintf("%s–%s", games.Chips(least)*games.Chip, games.Chips(most)*games.Chip), Choices: choices,
		Get: func() string { return strconv.FormatInt(int64(*value/unit), 10) },
		Set: func(word parse.Word) error {
			n, err := parse.Int(word, Field{Key: key}.Name(), least, most)
			if err == nil {
				*value = T(n) * unit
			}
			return err
		},
	}
}

func withSuffixes(field Field, suffixes ...string) Field {
	set := field.Set
	field.Set = func(word parse.Word) error {
		for _, suffix := range suffixes {
			word.Text = strings.TrimSuffix(word.Text, suffix)
		}
		return set(word)
	}
	return field
}

// Timer returns a field for a length of time, typed as "30", "30s" or "2m".
func Timer(key string, value *Seconds, least, most int64, choices ...string) Field {
	field := withSuffixes(number(key, value, 1, least, most, choices...), "s", "秒")
	set := field.Set
	field.Set = func(word parse.Word) error {
		if minutes, err := strconv.ParseInt(strings.TrimSuffix(word.Text, "m"), 10, 16); err == nil && strings.HasSuffix(word.Text, "m") {
			word.Text = strconv.FormatInt(60*minutes, 10)
		}
		return set(word)
	}
	return field
}

func scheduleFields(group string, schedule *Schedule, here chat.Place) []Field {
	where := Choice(group+".channel", new("here"), "here")
	choose := where.Set
	where.Get = func() string { return describePlace(schedule.Place, here) }
	where.Set = func(word parse.Word) error {
		schedule.Place = here
		return choose(word)
	}
	return []Field{{
		Key: group + ".schedule", Allowed: `off, daily, weekly, "0 20 * * 5"`, Choices: []string{"off", Daily, Weekly},
		Get: func() string {
			if schedule.Spec == "" {
				return "off"
			}
			return schedule.Spec
		},
		Set: func(word parse.Word) (err error) {
			if schedule.Spec == "" {
				schedule.Place = here
			}
			schedule.Spec, err = readSchedule(word)
			return err
		},
	}, where}
}

func describePlace(place, here chat.Place) string {
	switch {
	case place.Chat == "":
		return "-"
	case place.Channel() == here.Channel():
		return "here"
	case place.Topic != "":
		return "#" + place.Topic
	default:
		return "#" + place.Chat
	}
}
