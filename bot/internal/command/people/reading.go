package people

import (
	"slices"
	"strings"
	"unicode"

	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
)

// longestAmount is the most words in one amount, as in "1 000 000 chips".
const longestAmount = 4

// reading is one way to take the words.
type reading struct {
	name   string
	amount parse.Word
	// remark is whatever follows both.
	remark []parse.Word
}

// split drops a "to" that leads a name, and cuts a remark from the figure that it touches.
func split(r *parse.Reader, typed string) (words []parse.Word) {
	fillers := r.Vocabulary(text.FillerTopic)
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

// isOnlyARemark reports whether a reading's remark can be ignored. It cannot if it may bear on the amount, as in
// "5 k", "half of 100" or "all the best".
func isOnlyARemark(r *parse.Reader, one reading) bool {
	if len(one.remark) == 0 || opensRemark(r, one.remark[0]) {
		return true
	}
	bearsOnIt := func(word parse.Word) bool {
		return r.IsAmount(word) || r.IsMultiplier(parse.Unpunctuated(word.Text))
	}
	return r.IsFigure(one.amount) && !slices.ContainsFunc(one.remark, bearsOnIt)
}

// hasUnknownWord reports whether a remark has words and does not open as remarks do. An emoji is no word.
func hasUnknownWord(r *parse.Reader, remark []parse.Word) bool {
	return strings.ContainsFunc(parse.Join(remark).Text, unicode.IsLetter) && !opensRemark(r, remark[0])
}

func opensRemark(r *parse.Reader, word parse.Word) bool {
	fillers := r.Vocabulary(text.FillerTopic)
	return slices.ContainsFunc(fillers.Words("remark"), func(opener string) bool {
		return parse.Unpunctuated(word.Text) == opener || text.Unspaced(opener) && strings.HasPrefix(word.Text, opener)
	})
}

// choose returns the one reading that names somebody. If none does, it returns the likeliest, whose refusal will
// explain the trouble.
func (d *directory) choose(all []reading) (reading, error) {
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
			return len(d.matches(one.name)) == 0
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
