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
}

// PersonArg declares a form's field for the person.
func (t *Transfer) PersonArg() arg.Spec {
	spec := arg.Text("to", &t.name).At(arg.Form)
	spec.Type = chat.Person
	return spec
}

// AmountArg declares a form's field for the amount.
func (t *Transfer) AmountArg() arg.Spec {
	return arg.Amount("amount", &t.amount).At(arg.Form).Require(nil)
}

// WordsArg declares what is typed in their place.
func (t *Transfer) WordsArg() arg.Spec { return arg.Text("words", &t.typed).At(arg.Rest).Hide() }

// reading is one way to take the words.
type reading struct {
	name   string
	amount parse.Word
}

// Read returns the person, who is nil if none was named or pointed at, and the amount.
func (t *Transfer) Read(c *command.Call) (*chat.User, parse.Amount, error) {
	directory := Of(c)
	var words []parse.Word
	for word := range strings.FieldsSeq(t.name.Raw + " " + t.typed.Raw) {
		words = append(words, parse.NewWord(word))
	}
	chosen, amount := reading{name: nameIn(c.Reader, words)}, t.amount
	if !amount.Given() {
		var err error
		if chosen, err = directory.choose(readings(c.Reader, words)); err != nil {
			return nil, amount, err
		}
		if amount, err = c.Reader.Amount(chosen.amount); err != nil {
			return nil, amount, arg.Blame("amount", err)
		}
	}
	// "Transfer 100", said in reply to a friend, is as likely to be about money.
	if c.Overheard && chosen.name == "" {
		return nil, amount, command.ErrTalk
	}
	person, err := directory.Find(chosen.name)
	return person, amount, err
}

// readings returns each way to find an amount among the words, with the name before it or else after it.
// Those that end with their amount come first, and then those with a longer amount.
func readings(r *parse.Reader, words []parse.Word) (all []reading) {
	var remarked []reading
	for start := 0; start < len(words); start++ {
		// A figure in a remark is no second amount.
		if len(remarked) > 0 && opensRemark(r, words[start]) {
			break
		}
		for end := min(start+longestAmount, len(words)); end > start; end-- {
			amount := parse.Join(words[start:end])
			startsLikeOne := end == start+1 && strings.IndexAny(amount.Text, "-+.0123456789") == 0
			if !r.IsAmount(amount) && !startsLikeOne {
				continue
			}
			named := words[:start]
			if start == 0 {
				named = words[end:]
			}
			found := reading{name: nameIn(r, named), amount: amount}
			if end == len(words) {
				all = append(all, found)
			} else if start == 0 || !r.IsFigure(words[end]) {
				// No remark opens with a figure, so that would be the amount.
				remarked = append(remarked, found)
			}
			// A handle is one word, so whatever follows it and its amount is a remark.
			if strings.HasPrefix(found.name, "@") {
				return []reading{found}
			}
			break
		}
	}
	return append(all, remarked...)
}

// nameIn returns the words up to any remark, without a leading "to".
func nameIn(r *parse.Reader, words []parse.Word) string {
	if len(words) > 0 && r.Vocabulary("filler").Meaning(words[0].Text) == "person" {
		words = words[1:]
	}
	if at := slices.IndexFunc(words, func(word parse.Word) bool { return opensRemark(r, word) }); at >= 0 {
		words = words[:at]
	}
	if len(words) > 0 && strings.HasPrefix(words[0].Text, "@") {
		words = words[:1]
	}
	return strings.TrimRight(parse.Join(words).Raw, ",，")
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
		if one.name == "" {
			return d.call.Request.Target == nil
		}
		return len(d.Matches(one.name)) == 0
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
