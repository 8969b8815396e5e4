package command

import (
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Pricer is a Handler that stakes or gives chips. Its form shows the price on its button, and takes no more.
type Pricer interface {
	// Price returns the most that Run would take with these arguments. It changes nothing.
	Price(*Call) games.Chips
}

// HasPageForm reports whether the live page may show the command as a form, and submit that.
func (e *Entry) HasPageForm() bool {
	if e.New == nil || e.Who == Admin || e.Where == ChatOnly || e.Form == NoForm {
		return false
	}
	_, priced := e.New().(Pricer)
	// A table has its own controls, and prices them. A command that also works in the shell gives its form no stake.
	atTable := (e.Play != 0 || e.View == Opens) && !e.Where.HasShell()
	return priced || !atTable
}

// OnlyWorksOut reports whether the command's form is a calculation, which is the same for anyone and takes nothing.
func (e *Entry) OnlyWorksOut() bool {
	return e.Where.HasShell() || e.Section == CoachSection && e.Who == 0
}

// Line returns the command as it is typed, with no slash.
func (e *Entry) Line() string { return strings.ReplaceAll(e.Path, ".", " ") }

// SubmitButton returns the button of a command's form, whose fields the handler holds.
func (c *Call) SubmitButton(entry *Entry, handler Handler) chat.Button {
	label := c.Lang().Say(text.Either(entry.OnlyWorksOut(), "form.work-out", "button.confirm"))
	return game.PricedLink(c.Lang(), label, entry.Line(), priceOf(c, handler))
}

func priceOf(c *Call, handler Handler) games.Chips {
	if pricer, ok := handler.(Pricer); ok {
		return pricer.Price(c)
	}
	return 0
}

// checkPrice refuses a form that would take more than its button showed.
func checkPrice(c *Call, handler Handler) error {
	if !c.InForm {
		return nil
	}
	if price := priceOf(c, handler); price > c.Price {
		return dealer.RefusePrice(price, c.Price)
	}
	return nil
}

// ExampleFields returns the fields of the first example that the command's form can hold.
func (c *Call) ExampleFields(entry *Entry, env Env) []chat.Filled {
	for _, example := range c.Lang().Examples(entry.Path) {
		named, args := c.Commands.readLine(example.Line)
		if named != entry {
			continue
		}
		if fields, fits := entry.New().Args(env).AsForm(c.Reader.For(c.Lang(), c.Lang()), args); fits {
			return fields
		}
	}
	return nil
}
