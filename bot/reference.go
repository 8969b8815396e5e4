package bot

import (
	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
)

// Commands describes the commands.
func Commands() []chat.Command { return command.Describe() }

// Setting describes one key of /settings, in English.
type Setting struct{ Key, Title, Default, Allowed string }

// Settings describes what admins can change.
func Settings() []Setting {
	var all []Setting
	for _, field := range new(settings.Default()).Fields(chat.Place{}) {
		all = append(all, Setting{field.Key, text.English.Say(field.Title()), field.Get(), field.Allowed})
	}
	return all
}
