package command

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// Menu describes the commands in a language. The shell's menu has only its own commands, with its own limits.
func (t *Table) Menu(lang *text.Language, inShell bool) chat.Menu {
	env := t.defaultEnv()
	env.InShell = inShell
	menu := chat.Menu{Language: lang.Tag, Locales: lang.Locales}
	for _, entry := range t.menuOrder {
		if inShell && !entry.Where.HasShell() {
			continue
		}
		described := entry.Describe(lang, env)
		described.Section = lang.Say(entry.Section)
		described.Everyday = slices.Contains(t.everyday, entry)
		described.TypedOnly = !t.hasForm(entry)
		menu.Commands = append(menu.Commands, described)
	}
	return menu
}

func (t *Table) hasForm(entry *Entry) bool {
	return entry.Form != NoForm && (entry.Form != FormWithLivePage || t.Operator.HasLivePage)
}

// WithForms returns the table of the commands that have a form.
func (t *Table) WithForms() *Table {
	offered := *t
	offered.Entries = t.withForms(t.Entries)
	return &offered
}

func (t *Table) withForms(entries []*Entry) (offered []*Entry) {
	for _, entry := range entries {
		if t.hasForm(entry) {
			own := *entry
			own.Subs = t.withForms(entry.Subs)
			offered = append(offered, &own)
		}
	}
	return offered
}

// leadWith orders the menus: the named commands, and then the rest as the help has them. A short menu has only the
// named ones. If those are too many it has the first of them and the last, which should lead to all the others.
func (t *Table) leadWith(names []string) error {
	for _, name := range names {
		entry := Find(t.Entries, name)
		if entry == nil {
			return fmt.Errorf("command: no %s to lead the menus with", name)
		}
		t.menuOrder = append(t.menuOrder, entry)
	}
	t.everyday = slices.Clone(t.menuOrder)
	if len(t.everyday) > chat.MaxEveryday {
		t.everyday = slices.Delete(t.everyday, chat.MaxEveryday-1, len(t.everyday)-1)
	}
	for _, entry := range t.Entries {
		if !slices.Contains(t.menuOrder, entry) {
			t.menuOrder = append(t.menuOrder, entry)
		}
	}
	return nil
}

// Describe returns the command as a menu or the help shows it.
func (e *Entry) Describe(lang *text.Language, env Env) chat.Command {
	described := chat.Command{
		Name:      e.Name,
		Title:     e.Title(lang),
		Summary:   lang.Say(e.Summary()),
		Aliases:   e.Aliases,
		Private:   e.Private,
		Admin:     e.Who == Admin,
		TypedOnly: e.Form == NoForm,
		Shell:     e.Where.HasShell(),
		Portable:  e.Where == Standalone,
	}
	for _, example := range e.Examples(lang, env.InShell) {
		described.Examples = append(described.Examples, example.Line)
	}
	if e.New != nil {
		described.Options = describeArgs(lang, e.New().Args(env))
	}
	for _, sub := range e.Subs {
		described.Subcommands = append(described.Subcommands, sub.Describe(lang, env))
	}
	return described
}

func describeArgs(lang *text.Language, list arg.List) []chat.Option {
	var options []chat.Option
	for _, spec := range list {
		if spec.Hidden {
			continue
		}
		option := chat.Option{
			Name:     spec.Name,
			Title:    spec.Name,
			Summary:  lang.Say(spec.SummaryKey()),
			Type:     spec.Type,
			Required: spec.Required,
			Named:    spec.Position == arg.Named || spec.Position == arg.Tail,
			Least:    spec.Range.Least,
			Most:     spec.Range.Most,
			Suggests: suggests(spec),
			Allowed:  spec.Allowed,
			Members:  describeArgs(lang, spec.Members),
		}
		if own := lang.Words("option", spec.Name); len(own) > 0 && lang.Tag != text.DefaultTag {
			option.Title = own[0]
		}
		if spec.Get != nil && !spec.Required {
			option.Default = spec.Get()
		}
		for _, choice := range spec.Choices {
			option.Choices = append(option.Choices, chat.Choice{Value: choice.Value, Label: nameChoice(lang, spec, choice)})
		}
		options = append(options, option)
	}
	return options
}

// nameChoice labels a value in a menu. The default language shows one that has no Label as it is typed, and any other
// names it as the page's forms do.
func nameChoice(lang *text.Language, spec arg.Spec, choice arg.Choice) string {
	switch key := spec.LabelKey(choice); {
	case choice.Label != "":
		return cmp.Or(choice.In, lang).Say(choice.Label)
	case lang.Tag == text.DefaultTag:
		return choice.Value
	case key != "" && lang.Has(key):
		return markup.Strip(lang.Say(key))
	}
	if own := lang.Words(spec.Topic, choice.Value); len(own) > 0 {
		return own[0]
	}
	return choice.Value
}
