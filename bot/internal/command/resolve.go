package command

import (
	"regexp"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
)

// resolve takes the command's name from the arguments, and reports whether the text calls for any answer.
func (inv *Invocation) resolve() bool {
	first, request := inv.args[0], inv.request
	name, slashed := strings.CutPrefix(first.Text, "/")
	addressed := request.Addressed || request.Event == chat.Pressed
	if !slashed && !addressed {
		return inv.overhear()
	}
	if slashed {
		name, _, _ = strings.Cut(name, "@")
		inv.args[0].Word = parse.NewWord(name)
	}
	// A reply to the bot is often only a remark, so less is read into it.
	meant := slashed || request.Private
	inv.remarked = !meant && request.Target != nil
	switch {
	case inv.findNamed() != "":
	case inv.findUnnamed(inv.table.reader.AddressedBet) != parse.Talk:
	case addressed && meant && inv.findQuestion():
	case inv.findJoined(meant) != "":
	default:
		inv.problem = inv.table.Unknown(first.Raw)
		return addressed && meant
	}
	return true
}

// words returns all that was typed, and false if any of it was name=value.
func (inv *Invocation) words() (parse.Word, bool) {
	words := parse.Bare(inv.args)
	return parse.Join(words), len(words) == len(inv.args)
}

// take makes the first word the command, and the next its subcommand if it is one.
func (inv *Invocation) take(entry *Entry) {
	inv.named = entry
	inv.args = inv.args[1:]
	if len(inv.args) == 0 || inv.args[0].Key != "" {
		return
	}
	if sub := Find(entry.Subs, parse.Unpunctuated(inv.args[0].Text)); sub != nil {
		inv.named = sub
		inv.args = inv.args[1:]
	}
}

// takeLine runs a line from the vocabulary in place of what was typed.
func (inv *Invocation) takeLine(line string) {
	inv.args = parse.Split(line)
	inv.take(Find(inv.table.Entries, inv.args[0].Text))
}

// findNamed returns the phrase or the word that named a command, or "".
func (inv *Invocation) findNamed() string {
	reader := inv.table.reader
	words, bare := inv.words()
	phrase := parse.Unpunctuated(words.Text)
	if line := reader.Vocabulary("phrase").Meaning(phrase); line != "" && bare {
		inv.takeLine(line)
		return phrase
	}
	name := parse.Unpunctuated(inv.args[0].Text)
	entry := Find(inv.table.Entries, name)
	// "Bet" is a command, but "bet banker 100" is another one's.
	if entry == nil || inv.args[0].Key != "" || reader.IsBetVerb(name) && inv.table.takesBet(words) {
		return ""
	}
	inv.take(entry)
	inv.vague = reader.IsBetVerb(name)
	return name
}

// strayBet refuses a bet that names no game, where the one that it would go to is not the one being hosted.
func (inv *Invocation) strayBet(c *Call) error {
	if !inv.vague {
		return nil
	}
	table := c.Tables.Hosted()
	if table == nil || !table.Hosted() {
		return nil
	}
	hosted := Find(inv.table.Entries, c.Games.Find(table.Game).Info().BetCommand)
	if hosted == inv.named {
		return nil
	}
	return text.Refuse("host.which-bet", text.Var("game", table.Game.Title()),
		text.Var("example", hosted.Examples(c.Lang(), false)[0].Line), text.Var("other", inv.named.Examples(c.Lang(), false)[0].Line))
}

func (t *Table) takesBet(words parse.Word) bool {
	for _, entry := range t.Entries {
		if entry.Unnamed != nil && t.reader.AddressedBet(*entry.Unnamed, words) != parse.Talk {
			return true
		}
	}
	return false
}

func (inv *Invocation) findUnnamed(judge func(parse.Spots, parse.Word) parse.Fit) parse.Fit {
	words, _ := inv.words()
	for _, entry := range inv.table.Entries {
		if entry.Unnamed == nil {
			continue
		}
		if fit := judge(*entry.Unnamed, words); fit != parse.Talk {
			inv.named, inv.unnamed = entry, true
			return fit
		}
	}
	return parse.Talk
}

// joinedFigure matches what follows a name that was typed without its space, as in "deal100" or "grabx4".
var joinedFigure = regexp.MustCompile(`^[x×+\p{Sc}]?\d`)

// findJoined returns the longest name that the first word starts with, or "". Only a figure may touch a name,
// unless anything may and the name is in a script without spaces.
func (inv *Invocation) findJoined(anything bool) string {
	first := inv.args[0]
	for end := min(len(first.Text)-1, inv.table.longestName); end > 0 && first.Key == ""; end-- {
		name, rest := first.Text[:end], first.Text[end:]
		if entry := Find(inv.table.Entries, name); entry != nil && (joinedFigure.MatchString(rest) || anything && text.Unspaced(name)) {
			inv.args[0] = parse.Arg{Word: parse.NewWord(rest), Typed: rest}
			inv.args = append([]parse.Arg{first}, inv.args...)
			inv.take(entry)
			return name
		}
	}
	return ""
}

// findQuestion answers a newcomer's own words with the command that they are after, for any game that they name.
func (inv *Invocation) findQuestion() bool {
	words, _ := inv.words()
	line := inv.table.reader.Vocabulary("question").Mentioned(words.Text)
	if line == "" {
		return false
	}
	if id := inv.table.reader.Vocabulary("game").Mentioned(words.Text); id != "" {
		line = "rules " + id
	}
	inv.takeLine(line)
	return true
}

// Unknown returns the problem of a word that names no command. It suggests the nearest, and never runs it.
func (t *Table) Unknown(typed string) error {
	var names []string
	for _, entry := range t.Entries {
		names = append(names, entry.Name)
	}
	for _, entry := range t.Entries {
		names = append(names, entry.Aliases...)
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(parse.NewWord(typed).Text, "/"), "@")
	if nearest := parse.Nearest(name, names); nearest != "" {
		return text.Refuse("command.nearly", text.Word(typed), text.Var("name", nearest))
	}
	return text.Refuse("command.unknown", text.Word(typed))
}
