package people

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
)

// Transfer is the arguments of a command that moves chips to or from a person. A name may hold figures and a
// remark may follow, so typed words are told apart only once the community's players are known.
type Transfer struct {
	amount      parse.Amount
	name, typed parse.Word
	// Signed allows a minus before the amount, and Negative says that there was one.
	Signed, Negative bool
	// Staked says that the chips are put at risk. An unknown word is then refused, since it may be a multiplier in a
	// language that is not read here.
	Staked bool
}

// PersonArg declares a form's field for the person.
func (t *Transfer) PersonArg() arg.Spec { return pickerArg("to", &t.name) }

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

// WordsArg declares the words that are typed in place of those two fields.
func (t *Transfer) WordsArg() arg.Spec { return wordsArg(&t.typed) }

// Words returns them as they were typed.
func (t *Transfer) Words() parse.Word { return t.typed }

// Amount returns what was filled into the amount's own field.
func (t *Transfer) Amount() parse.Amount { return t.amount }

// Read returns the person, who is nil if none was named or pointed at, and the amount.
func (t *Transfer) Read(c *command.Call) (*chat.User, parse.Amount, error) {
	if c.InForm {
		person, err := findPicked(c, "to", t.name.Raw)
		return person, t.amount, err
	}
	players := &directory{call: c}
	words := split(c.Reader, t.name.Raw+" "+t.typed.Raw)
	chosen := readName(c.Reader, words)
	amount := t.amount
	if !amount.Given() {
		var err error
		if chosen, err = players.choose(readings(c.Reader, words)); err != nil {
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
	if !isOnlyARemark(c.Reader, chosen) || t.Staked && hasUnknownWord(c.Reader, chosen.remark) {
		return nil, amount, arg.Unexpected(parse.Join(chosen.remark).Raw)
	}
	person, err := players.find(chosen.name)
	return person, amount, err
}
