package fake

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
)

// The types of option that the fake tells apart.
const (
	subcommandOption = 1
	stringOption     = 3
	integerOption    = 4
)

// translated holds a text in the locales that the fake checks.
type translated struct {
	Simplified  string `json:"zh-CN"`
	Traditional string `json:"zh-TW"`
}

// longest is what a text and its translations count for.
func (t translated) longest(text string) int {
	return max(units(text), units(t.Simplified), units(t.Traditional))
}

// slashOption is a registered command, subcommand or option.
type slashOption struct {
	Type, Handler          int
	Name, Description      string
	Required, Autocomplete bool
	Options                []slashOption
	Choices                []slashChoice
	Least                  float64 `json:"min_value"`
	Most                   float64 `json:"max_value"`
	Contexts               []int
	Installs               []int      `json:"integration_types"`
	Names                  translated `json:"name_localizations"`
	Descriptions           translated `json:"description_localizations"`
}

// slashChoice is a value that is registered or suggested.
type slashChoice struct {
	Name  string
	Names translated `json:"name_localizations"`
	Value json.RawMessage
}

func (c slashChoice) text() string {
	var text string
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

func isInteger(text string) bool {
	_, err := strconv.ParseInt(text, 10, 64)
	return err == nil
}

// checkChoices returns how many characters the choices of an option of some type count for.
func checkChoices(choices []slashChoice, optionType int) (size int, err error) {
	if len(choices) > 25 {
		return 0, errors.New("there are too many choices")
	}
	for _, choice := range choices {
		name := choice.Names.longest(choice.Name)
		value := units(choice.text())
		mistyped := isInteger(string(choice.Value)) != (optionType == integerOption)
		if choice.Name == "" || name > 100 || value > 100 || mistyped {
			return 0, fmt.Errorf("the choice %q is invalid", choice.Name)
		}
		size += name + value
	}
	return size, nil
}

var slashName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$`)

// names returns what the option is called by default and in each locale.
func (o slashOption) names() [3]string {
	return [3]string{o.Name, cmp.Or(o.Names.Simplified, o.Name), cmp.Or(o.Names.Traditional, o.Name)}
}

func (o slashOption) clashesWith(sibling slashOption) bool {
	theirs := sibling.names()
	for locale, name := range o.names() {
		if name == theirs[locale] || name == sibling.Name || theirs[locale] == o.Name {
			return true
		}
	}
	return false
}

// check returns how many characters the option counts for, with all that is under it.
func (o slashOption) check() (size int, err error) {
	for _, name := range o.names() {
		if !slashName.MatchString(name) {
			return 0, fmt.Errorf("the name %q is not allowed", name)
		}
	}
	for _, description := range []string{o.Description, o.Descriptions.Simplified, o.Descriptions.Traditional} {
		if description == "" || units(description) > 100 {
			return 0, fmt.Errorf("the description %q is empty or too long", description)
		}
	}
	if o.Autocomplete && (len(o.Choices) > 0 || o.Type != stringOption && o.Type != integerOption) {
		return 0, errors.New("it cannot have autocomplete")
	}
	choices, badChoice := checkChoices(o.Choices, o.Type)
	options, badOption := checkCommands(o.Options, 25)
	size = o.Names.longest(o.Name) + o.Descriptions.longest(o.Description) + choices + options
	if size > 8000 {
		return 0, fmt.Errorf("it has %d characters", size)
	}
	return size, errors.Join(badChoice, badOption)
}

// checkCommands returns how many characters the commands or options count for.
func checkCommands(siblings []slashOption, most int) (size int, err error) {
	if len(siblings) > most {
		return 0, fmt.Errorf("%d commands or options are too many", len(siblings))
	}
	for at, o := range siblings {
		own, err := o.check()
		switch {
		case err != nil:
			return 0, fmt.Errorf("%s is invalid: %w", o.Name, err)
		case at > 0 && o.Required && !siblings[at-1].Required:
			return 0, fmt.Errorf("%s is required, and follows an option that is not", o.Name)
		case slices.ContainsFunc(siblings[:at], o.clashesWith):
			return 0, fmt.Errorf("a name of %s is taken", o.Name)
		}
		size += own
	}
	return size, nil
}

// entryPoint is the type of the command that launches an Activity.
const entryPoint = 4

func (d *Discord) listCommands(c *restCall) (int, object) {
	listed := []object{}
	for _, command := range d.commands {
		listed = append(listed, object{"type": 1, "name": command.Name})
	}
	if d.quirks.EntryPoint {
		listed = append(listed, object{"id": "9002", "type": entryPoint, "name": "launch", "handler": 2})
	}
	c.raw, _ = json.Marshal(listed)
	return http.StatusOK, nil
}

func (d *Discord) register(c *restCall) (int, object) {
	if d.quirks.CommandsDown {
		return http.StatusInternalServerError, discordError(0)
	}
	var all []slashOption
	err := json.Unmarshal(c.body, &all)
	commands := slices.DeleteFunc(slices.Clone(all), func(o slashOption) bool { return o.Type == entryPoint })
	if _, invalid := checkCommands(commands, 100); err != nil || invalid != nil {
		return d.invalid(errors.Join(err, invalid))
	}
	if err := d.checkInstalls(commands); err != nil {
		return d.invalid(err)
	}
	kept := slices.ContainsFunc(all, func(o slashOption) bool { return o.Type == entryPoint && o.Handler == 2 })
	if d.quirks.EntryPoint && !kept {
		return http.StatusBadRequest, discordError(entryPointLeftOut)
	}
	d.commands = commands
	return http.StatusOK, object{}
}
