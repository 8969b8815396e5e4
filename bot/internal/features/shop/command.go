package shop

import (
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
)

// action is what to do with an item. Without one, it is only shown.
type action string

const (
	buy     action = "buy"
	wear    action = "wear"
	takeOff action = "off"
)

// visit is one use of /shop.
type visit struct {
	action action
	// choice names a shelf or an item. Without one, the visit is about the whole shop.
	choice string
}

func (v *visit) Args(command.Env) arg.List {
	choices := slices.Concat(
		format.Each(shelves, func(kind shelf) string { return string(kind) }),
		format.Each(goods, func(sold item) string { return string(sold.id) }),
	)
	choice := arg.OneOf("item", &v.choice, "goods", choices...).Labelled(namePrefix).Explained("shop.option-item").WithoutDefault()
	// It takes any words that are left, so that it can say what the shop lacks.
	choice.Recognizes = nil
	return arg.List{
		choice.At(arg.Rest).RefuseWith(func(typed string) error { return text.Refuse("shop.unsold", text.Word(typed)) }),
		arg.OneOf("action", &v.action, "shopping", buy, wear, takeOff).Joined("shopping").Hide(),
		arg.Filler("shopping"),
	}
}

func (v *visit) Run(c *command.Call) (command.Outcome, error) {
	if c.Overheard && v.action != "" {
		return command.Outcome{}, command.ErrTalk
	}
	asker := customerOf(c)
	news, err := v.act(asker)
	if err != nil {
		return command.Outcome{}, err
	}
	if c.Request.Live {
		return c.Show(asker.counter(news)), nil
	}
	if v.choice == "" {
		return c.Show(asker.front(news)), nil
	}
	return c.Show(asker.shelfPage(v.items()[0].shelf, news)), nil
}

// items returns those that the visit is about.
func (v *visit) items() []item {
	if v.choice == "" {
		return goods
	}
	if one, sold := find(bank.Item(v.choice)); sold {
		return []item{one}
	}
	return shelf(v.choice).items()
}

// act returns what there is to say of the action.
func (v *visit) act(asker customer) (string, error) {
	switch items := v.items(); {
	case v.action == takeOff:
		return asker.takeOff(items), nil
	case v.action == buy && len(items) == 1:
		return asker.buy(items[0])
	case v.action == wear && len(items) == 1:
		return asker.wear(items[0]), nil
	default:
		return "", nil
	}
}
