package play

import (
	"errors"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
	"croupier/internal/markup"
)

func betInTournament(c *command.Call, table *state.Table, bets []parse.Bet) (command.Outcome, error) {
	if isAway(c, table) && !table.Tournament.Betting() {
		return ComeBack(c, table)
	}
	var spots []games.Spot
	for _, bet := range bets {
		spots = append(spots, bet.Spot)
	}
	offer, err := table.Tournament.Offer(c.Player, spots)
	if err != nil {
		return command.Outcome{}, explainNoOffer(table.Tournament, err)
	}
	bounds := limits{least: offer.Least, most: games.MaxChips, funds: offer.Funds, whole: offer.Funds / offer.Cover, cover: offer.Cover}
	if slices.ContainsFunc(bets, func(bet parse.Bet) bool { return bet.Amount.Adds }) {
		bounds.staked = table.Own.View("").Waiting.Of(c.Player).Wagers
	}
	wagers, err := bounds.wagers(bets)
	if err != nil {
		return command.Outcome{}, err
	}
	if _, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: games.Bet, Wagers: wagers}); err != nil {
		return command.Outcome{}, err
	}
	return c.Receipt("bet.dealt", text.Var("bets", game.NameWagers(c.Lang(), slices.Concat(offer.Kept, wagers)))).Staking(), nil
}

func explainNoOffer(t *tournament.Tournament, err error) error {
	switch refusal, _ := errors.AsType[*games.Refusal](err); {
	case t.Stage == tournament.Lobby:
		return text.Refuse("tournament.not-begun")
	case refusal.Reason == games.BothSides:
		first, second := game.SpotKey(t.Config.Sides[0]), game.SpotKey(t.Config.Sides[1])
		return text.Refuse("tournament.one-side", text.Var("first", first), text.Var("second", second))
	default:
		return text.Refuse("tournament.hand-in-play")
	}
}

func isAway(c *command.Call, table *state.Table) bool {
	if table.Tournament == nil {
		return false
	}
	entrant := table.Tournament.Entrant(c.Player)
	return entrant != nil && table.Tournament.Away(entrant)
}

// AwayFrom returns the tournament that the asker's move at a game is meant for, if they are away from it, or nil.
// Their hand has been played for them, so such a move can only bring them back.
func AwayFrom(c *command.Call, id game.ID) *state.Table {
	if table := c.Tables.Tournament(id); table != nil && isAway(c, table) {
		return table
	}
	return nil
}

// ComeBack has a tournament wait for the asker again.
func ComeBack(c *command.Call, table *state.Table) (command.Outcome, error) {
	if !isAway(c, table) {
		return command.Outcome{}, text.Refuse("tournament.not-away")
	}
	_, err := c.Tables.Step(table, games.Action{Player: c.Player, Move: tournament.Return})
	return c.Receipt("tournament.back").As(chat.Private), err
}

// popUp is the most characters that every platform can show to one person alone.
const popUp = 200

// OwnCards answers with a player's hands, for their eyes only.
func OwnCards(c *command.Call, id game.ID, seat *games.Seat) command.Outcome {
	answer := func(whole bool) command.Outcome {
		stake := seat.Insurance
		for _, hand := range seat.Hands {
			stake += hand.Amount
		}
		hands := writeHands(c, id, seat.Hands, whole) + "\n" + c.Lang().Say("tournament.at-stake", text.Var("chips", stake))
		return c.Receipt("tournament.cards", text.Var("hands", hands)).As(chat.Secret)
	}
	if whole := answer(true); markup.Length(whole.Reply.Text) <= popUp {
		return whole
	}
	return answer(false)
}

// writeHands gives each hand a line. Unless whole, only the one that is being decided has its cards.
func writeHands(c *command.Call, id game.ID, hands []games.Hand, whole bool) string {
	return format.Join(hands, "\n", func(hand games.Hand) string {
		worth, note := c.Games.Find(id).NameHand(c.Lang(), hand)
		parts := []string{format.Cards(hand.Cards), strings.TrimSpace(worth + " " + note)}
		if !whole && !hand.Active && worth != "" {
			parts = parts[1:]
		}
		line := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
		if hand.Active && len(hands) > 1 {
			line += " ◀"
		}
		return line
	})
}
