package fake

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The types of option that the fake tells apart.
const (
	subcommandOption = 1
	stringOption     = 3
	integerOption    = 4
)

// translated is a text by locale.
type translated map[string]string

// longest is what a text and its translations count for.
func (t translated) longest(text string) int {
	most := units(text)
	for _, text := range t {
		most = max(most, units(text))
	}
	return most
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
		if slices.Contains(choice.Names.all(choice.Name), "") || name > 100 || value > 100 || mistyped {
			return 0, fmt.Errorf("the choice %q is invalid", choice.Name)
		}
		size += name + value
	}
	return size, nil
}

var slashName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$`)

// discordLocales are all that Discord has.
var discordLocales = strings.Fields(`id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko`)

// all returns a text and its translations.
func (t translated) all(usual string) []string {
	return slices.AppendSeq([]string{usual}, maps.Values(t))
}

func (t translated) checkLocales() error {
	for locale := range t {
		if !slices.Contains(discordLocales, locale) {
			return fmt.Errorf("there is no locale %q", locale)
		}
	}
	return nil
}

func (o slashOption) clashesWith(sibling slashOption) bool {
	for locale, name := range o.Names {
		if name == sibling.Names[locale] {
			return true
		}
	}
	return slices.Contains(o.Names.all(o.Name), sibling.Name) || slices.Contains(sibling.Names.all(sibling.Name), o.Name)
}

// check returns how many characters the option counts for, with all that is under it.
func (o slashOption) check() (size int, err error) {
	if err := cmp.Or(o.Names.checkLocales(), o.Descriptions.checkLocales()); err != nil {
		return 0, err
	}
	for _, name := range o.Names.all(o.Name) {
		if !slashName.MatchString(name) {
			return 0, fmt.Errorf("the name %q is not allowed", name)
		}
	}
	for _, description := range o.Descriptions.all(o.Description) {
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
