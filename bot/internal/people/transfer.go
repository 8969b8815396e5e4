package people

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
)

// longestAmount is the most words in one amount, as in "1 000 000 chips".
const longestAmount = 4

// Transfer is the arguments of a command that moves chips to or from a person. A name may hold figures and a
// remark may follow, so typed words are told apart only once the community's players are known.
type Transfer struct {
	amount      parse.Amount
	name, typed parse.Word
	// Signed allows a minus before the amount, and Negative says that there was one.
	Signed, Negative bool
}

// PersonArg declares a form's field for the person.
func (t *Transfer) PersonArg() arg.Spec {
	spec := arg.Text("to", &t.name).At(arg.Form)
	spec.Type = chat.Person
	return spec
}

// AmountArg declares a form's field for the amount.
func (t *Transfer) AmountArg() arg.Spec {
	spec := arg.Amount("amount", &t.amount).At(arg.Form).Require(nil)
	read := spec.Set
	spec.Set = func(r *parse.Reader, word parse.Word) error { return read(r, t.unsigned(word)) }
	return spec
}

// unsigned takes the minus off an amount that may have one.
func (t *Transfer) unsigned(amount parse.Word) parse.Word {
	rest, minus := strings.CutPrefix(amount.Text, "-")
	if !minus || !t.Signed {
		return amount
	}
	t.Negative = true
	return parse.NewWord(rest)
}

// WordsArg declares what is typed in their place.
func (t *Transfer) WordsArg() arg.Spec { return arg.Text("words", &t.typed).At(arg.Rest).Hide() }

// reading is one way to take the words.
type reading struct {
	name   string
	amount parse.Word
	// remark is whatever follows both.
	remark []parse.Word
}

// Read returns the person, who is nil if none was named or pointed at, and the amount.
func (t *Transfer) Read(c *command.Call) (*chat.User, parse.Amount, error) {
	directory := Of(c)
	words := split(c.Reader, t.name.Raw+" "+t.typed.Raw)
	chosen, amount := readName(c.Reader, words), t.amount
	if !amount.Given() {
		var err error
		if chosen, err = directory.choose(readings(c.Reader, words)); err != nil {
			return nil, amount, err
		}
		if amount, err = c.Reader.Amount(t.unsigned(chosen.amount)); err != nil {
			return nil, amount, arg.Blame("amount", err)
		}
	}
	// Overheard, "transfer 100" in reply to a friend, or "transfer Bob 100 for the rent", is as likely to be about money.
	if c.Overheard && (chosen.name == "" || len(chosen.remark) > 0) {
		return nil, amount, command.ErrTalk
	}
	if !isOnlyARemark(c.Reader, chosen) {
		return nil, amount, arg.Unexpected(parse.Join(chosen.remark).Raw)
	}
	person, err := directory.Find(chosen.name)
	return person, amount, err
}

// split drops a "to" that leads a name, and cuts a remark from the figure that it touches.
func split(r *parse.Reader, typed string) (words []parse.Word) {
	fillers := r.Vocabulary("filler")
	for word := range strings.FieldsSeq(typed) {
		if strings.IndexAny(word, "0123456789") == 0 {
			word = fillers.Separate(word)
		}
		for _, to := range fillers.Words("person") {
			if strings.EqualFold(word, to) {
				word = ""
			} else if text.Unspaced(to) {
				word = strings.TrimPrefix(word, to)
			}
		}
		for part := range strings.FieldsSeq(word) {
			words = append(words, parse.NewWord(part))
		}
	}
	return words
}

// readings returns each way to find an amount among the words, with the name before it or else after it.
// Those that end with their amount come first.
func readings(r *parse.Reader, words []parse.Word) (all []reading) {
	var remarked []reading
	for start := range words {
		end := amountEnd(r, words, start)
		found := readName(r, words[:start])
		switch {
		case end == start:
			continue
		case start == 0:
			found = readName(r, words[end:])
		case len(found.remark) > 0:
			// A figure in a remark is no amount.
			continue
		default:
			found.remark = words[end:]
		}
		found.amount = parse.Join(words[start:end])
		if end == len(words) {
			all = append(all, found)
		} else {
			remarked = append(remarked, found)
		}
	}
	return append(all, remarked...)
}

// amountEnd returns where the longest amount that starts at a word ends, or that start if there is none.
func amountEnd(r *parse.Reader, words []parse.Word, start int) int {
	for end := min(start+longestAmount, len(words)); end > start; end-- {
		if r.IsAmount(parse.Join(words[start:end])) {
			return end
		}
	}
	// A figure that cannot be read is still the amount, to be refused as one.
	if strings.IndexAny(words[start].Text, "-+.0123456789") == 0 {
		return start + 1
	}
	return start
}

// readName takes the words up to any remark for a name. A handle is one word.
func readName(r *parse.Reader, words []parse.Word) reading {
	end := slices.IndexFunc(words, func(word parse.Word) bool { return opensRemark(r, word) })
	if end < 0 {
		end = len(words)
	}
	if end > 0 && strings.HasPrefix(words[0].Text, "@") {
		end = 1
	}
	return reading{name: strings.TrimRight(parse.Join(words[:end]).Raw, ",，"), remark: words[end:]}
}

// isOnlyARemark is false of words that may bear on the amount, as in "5 k", "half of 100" or "all the best".
func isOnlyARemark(r *parse.Reader, one reading) bool {
	if len(one.remark) == 0 || opensRemark(r, one.remark[0]) {
		return true
	}
	bearsOnIt := func(word parse.Word) bool {
		return r.IsAmount(word) || r.Vocabulary("multiplier").Meaning(word.Text) != ""
	}
	return r.IsFigure(one.amount) && !slices.ContainsFunc(one.remark, bearsOnIt)
}

func opensRemark(r *parse.Reader, word parse.Word) bool {
	fillers := r.Vocabulary("filler")
	return slices.ContainsFunc(fillers.Words("remark"), func(opener string) bool {
		return parse.Unpunctuated(word.Text) == opener || text.Unspaced(opener) && strings.HasPrefix(word.Text, opener)
	})
}

// choose returns the reading that names somebody. With none, the likeliest will explain the trouble.
func (d *Directory) choose(all []reading) (reading, error) {
	switch len(all) {
	case 0:
		return reading{}, arg.Blame("amount", text.Refuse("amount.missing"))
	case 1:
		return all[0], nil
	}
	possible := slices.DeleteFunc(slices.Clone(all), func(one reading) bool {
		switch {
		case !isOnlyARemark(d.call.Reader, one):
			return true
		case one.name == "":
			return d.call.Request.Target == nil
		default:
			return len(d.Matches(one.name)) == 0
		}
	})
	switch {
	case len(possible) == 0:
		return all[0], nil
	case len(possible) == 1:
		return possible[0], nil
	}
	first, second := possible[0], possible[1]
	return reading{}, text.Refuse("people.which",
		text.Var("first", text.Quote(first.name+" · "+first.amount.Raw)), text.Var("second", text.Quote(second.name+" · "+second.amount.Raw)))
}
