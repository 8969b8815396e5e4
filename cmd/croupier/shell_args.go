package main

import (
	"fmt"
	"strings"

	"croupier/bot/chat"
)

// shellCall is what a shell command was given.
type shellCall struct {
	words      []string
	options    []chat.Filled
	json, help bool
	png, lang  string
}

// readShellArgs takes any other --key value as the option of that name, for the command to judge.
func readShellArgs(args []string) (call shellCall, err error) {
	for at := 0; at < len(args); at++ {
		flag, isFlag := strings.CutPrefix(args[at], "--")
		key, value, joined := strings.Cut(flag, "=")
		isPair := joined && key != "" && !strings.Contains(key, " ")
		switch {
		case args[at] == "--":
		case args[at] == "--help" || args[at] == "-h":
			call.help = true
		case args[at] == "--json":
			call.json = true
		case isPair:
			call.set(key, value)
		case !isFlag:
			call.words = append(call.words, args[at])
		case at+1 == len(args):
			return call, fmt.Errorf("--%s needs a value", key)
		default:
			at++
			call.set(key, args[at])
		}
	}
	call.lang, err = readLanguage(call.lang)
	return call, err
}

func (c *shellCall) set(key, value string) {
	switch key {
	case "png":
		c.png = value
	case "lang":
		c.lang = value
	default:
		// Some shells pass on the quotes of a value that was copied from a chat.
		c.options = append(c.options, chat.Filled{Name: key, Value: strings.Trim(value, `"`)})
	}
}
