package wallet

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
)

// cashier answers whoever asks to buy chips, cash them out or have a rebate.
type cashier struct{ words parse.Word }

func (k *cashier) Args(command.Env) arg.List {
	return arg.List{arg.Text("words", &k.words).At(arg.Rest).Hide()}
}

func (k *cashier) Run(c *command.Call) (command.Outcome, error) {
	if c.Overheard && k.words.Text != "" && !c.Reader.IsFigure(k.words) {
		return command.Outcome{}, command.ErrTalk
	}
	return c.Say("wallet.play-money"), nil
}
