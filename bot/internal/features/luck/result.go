package luck

import (
	"strings"

	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// outcomes is the topic of the words that stand for a result's sign.
const outcomes text.Topic = "session-outcome"

type outcome string

const (
	lost outcome = "lost"
	won  outcome = "won"
)

// typedResult is chips won or lost, as "-400", "lost 400" or "won 1k".
type typedResult struct {
	figure  games.Chips
	outcome outcome
}

// net takes "lost -400" for a loss too.
func (t *typedResult) net() games.Chips {
	if t.outcome == lost {
		return min(t.figure, -t.figure)
	}
	return t.figure
}

// args declares the word for the sign, wherever it stands, and the figure.
func (t *typedResult) args() (sign, figure arg.Spec) {
	sign = arg.OneOf("outcome", &t.outcome, outcomes, lost, won).Joined(outcomes).Hide()
	figure = arg.Spec{
		Name:     "result",
		Position: arg.Rest,
		// A form's field has the word and the figure together.
		Set: func(r *parse.Reader, typed parse.Word) error {
			var rest []parse.Word
			for part := range strings.FieldsSeq(r.Vocabulary(outcomes).Separate(typed.Raw)) {
				if word := parse.NewWord(part); sign.Set(r, word) != nil {
					rest = append(rest, word)
				}
			}
			return t.readFigure(r, parse.Join(rest), typed)
		},
	}
	continues := func(r *parse.Reader, value, next parse.Word) bool {
		size, _ := cutMinus(r, value)
		return sign.Recognizes(r, value) || r.Continues(size, next)
	}
	return sign, figure.Continued(continues).Require(text.Refuse("session.no-result"))
}

func (t *typedResult) readFigure(r *parse.Reader, word, typed parse.Word) error {
	size, negative := cutMinus(r, word)
	if !r.IsFigure(size) || strings.ContainsAny(size.Text, "%-") {
		return text.Refuse("session.bad-result", text.Word(typed.Raw))
	}
	// An amount is never nothing, but a result may be.
	if value, isNumber := r.Ratio(size); isNumber && value.Sign() == 0 {
		return nil
	}
	amount, err := r.Amount(size)
	t.figure = amount.Of(0)
	if negative {
		t.figure = -t.figure
	}
	return err
}

// cutMinus takes the sign off a figure, whether that is before or after a currency's. Phones may make a dash of it.
func cutMinus(r *parse.Reader, word parse.Word) (size parse.Word, negative bool) {
	size = r.Figures(word)
	size.Text, negative = strings.CutPrefix(strings.NewReplacer("–", "-", "—", "-").Replace(size.Text), "-")
	return r.Figures(size), negative
}
