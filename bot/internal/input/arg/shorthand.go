package arg

import (
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text/format"
)

// spellOutAll puts name=value pairs in place of the bare words that stand for them. If a hand may be among the words,
// its cards are left alone, since "6d" and "6-5" are also a casino's rules.
func (p *parser) spellOutAll(typed []parse.Arg, mayHoldHand bool) (spelled []parse.Arg) {
	for at := 0; at < len(typed); {
		words := leadingWords(typed[at:])
		pairs, taken := p.shorthandFor(words)
		if taken == 0 || mayHoldHand && p.reader.ContinuesHand(parse.Bare(spelled), words) {
			spelled = append(spelled, typed[at])
			at++
			continue
		}
		// A list may say a thing twice, as "6d 4.5/6" does.
		for _, pair := range pairs {
			isSame := func(other parse.Arg) bool { return other.Key == pair.Key && other.Text == pair.Text }
			if pair.Key == "" || !slices.ContainsFunc(spelled, isSame) && !slices.ContainsFunc(typed, isSame) {
				spelled = append(spelled, pair)
			}
		}
		at += taken
	}
	return spelled
}

// leadingWords returns the bare words before the first name=value, or as many of them as the longest hand takes.
func leadingWords(typed []parse.Arg) []parse.Word {
	const longestHand = 24
	typed = typed[:min(len(typed), longestHand)]
	if end := slices.IndexFunc(typed, func(arg parse.Arg) bool { return arg.Key != "" }); end >= 0 {
		typed = typed[:end]
	}
	return parse.Bare(typed)
}

// shorthandFor returns the pairs that the first few words stand for, and how many words that is.
func (p *parser) shorthandFor(words []parse.Word) (pairs []parse.Arg, taken int) {
	if len(words) == 0 {
		return nil, 0
	}
	for _, spec := range p.list {
		if spec.Shorthand == "" {
			continue
		}
		if pairs, taken = p.reader.Shorthand(spec.Shorthand, words); taken > 0 {
			return pairs, taken
		}
	}
	return p.labelled(words)
}

// labelled reads "name:value" or "name: value", which is how forms and lists of rules write name=value.
func (p *parser) labelled(words []parse.Word) (pairs []parse.Arg, taken int) {
	name, value, hasColon := strings.Cut(strings.Replace(words[0].Raw, "：", ":", 1), ":")
	taken = 1
	if value == "" && len(words) > 1 {
		value = words[1].Raw
		taken = 2
	}
	pair := parse.Arg{Key: parse.NewWord(name).Text, Word: parse.NewWord(value)}
	if spec, _, found := p.find(pair.Key, pair.Word); !hasColon || value == "" || !found || spec.Hidden {
		return nil, 0
	}
	return []parse.Arg{pair}, taken
}

// lacking returns the problem of asking a command that takes a game's rules for one that is not offered, or nil.
func (l List) lacking(reader *parse.Reader, typed []parse.Arg, form []chat.Filled) error {
	if !slices.ContainsFunc(l, func(spec Spec) bool { return spec.Members != nil || spec.Shorthand != "" }) {
		return nil
	}
	given := format.Each(typed, func(arg parse.Arg) string { return arg.Typed })
	for _, filled := range form {
		given = append(given, filled.Name, filled.Value)
	}
	return Blame("", reader.Lacking(parse.NewWord(strings.Join(given, " "))))
}
