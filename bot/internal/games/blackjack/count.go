package blackjack

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/trainer"
	"croupier/bot/internal/games/blackjack/typed"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/count"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
	"croupier/games/odds"
)

const (
	quizChoices = 5
	allSystems  = "all"
)

// showCount is /count.
type showCount struct {
	quiz bool
	// guess answers a quiz that was asked when so many cards had been seen.
	guess, seenWhenAsked int
	system               typed.System
}

func (s *showCount) Args(command.Env) arg.List {
	const most = cards.MaxDecks * cards.DeckSize
	quiz := arg.List{
		arg.Flag("quiz", &s.quiz),
		arg.Int("guess", &s.guess, -most, most).At(arg.Next).WithoutDefault(),
		arg.Int("seen", &s.seenWhenAsked, 0, most).Hide(),
	}
	return append(quiz, s.system.Args(allSystems)...)
}

// systems returns those that were asked for.
func (s *showCount) systems(given arg.Given) ([]count.Named, error) {
	all := count.Systems()
	switch err := s.system.Settle(given); {
	case err != nil:
		return nil, err
	case !s.system.IsGiven(given):
		return slices.DeleteFunc(all, func(system count.Named) bool { return system.ID != "hilo" && system.ID != "omega2" }), nil
	case s.quiz:
		return nil, arg.Blame("system", text.Refuse("input.quiz-system"))
	case s.system.Chosen == allSystems:
		return all, nil
	default:
		return []count.Named{s.system.Named}, nil
	}
}

func (s *showCount) Run(c *command.Call) (command.Outcome, error) {
	if err := play.MayAdvise(c, id); err != nil {
		return command.Outcome{}, err
	}
	systems, err := s.systems(c.Given)
	if err != nil {
		return command.Outcome{}, err
	}
	table := ownTable(c)
	shoe := countedShoe{systems: systems, decks: table.Rules.Decks, seen: table.Seen(), unseen: table.Unseen()}
	next := nextBetOf(c)
	running := count.HiLo().Running(shoe.seen)
	guessed := c.Given.Has("guess")
	switch {
	case s.quiz && !guessed && shoe.seen.Total() == 0:
		return c.Answer(c.Lang().Say("count.new-shoe"), []chat.Button{game.Link(c.Lang().Say("drill.practise"), "drill count")}), nil
	case s.quiz && !guessed:
		return askCount(c, running, shoe.seen.Total(), table.Cards.Current.Seed), nil
	case c.Given.Has("seen") && s.seenWhenAsked != shoe.seen.Total():
		return command.Outcome{}, text.Refuse("count.moved-on")
	}
	score, scored := trainer.SeeCount(c, table.Cards.Shuffles, shoe.seen.Total(), guessed, s.guess == running)
	return c.Later(func(_ context.Context, r *command.Report) error {
		r.Head("count.title")
		if guessed {
			r.Say(text.Either(s.guess == running, "count.right", "count.wrong"), text.Var("running", phrase.Signed(running)))
		}
		if scored {
			r.Say("count.score", text.Var("right", score.Right), text.Count(score.Asked), text.Var("run", score.Run))
		}
		shoe.sayCounts(r)
		r.Alert = r.String()
		next.say(r)
		return nil
	}), nil
}

// askCount offers a row of answers, with the right one at a place that cannot be foreseen. The place is fixed for
// a shoe and a card, since two different rows would narrow the answer down.
func askCount(c *command.Call, running, seen int, secret cards.Seed) command.Outcome {
	place := sha256.Sum256(fmt.Append(secret[:], "quiz", seen))
	lowest := running - int(place[0])%quizChoices
	var buttons []chat.Button
	for guess := lowest; guess < lowest+quizChoices; guess++ {
		buttons = append(buttons, game.Link(phrase.Signed(guess), fmt.Sprintf("count quiz %d seen=%d", guess, seen)).As(chat.Answers))
	}
	return c.Answer(c.Lang().Say("count.quiz", text.Count(seen)), buttons)
}

// countedShoe is a copy of what a counter knows.
type countedShoe struct {
	systems      []count.Named
	decks        int
	seen, unseen cards.Counts
}

func (s countedShoe) sayCounts(r *command.Report) {
	lang, seen, unseen := r.Lang, s.seen.Total(), s.unseen.Total()
	dealt := scene.Row{Name: lang.Say("count.shoe"), Value: lang.Say("count.seen", text.Count(seen), text.Var("unseen", unseen)), Meter: scene.Filled(seen, seen+unseen)}
	r.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{dealt}}, lang.Say("count.heading", text.Count(seen), text.Var("unseen", unseen)))
	for _, system := range s.systems {
		name, balanced := phrase.System(lang, system), system.Imbalance() == 0
		running, perDeck := phrase.Count(system.RunningCount(s.seen, s.decks)), format.Signed(system.Count(s.seen, s.decks), 1)
		figures := []scene.Row{{Name: lang.Say("count.running"), Value: lang.Figure(running)}}
		if balanced {
			figures = append(figures, scene.Row{Name: lang.Say("count.true"), Value: lang.Figure(perDeck)})
		}
		r.ShowOnPage(scene.Block{Kind: scene.Subheading, Words: name})
		r.ShowOnPage(scene.Block{Kind: scene.Figures, Rows: figures}, lang.Say(text.Either(balanced, "count.system", "count.unbalanced"),
			text.Var("system", name), text.Var("running", running), text.Var("true", perDeck)))
	}
	if len(s.systems) == 1 {
		r.Add(phrase.Tags(r.Lang, s.systems[0].System, s.decks))
	}
}

// nextBet is a copy of what the stake for the next round depends on.
type nextBet struct {
	rules blackjack.Rules
	shoe  cards.Counts
	// newShoe says that the round being played is its shoe's last, and midRound that it may yet show more of this one.
	newShoe, midRound     bool
	least, most, bankroll games.Chips
}

func nextBetOf(c *command.Call) nextBet {
	table := nextTable(c)
	next := nextBet{
		rules:    table.Rules,
		shoe:     table.Unseen(),
		newShoe:  table != ownTable(c),
		midRound: table.Live != nil,
		least:    c.Settings.MinBet,
		most:     c.Settings.MaxBet,
		bankroll: c.Settings.StartChips,
	}
	if c.Wallet().Exists() {
		next.bankroll = c.Wallet().Worth()
	}
	return next
}

func (n nextBet) say(r *command.Report) {
	if n.newShoe {
		r.Say("count.past-cut")
	}
	ev, err := roundEV(n.rules, n.shoe)
	if errors.Is(err, exact.ErrTooFewCards) {
		r.Say("hint.few-cards")
		return
	}
	stake := format.Round(odds.Kelly(n.bankroll.Float(), ev, count.Variance)).Whole()
	stake = min(max(stake, n.least), n.most)
	lang, bankroll := r.Lang, text.Var("bankroll", n.bankroll)
	edge := scene.Row{Name: lang.Say("count.edge-name"), Value: lang.Figure(format.Edge(ev, 3)), Gain: games.Chips(cmp.Compare(ev, 0))}
	if n.midRound {
		edge.Notes = []string{lang.Say("count.so-far")}
	}
	kelly := scene.Row{Name: lang.Say("count.stake-name", bankroll), Value: lang.Chips(stake)}
	if ev <= 0 {
		kelly.Notes = []string{lang.Say("count.least")}
	}
	r.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{edge, kelly}},
		lang.Say(text.Either(n.midRound, "count.edge-so-far", "count.edge"), text.Var("edge", edge.Value)),
		lang.Say(text.Either(ev > 0, "count.kelly", "count.no-edge"), text.Var("stake", stake), bankroll))
}
