package text

import (
	"maps"
	"slices"
	"sync"
)

// languageTopic has the names of the languages, which anyone must be able to ask for in their own.
const languageTopic Topic = "language"

// FillerTopic has the words that make a command read well and mean nothing. One word may serve several commands.
const FillerTopic Topic = "filler"

// Lexicon is the words that are understood from one person in one group. It is safe for concurrent use.
type Lexicon struct {
	*Catalog
	// Speaker and Group come first, and are equals. The languages that are understood everywhere come after them.
	Speaker, Group *Language

	// tiers are the languages in that order, and last all the others.
	tiers [3][]*Language
	// vocabularies are gathered when first needed, since most commands use few topics.
	vocabularies map[Topic]func() Vocabulary
}

// NewLexicon returns the lexicon of a speaker's language and a group's.
func (c *Catalog) NewLexicon(speaker, group *Language) *Lexicon {
	x := &Lexicon{Catalog: c, Speaker: speaker, Group: group, vocabularies: map[Topic]func() Vocabulary{}}
	x.tiers[0] = slices.Compact([]*Language{speaker, group})
	for _, l := range c.Languages {
		switch {
		case l == speaker || l == group:
		case l.Everywhere:
			x.tiers[1] = append(x.tiers[1], l)
		default:
			x.tiers[2] = append(x.tiers[2], l)
		}
	}
	for _, topic := range c.Topics() {
		x.vocabularies[topic] = sync.OnceValue(func() Vocabulary { return x.gather(topic) })
	}
	return x
}

// Understood returns the languages whose words count, the speaker's first.
func (x *Lexicon) Understood() []*Language { return slices.Concat(x.tiers[0], x.tiers[1]) }

// Vocabulary returns the words on a topic.
func (x *Lexicon) Vocabulary(topic Topic) Vocabulary {
	if gathered := x.vocabularies[topic]; gathered != nil {
		return gathered()
	}
	return Vocabulary{}
}

func (x *Lexicon) tiersOn(topic Topic) [][]*Language {
	if topic == languageTopic {
		return x.tiers[:]
	}
	return x.tiers[:2]
}

// Senses returns what a word may stand for, among the meanings that fit where it was typed. There is more than one
// if the speaker's language and the group's disagree.
func (x *Lexicon) Senses(topic Topic, word string, fits func(meaning string) bool) []string {
	// The bot writes the meanings themselves into forms and suggestions, so no language can give them another sense.
	if slices.Contains(x.Default().Words(topic, word), word) && fits(word) {
		return []string{word}
	}
	return sensesIn(x.tiersOn(topic), topic, word, fits)
}

// ForeignSenses is Senses in the languages that are not understood.
func (x *Lexicon) ForeignSenses(topic Topic, word string, fits func(meaning string) bool) []string {
	return sensesIn(x.tiers[2:], topic, word, fits)
}

// sensesIn returns the senses that a word has in the first tier that gives it any.
func sensesIn(tiers [][]*Language, topic Topic, word string, fits func(string) bool) (senses []string) {
	for _, tier := range tiers {
		for _, l := range tier {
			for _, meaning := range l.senses(topic, word) {
				if fits(meaning) && !slices.Contains(senses, meaning) {
					senses = append(senses, meaning)
				}
			}
		}
		if senses != nil {
			break
		}
	}
	return senses
}

// Owners returns those of the speaker's language and the group's that have a word on a topic.
func (x *Lexicon) Owners(topic Topic, word string) []*Language {
	return slices.DeleteFunc(slices.Clone(x.tiers[0]), func(l *Language) bool { return l.senses(topic, word) == nil })
}

func anyMeaning(string) bool { return true }

// IsDisputed reports whether the speaker's language and the group's give a word different meanings on some topic.
func (x *Lexicon) IsDisputed(word string) bool {
	return slices.ContainsFunc(x.Topics(), func(topic Topic) bool {
		own, other := x.Speaker.senses(topic, word), x.Group.senses(topic, word)
		return topic != FillerTopic && own != nil && other != nil && !slices.Equal(own, other)
	})
}

func (x *Lexicon) gather(topic Topic) Vocabulary {
	v := Vocabulary{senses: map[string][]string{}, words: map[string][]string{}, accented: map[string][]string{}}
	for _, l := range slices.Concat(x.tiersOn(topic)...) {
		for _, meaning := range l.Meanings(topic) {
			for _, word := range l.Words(topic, meaning) {
				v.add(topic, word, x.Senses(topic, word, anyMeaning))
				if bare := Unaccented(word); bare != word {
					v.add(topic, bare, x.Senses(topic, bare, anyMeaning))
					v.accented[bare] = v.senses[bare]
				}
			}
		}
	}
	v.all = slices.SortedFunc(maps.Keys(v.senses), longestFirst)
	v.all = slices.DeleteFunc(v.all, func(word string) bool { return isUnclear(topic, v.senses[word]) })
	return v
}
