package fake

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// Say fills in a slash command as a user would: key=value goes to that option, @id to a person, and other
// words to the options in order. Pairs that name no option stay together in one.
func (d *Discord) Say(room Room, who Person, text string) Message {
	d.tb.Helper()
	words := strings.Fields(strings.TrimPrefix(text, "/"))
	data := locked(&d.world, func() object { return d.invoke(d.offered(room), words, fillIn) })
	data["resolved"] = object{"users": object{"2": object{"id": "2", "username": "second"}}}
	return d.interact(&interaction{room: room, cause: slashCommand}, who, data)
}

// namedCommand matches a word after a slash, unless it is in quotes or part of something longer.
var namedCommand = regexp.MustCompile(`(?:^|[^\w"“/:.])/([a-z]{2,})\b`)

// checkNamedCommands objects to a message that names a command which its reader could not find.
func (d *Discord) checkNamedCommands(text string) {
	for _, found := range namedCommand.FindAllStringSubmatch(text, -1) {
		if _, registered := named(d.commands, found[1]); !registered && len(d.commands) > 0 {
			d.complain("/%s is not registered, but is named in %q", found[1], text)
		}
	}
}

// Complete types into an option of a command, such as "odds blackjack", and returns the values that are suggested.
func (d *Discord) Complete(room Room, who Person, command, option, typed string) []string {
	d.tb.Helper()
	var focused slashOption
	focus := func(form []slashOption, _ []string) []object {
		if focused, _ = named(form, option); !focused.Autocomplete {
			d.complain("%s has no option %q with autocomplete", command, option)
		}
		// What has been typed so far comes as a string, whatever the option's type.
		return []object{{"name": option, "type": focused.Type, "value": typed, "focused": true}}
	}
	words := strings.Fields(strings.TrimPrefix(command, "/"))
	pending := &interaction{room: room, cause: autocomplete}
	d.interact(pending, who, locked(&d.world, func() object { return d.invoke(d.offered(room), words, focus) }))

	defer d.lock()()
	if _, err := checkChoices(pending.suggested, focused.Type); err != nil {
		d.complain("%v", err)
	}
	var values []string
	for _, choice := range pending.suggested {
		values = append(values, choice.text())
	}
	return values
}

func (d *Discord) offered(room Room) []slashOption {
	return slices.DeleteFunc(slices.Clone(d.commands), func(c slashOption) bool { return !d.offers(room, c) })
}

func named(options []slashOption, name string) (slashOption, bool) {
	if at := slices.IndexFunc(options, func(o slashOption) bool { return o.Name == name }); at >= 0 {
		return options[at], true
	}
	return slashOption{}, false
}

// invoke follows the first words to a command or a subcommand, and has the rest put into its form.
func (d *Discord) invoke(commands []slashOption, words []string, fill func(form []slashOption, words []string) []object) object {
	command, found := named(commands, words[0])
	if !found {
		d.complain("no command %q is offered here", words[0])
		return object{}
	}
	form := command.Options
	if len(form) > 0 && form[0].Type == subcommandOption {
		return object{"name": command.Name, "options": []object{d.invoke(form, words[1:], fill)}}
	}
	return object{"name": command.Name, "options": fill(form, words[1:])}
}

func fillIn(form []slashOption, words []string) []object {
	values := make([]string, len(form))
	next := 0
	for _, word := range words {
		key, value, isPair := strings.Cut(word, "=")
		takes := func(o slashOption) bool { return o.Name == key && (o.Type != integerOption || isInteger(value)) }
		if at := slices.IndexFunc(form, takes); at >= 0 && value != "" {
			values[at] = value
			continue
		}
		values[next] = strings.TrimSpace(values[next] + " " + strings.TrimPrefix(word, "@"))
		if !isPair {
			next = min(next+1, len(form)-1)
		}
	}
	var options []object
	for at, value := range slices.Backward(values) {
		if value == "" {
			continue
		}
		option := object{"name": form[at].Name, "type": form[at].Type, "value": value}
		if form[at].Type == integerOption {
			option["value"] = json.Number(value)
		}
		options = append(options, option)
	}
	return options
}
