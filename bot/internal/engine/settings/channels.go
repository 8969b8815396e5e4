package settings

import (
	"regexp"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/internal/markup"
)

const (
	maxChannels     = 50
	allowedChannels = "all, here, +here, -here, #channel"
)

// Allows reports whether a place, or the chat that it is a thread of, is open for play.
func (s *Settings) Allows(place chat.Place, parent string) bool {
	return len(s.Channels) == 0 || slices.ContainsFunc(s.Channels, func(allowed chat.Place) bool {
		return allowed.Channel() == place.Channel() || allowed.Chat == parent
	})
}

// RefusePlay returns the refusal of play in a closed channel.
func (s *Settings) RefusePlay(lang *text.Language, here chat.Place, admin bool) error {
	const mostNamed = 5
	open := slices.DeleteFunc(slices.Clone(s.Channels), func(place chat.Place) bool { return !nameable(place, here) })
	switch {
	case admin:
		return text.Refuse("command.channel-admin")
	case len(open) == 0:
		return text.Refuse("command.channel")
	default:
		return text.Refuse("command.channel-go", text.Var("places", NamePlaces(lang, here, open[:min(len(open), mostNamed)]...)))
	}
}

// nameable reports whether a platform can show the name of a place. None can for another topic of the same chat.
func nameable(place, here chat.Place) bool { return place.Chat != here.Chat && place.Topic == "" }

// NamePlaces lists places for someone who is in another, or in one of them.
func NamePlaces(lang *text.Language, here chat.Place, places ...chat.Place) string {
	var names []string
	topics := 0
	for _, place := range places {
		switch {
		case place.Channel() == here.Channel():
			names = append(names, lang.Say("settings.this-channel"))
		case nameable(place, here):
			names = append(names, markup.Channel.Wrap("#"+place.Chat))
		default:
			topics++
		}
	}
	if topics == 1 {
		names = append(names, lang.Say("settings.other-topic"))
	} else if topics > 1 {
		names = append(names, lang.Say("settings.other-topics", text.Count(topics)))
	}
	return lang.List(names)
}

func (s *Settings) channelsSetting(here chat.Place) arg.Spec {
	return arg.Spec{
		Name:      "channels",
		Allowed:   allowedChannels,
		Suggested: []string{"all", "here", "+here", "-here"},
		Get: func() string {
			if len(s.Channels) == 0 {
				return "all"
			}
			return format.Join(s.Channels, " ", func(place chat.Place) string { return describePlace(place, here) })
		},
		Set: func(r *parse.Reader, word parse.Word) error { return s.setChannels(r, word.Text, here) },
	}
}

var channelMention = regexp.MustCompile(`^<#(\d{1,20})>$`)

// setChannels replaces the list, unless the first item has a + or a -, which changes it.
func (s *Settings) setChannels(r *parse.Reader, typed string, here chat.Place) error {
	items := strings.FieldsFunc(typed, func(c rune) bool { return c == ' ' || c == ',' })
	if len(items) == 0 {
		return arg.NotAChoice("channels", allowedChannels, "")
	}
	if !strings.ContainsAny(items[0][:1], "+-") {
		s.Channels = nil
	}
	if r.Means("value", parse.NewWord(typed), "all") {
		return nil
	}
	for _, item := range items {
		name := strings.TrimLeft(item, "+-")
		place := here
		if mention := channelMention.FindStringSubmatch(name); mention != nil {
			place = chat.Place{Chat: mention[1]}
		} else if strings.HasPrefix(name, "#") {
			return text.Refuse("settings.channel-name", text.Word(name))
		} else if !r.Means("value", parse.NewWord(name), "here") {
			return arg.NotAChoice("channels", allowedChannels, item)
		}
		s.Channels = slices.DeleteFunc(s.Channels, func(p chat.Place) bool { return p.Channel() == place.Channel() })
		if item[0] != '-' {
			s.Channels = append(s.Channels, place)
		}
	}
	if len(s.Channels) == 0 || len(s.Channels) > maxChannels {
		return text.Refuse("settings.channels", text.Count(maxChannels))
	}
	return nil
}

// describePlace writes a place in no language, as the log keeps it.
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
