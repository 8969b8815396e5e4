package wallet

import (
	"regexp"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/command/people"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

// pageLength keeps a page to one message on any platform, since a button can turn only the message that it is under.
const pageLength = 2400

// history lists a page of a player's rounds from the latest back, with whatever else moved the wallet between them.
type history struct {
	person command.Handler
	page   int
	// owner is the id that a button carries, so that it turns the same person's pages for whoever presses it.
	owner parse.Word
}

// pageNumber is all of the words, since a name may end in a figure.
var pageNumber = regexp.MustCompile(`^\d\d?$`)

func (h *history) Args(env command.Env) arg.List {
	h.person, h.page = people.LookUp(h.show)(), 1
	page := arg.Int("page", &h.page, 1, 99).At(arg.Rest)
	page.Recognizes = func(_ *parse.Reader, words parse.Word) bool { return pageNumber.MatchString(words.Text) }
	// The page is offered the typed words before they are taken for a name.
	return append(slices.Insert(h.person.Args(env), 1, page), arg.Text("of", &h.owner).Hide())
}

func (h *history) Run(c *command.Call) (command.Outcome, error) {
	switch id := games.Player(h.owner.Raw); {
	case id == "":
		return h.person.Run(c)
	case !c.Wallets.Of(id).Exists():
		return command.Outcome{}, text.Refuse("history.erased")
	default:
		return h.show(c, id), nil
	}
}

func (h *history) show(c *command.Call, id games.Player) command.Outcome {
	player, pages := c.Wallets.Of(id), historyPages(c, id)
	if len(pages) == 0 {
		return noRounds(c, "sheet.history", id)
	}
	// Older pages go after a while, and a button may still ask for one.
	page := min(h.page, len(pages))
	heading := c.Lang().Say(text.Either(id == c.Player, "history.heading", "history.their-heading"), text.Name("name", player.Name))
	if len(pages) > 1 {
		heading = format.Dotted(heading, format.Fraction(page, len(pages)))
	}
	sheet := scene.NewSheet(c.Lines())
	sheet.HeadFor("sheet.history", player.Name)
	sheet.Tell(heading)
	for _, listed := range pages[page-1] {
		sheet.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{listed.row}}, listed.said...)
	}
	if player.Staked > 0 && page == 1 {
		sheet.Say("history.staked", text.Var("staked", player.Staked))
	}
	sheet.Buttons = game.Turners(c.Lang(), "history of="+string(id), page, len(pages))
	switch {
	case id != c.Player:
	case c.Request.Live:
		sheet.Buttons = append(sheet.Buttons, []chat.Button{game.Link(c.Lang().Say("sheet.stats"), "stats"), play.TableButton(c.Lang(), play.LastGame(c))})
	default:
		sheet.Buttons = append(sheet.Buttons, []chat.Button{game.Link(c.Lang().Say("break.button"), "break")})
	}
	return c.Show(sheet)
}

// historyPages returns all of a player's history, with as many rounds on a page as fit.
func historyPages(c *command.Call, id games.Player) (pages [][]historyEntry) {
	var rounds, length int
	add := func(listed historyEntry) {
		more := markup.Length(strings.Join(listed.said, "\n"))
		if pages == nil || length+more > pageLength || listed.isRound && rounds == bank.RoundsOnAPage {
			pages, rounds, length = append(pages, nil), 0, 0
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], listed)
		length += more
		if listed.isRound {
			rounds++
		}
	}
	if since := c.Wallets.History(id).Since; since != (bank.Flows{}) {
		add(flowsEntry(c.Lang(), since, c.Wallets.Of(id).Worth()))
	}
	for _, round := range c.Wallets.Rounds(id) {
		// A newer release may have recorded a game that this one lacks.
		if played := c.Games.Find(round.Game); played != nil {
			add(roundEntry(c, played.Info(), round))
		}
		if round.Before != (bank.Flows{}) && round.Balance != nil {
			add(flowsEntry(c.Lang(), round.Before, *round.Balance-round.Net))
		}
	}
	return pages
}

func noRounds(c *command.Call, title text.Key, id games.Player) command.Outcome {
	if id == c.Player {
		return play.Invite(c, title, "history.empty")
	}
	return c.Say("history.their-empty", text.Name("name", c.Wallets.Of(id).Name))
}
