package bot

import (
	"croupier/bot/chat"
	"croupier/bot/internal/modules"
)

// Menus describes the commands in each language, with the default language first.
func (b *Bot) Menus() []chat.Menu {
	var menus []chat.Menu
	for _, lang := range b.modules.Catalog.Languages {
		menus = append(menus, b.modules.Commands.Menu(lang, false))
	}
	return menus
}

// Suggest implements chat.Suggester.
func (b *Bot) Suggest(request chat.Request, typing chat.Filled) []chat.Choice {
	// Only the person who is typing sees them.
	request.Private = true
	return b.modules.Commands.Suggest(b.language(&request), request.Text, typing)
}

// ShellMenu describes the commands that work from the shell, in the default language.
func ShellMenu() chat.Menu {
	all := modules.Get()
	return all.Commands.Menu(all.Catalog.Default(), true)
}

// Languages returns the tag of each language, with the default first.
func Languages() []string {
	var tags []string
	for _, lang := range modules.Get().Catalog.Languages {
		tags = append(tags, lang.Tag)
	}
	return tags
}

// FindLanguage returns the tag of the language that a locale such as "en_GB" is in, if the bot speaks it.
func FindLanguage(locale string) (tag string, found bool) {
	lang, found := modules.Get().Catalog.Match(locale)
	return lang.Tag, found
}

// Setting describes one key of /settings, in the default language.
type Setting struct{ Key, Title, Default, Allowed string }

// Settings describes what admins can change.
func Settings() []Setting {
	all := modules.Get()
	var described []Setting
	pages := all.DefaultSettings().Pages(all.Catalog, all.Games, chat.Place{})
	for _, field := range pages.Fields() {
		title := all.Catalog.Default().Say(field.Title())
		described = append(described, Setting{Key: field.Key, Title: title, Default: field.Get(), Allowed: field.Allowed})
	}
	return described
}

// MayWant implements chat.Sifter.
func (b *Bot) MayWant(request chat.Request) bool { return b.modules.Commands.Match(&request) != nil }
