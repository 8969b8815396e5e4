package fake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
)

// The scopes of a menu that the fake knows.
const (
	defaultScope = "default"
	adminsScope  = "all_chat_administrators"
)

// menuKey says whom a list of commands is for. An empty language is for anyone whose own has no list.
type menuKey struct{ scope, language string }

var languageCode = regexp.MustCompile(`^([a-z]{2})?$`)

func readMenuKey(r *http.Request) (menuKey, error) {
	scope := struct{ Type string }{Type: defaultScope}
	err := json.Unmarshal([]byte(cmp.Or(r.FormValue("scope"), "{}")), &scope)
	if err == nil && scope.Type != defaultScope && scope.Type != adminsScope {
		err = fmt.Errorf("no scope %q", scope.Type)
	}
	language := r.FormValue("language_code")
	if err == nil && !languageCode.MatchString(language) {
		err = fmt.Errorf("no language %q", language)
	}
	return menuKey{scope: scope.Type, language: language}, err
}

// AwaitMenus waits until the members' menu has been set in both languages.
func (t *Telegram) AwaitMenus() {
	t.await("the menus", func() bool {
		return t.menus[menuKey{scope: defaultScope}] != nil && t.menus[menuKey{scope: defaultScope, language: "zh"}] != nil
	})
}

// Menu returns the commands that a person is offered in a group. The first list that applies is the only one shown.
func (t *Telegram) Menu(who Person, language string) []string {
	defer t.lock()()
	scopes := []string{defaultScope}
	if who.Admin {
		scopes = []string{adminsScope, defaultScope}
	}
	for _, scope := range scopes {
		for _, key := range []menuKey{{scope: scope, language: language}, {scope: scope}} {
			if names := t.menus[key]; names != nil {
				return names
			}
		}
	}
	return nil
}

var commandName = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)

func (t *Telegram) setMyCommands(r *http.Request) object {
	var commands []struct{ Command, Description string }
	key, err := readMenuKey(r)
	if err = cmp.Or(err, json.Unmarshal([]byte(r.FormValue("commands")), &commands)); err != nil {
		return t.invalid(err)
	}
	if len(commands) > 100 {
		return t.invalid(fmt.Errorf("%d commands are too many", len(commands)))
	}
	var names []string
	for _, c := range commands {
		if !commandName.MatchString(c.Command) || !within(c.Description, 256) {
			return t.invalid(fmt.Errorf("bad command %+v", c))
		}
		names = append(names, c.Command)
	}
	t.menus[key] = names
	return success(true)
}

func (t *Telegram) getMyCommands(r *http.Request) object {
	key, err := readMenuKey(r)
	if err != nil {
		return t.invalid(err)
	}
	commands := []object{}
	for _, name := range t.menus[key] {
		commands = append(commands, object{"command": name, "description": name})
	}
	return success(commands)
}
