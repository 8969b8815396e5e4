package forms

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
)

// fewFields are all shown at once.
const fewFields = 3

// form is a command's arguments, as the page draws them.
type form struct {
	Fields []field     `json:"fields"`
	Submit chat.Button `json:"submit"`
	// Priced says that the page must ask for a new Submit whenever a field changes.
	Priced bool `json:"priced,omitempty"`
	// Repeats says that the command only works something out, so that its answer may offer to run it again.
	Repeats bool      `json:"repeats,omitempty"`
	Words   formWords `json:"words"`
}

// formWords are sent with each form, so that a page which opens none never loads them.
type formWords struct {
	More     string `json:"more"`
	Change   string `json:"change"`
	Working  string `json:"working"`
	Stop     string `json:"stop"`
	Stopping string `json:"stopping"`
	Choose   string `json:"choose"`
	Nobody   string `json:"nobody"`
	TakeBack string `json:"take_back"`
	Plot     string `json:"plot"`
}

func formOf(c *command.Call, entry *command.Entry, example []chat.Filled) *form {
	lang, handler := c.Lang(), entry.New()
	specs := shown(handler.Args(formEnv(c)))
	_, priced := handler.(command.Pricer)
	made := &form{
		Submit:  c.SubmitButton(entry, handler),
		Priced:  priced,
		Repeats: inRoom(entry),
		Words: formWords{
			More:     lang.Say("form.more"),
			Change:   lang.Say("form.change"),
			Working:  lang.Say("work.running"),
			Stop:     lang.Say("form.stop"),
			Stopping: lang.Say("form.stopping"),
			Choose:   lang.Say("form.choose"),
			Nobody:   lang.Say("form.nobody"),
			TakeBack: lang.Say("form.take-back"),
			Plot:     lang.Say("form.plot"),
		},
	}
	for _, spec := range specs {
		at := slices.IndexFunc(example, func(filled chat.Filled) bool { return filled.Name == spec.Name })
		sample := ""
		switch {
		case spec.Required && len(spec.Suggested) > 0:
			// An example's stake may be a whole wallet.
			sample = spec.Suggested[0]
		case at >= 0:
			sample = example[at].Value
		}
		own := fieldOf(c, spec, sample)
		own.Folded = len(specs) > fewFields && at < 0 && !isUsual(spec)
		made.Fields = append(made.Fields, own)
	}
	return made
}

// shown returns the arguments that have fields, with a group's members in its place.
func shown(list arg.List) (specs arg.List) {
	for _, spec := range list {
		switch {
		case spec.Hidden:
		case spec.Members != nil:
			specs = append(specs, shown(spec.Members)...)
		default:
			specs = append(specs, spec)
		}
	}
	return specs
}

// isUsual reports whether an argument is needed, or is common enough to be typed in a place of its own.
func isUsual(spec arg.Spec) bool {
	return spec.IsNeeded() || spec.Position == arg.Next || spec.Position == arg.Rest
}
