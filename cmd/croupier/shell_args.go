package main

import (
	"fmt"
	"strings"
	"unicode"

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
		case isPair && !isFlag && isOneWord(value) && key != "png" && key != "lang":
			// It stays among the words, since the next may be more of its value, as in spread=1 to 12.
			call.words = append(call.words, args[at])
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

// isOneWord reports whether a value would be read whole if it were typed in a chat.
func isOneWord(value string) bool {
	isBreak := func(c rune) bool { return c == '=' || unicode.In(c, unicode.White_Space, unicode.Quotation_Mark) }
	return value != "" && !strings.ContainsFunc(value, isBreak)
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
