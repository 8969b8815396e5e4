// Package tournament is a channel's tournament: its commands, terms, schedule, tables and scenes. Its rules are in
// games/tournament.
package tournament

import (
	"cmp"
	"embed"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/module"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

//go:embed words
var words embed.FS

// Module is /tournament, its tables and its schedule.
var Module = module.Module{
	Words:    words,
	Settings: &section,
	Contests: []game.ContestSlot{
		{Name: string(Slot), Title: "game.tournament", New: newContest},
		{Name: string(UpcomingSlot), Title: "live.upcoming", New: newContest, Planned: true},
	},
	Layouts: []caption.Layout{layOut},
	Part:    state.New[plan],
	Records: []state.Kind{{Prefix: bookKey, New: state.New[book], NamesAnyone: true}},
	Hooks: append([]state.Hook{
		state.On(replan), state.On(bringForward), state.On(keepSchedule), state.On(forgetWinner),
		state.On(updateStandings), state.On(showTarget), state.On(remind), state.On(postPodium), state.On(offerWindows),
	}, badgeHooks...),
	Commands: []command.Spec{
		{Name: "tournament", Section: "game.tournament"},
		{Name: "start", Parent: "tournament", Private: true, Who: command.Person, ChecksAdmin: command.EveryTime, New: command.New[start]},
		{Name: "join", Parent: "tournament", Private: true, Who: command.WalletHolder, New: either(join, joinWindow)},
		{Name: "now", Parent: "tournament", Private: true, Who: command.Person, ChecksAdmin: command.EveryTime, New: withTournament(startNow)},
		{Name: "play", Parent: "tournament", Private: true, Who: command.WalletHolder, View: command.Opens, New: command.New[playRun]},
		{Name: "leave", Parent: "tournament", Private: true, Who: command.Person, Open: command.Always, New: command.New[leaving]},
		{Name: "status", Parent: "tournament", Default: true, Private: true, Open: command.Always, New: command.New[status]},
		{Name: "me", Parent: "tournament", Private: true, Who: command.Person, Open: command.Always, View: command.Serves, New: command.Plain(standing)},
		{Name: "cards", Parent: "tournament", Private: true, Who: command.Person, Open: command.Always, Form: command.NoForm, New: withTournament(ownCards)},
		{Name: "back", Parent: "tournament", Private: true, Who: command.Person, Open: command.Always, Form: command.NoForm, New: withTournament(comeBack)},
		{Name: "computers", Parent: "tournament", Private: true, Who: command.Person, Form: command.NoForm, New: withTournament(addComputers)},
		{Name: "rematch", Parent: "tournament", Private: true, Who: command.WalletHolder, ChecksAdmin: command.EveryTime, Form: command.NoForm, New: command.New[rematch]},
		{Name: "history", Parent: "tournament", Open: command.Always, View: command.Serves, New: command.Plain(pastWinners)},
		{Name: "cancel", Parent: "tournament", Private: true, ChecksAdmin: command.EveryTime, Open: command.Always, New: command.New[cancelling]},
	},
}

// usualLobby is how long a lobby is open, unless its starter says.
const usualLobby settings.Seconds = 60

type start struct {
	terms terms
	lobby settings.Seconds
}

func (s *start) Args(env command.Env) arg.List {
	s.terms = defaultTerms(env.Games)
	s.lobby = usualLobby
	var list arg.List
	for _, term := range s.terms.args(env.Games) {
		switch term.Name {
		case "game":
			term = term.Joined("game")
		case "hands":
			term = counted(term)
		case "prize":
			// The page never has an admin's rights.
			term.Hidden = env.InForm
		}
		list = append(list, term.Or("tournament."+term.Name))
	}
	list = append(list, arg.Seconds("lobby", &s.lobby, 5, 600))
	for at := range list {
		list[at].KeyTopic = "term"
	}
	return list
}

// counted lets the number of hands stand alone if it has its measure word. A bare figure could as well be the buy-in.
func counted(hands arg.Spec) arg.Spec {
	const mark = "rounds"
	hands = hands.Marked(mark).At(arg.Anywhere)
	hands.Recognizes = func(r *parse.Reader, word parse.Word) bool {
		_, marked := r.CutMark(word, mark)
		return marked
	}
	return hands
}

func (s *start) Run(c *command.Call) (command.Outcome, error) {
	if s.terms.Window > 0 && c.Given.Has("lobby") {
		return command.Outcome{}, text.Refuse("window.no-lobby")
	}
	if err := begin(c, s.terms, s.lobby); err != nil {
		return command.Outcome{}, err
	}
	// Its Join button is in the chat, and no tab of the page has it.
	if s.terms.Window > 0 && c.Request.Live {
		return c.Show(windowSheet(c, windowIn(c.Tx, c.Request.Place))), nil
	}
	return c.Receipt(text.Either(s.terms.Window > 0, "window.opened", "tournament.opened")), nil
}

// begin opens a tournament in the asker's channel.
func begin(c *command.Call, terms terms, lobby settings.Seconds) error {
	switch {
	case c.Request.Private:
		return text.Refuse("tournament.private")
	case !c.Settings.Offers(terms.Game):
		return text.Refuse("tournament.game-off", text.Var("game", terms.Game.Title()))
	}
	if err := cmp.Or(mayOrganise(c, terms, lobby), c.Tables.MayStake(true), terms.check(c.Settings)); err != nil {
		return err
	}
	if terms.Window > 0 {
		if next := nextWindowIn(c.Tx, c.Request.Place); next != 0 && next < c.Now.Add(terms.Window.Duration()) && !c.Admin {
			return text.Refuse("window.before-scheduled", scenebuilder.DateArg(c.Tx, next))
		}
		return openWindow(c.Tx, c.Request.Place, terms, c.Now, c.Player)
	}
	return openLobby(c.Tx, c.Request.Place, terms, lobby.Duration(), c.Player)
}

// either makes a command for both kinds of tournament. A live one comes first, unless it is going on without the asker.
func either(live func(*command.Call, *tables.Table) (command.Outcome, error), ownTime func(*command.Call, *runs.Event) (command.Outcome, error)) func() command.Handler {
	return command.Plain(func(c *command.Call) (command.Outcome, error) {
		window, table := windowIn(c.Tx, c.Request.Place), c.Tables.Contest("")
		if window == nil || c.Request.Event == chat.Pressed {
			return withTournament(live)().Run(c)
		}
		if table == nil || !table.Competes(c.Player) && table.Contest.Running() && !c.Admin {
			return ownTime(c, window)
		}
		return live(c, table)
	})
}

// withTournament makes a command that needs a tournament: the one whose button was pressed, or else the channel's
// open one, or else the one that is taking early entries.
func withTournament(run func(*command.Call, *tables.Table) (command.Outcome, error)) func() command.Handler {
	return command.Plain(func(c *command.Call) (command.Outcome, error) {
		pressed, err := c.Tables.Pressed()
		if err != nil {
			return command.Outcome{}, err
		}
		table := c.Tables.Contest("")
		if table == nil || pressed != nil && pressed.Slot == UpcomingSlot {
			table = c.Tables.ContestIn(UpcomingSlot)
		}
		if table == nil {
			return command.Outcome{}, explainNone(c)
		}
		return run(c, table)
	})
}

func join(c *command.Call, table *tables.Table) (command.Outcome, error) {
	if err := play.MayStake(c.Tx, c.Wallet()); err != nil {
		return command.Outcome{}, err
	}
	_, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: tournament.Join})
	if table.Slot == UpcomingSlot {
		return c.Receipt("tournament.entered", scenebuilder.DateArg(c.Tx, table.Starts), text.Var("balance", c.Wallet().Balance)), err
	}
	return c.Receipt("tournament.joined", text.Var("balance", c.Wallet().Balance)), err
}
