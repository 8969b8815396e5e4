package admin

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

// channelChoices names the values that the buttons offer for a setting that holds channels.
var channelChoices = map[string]text.Key{
	"all": "settings.every-channel", "here": "settings.only-here", "+here": "settings.add-here", "-here": "settings.remove-here",
}

// presentValue puts a setting's value into words.
func presentValue(c *command.Call, field settings.Field) string {
	switch {
	case field.Places == nil:
		return markup.Bold.Wrap(nameValue(c, field, field.Get()))
	case len(field.Places()) > 0:
		return settings.NamePlaces(c.Lang(), c.Request.Place, field.Places()...)
	default:
		return c.Lang().Say(text.Either(field.Key == "channels", "settings.every-channel", "settings.nowhere"))
	}
}

// asTyped returns a setting as key=value, or "" if its value is channels that cannot be typed as they are kept.
func asTyped(field settings.Field) string {
	if value := field.Get(); field.Places == nil || channelChoices[value] != "" {
		return field.Key + "=" + value
	}
	return ""
}

// nameValue puts one of the values that a setting may have into words.
func nameValue(c *command.Call, field settings.Field, value string) string {
	lang := c.Lang()
	chosen := slices.IndexFunc(field.Choices, func(choice arg.Choice) bool { return choice.Value == value })
	number, _ := strconv.ParseInt(value, 10, 64)
	switch {
	case field.Name == "schedule":
		return settings.NameSchedule(lang, value)
	case field.Places != nil:
		return lang.Say(channelChoices[value])
	case chosen >= 0 && field.Choices[chosen].Label != "":
		return cmp.Or(field.Choices[chosen].In, lang).Say(field.Choices[chosen].Label)
	case number >= 1_000_000 && number <= field.Range.Most:
		return value + " · " + lang.Figure(format.Brief(games.Chips(number)*games.Chip))
	default:
		return glossed(lang, field, value)
	}
}

// glossed returns a language's word for a value, with the explanation that some values have.
func glossed(lang *text.Language, field settings.Field, value string) string {
	word := value
	foreign := lang.Tag != text.DefaultTag
	if words := slices.Concat(lang.Words(field.Topic, value), lang.Words("value", value)); foreign && len(words) > 0 {
		word = words[0]
	}
	// Input words are in lower case, and a zone's is the name of a city.
	if strings.Contains(value, "/") {
		word = cases.Title(language.Make(lang.Tag), cases.NoLower).String(word)
	}
	if field.Glosses[value] == "" {
		return word
	}
	gloss := lang.Say(field.Glosses[value])
	if untranslated := foreign && word == value; untranslated || strings.HasPrefix(gloss, word) {
		return gloss
	}
	return word + " · " + gloss
}
