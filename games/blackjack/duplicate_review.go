package blackjack

import (
	"croupier/games"
	"croupier/games/cards"
)

// Review goes over the decisions of the round that has just been settled, player by player. Each comes with the
// player's opening bet and the move that they made. A saved table does not keep its settled round.
func (d *Duplicate) Review(decided func(player games.Player, bet games.Chips, faced Situation, move games.Move)) {
	if d.settled == nil {
		return
	}
	for _, own := range d.settled.Copies {
		choices := own.Choices
		d.replay(own.Bet, func(faced Situation, options []games.Option) games.Move {
			made := choices[0]
			choices = choices[1:]
			if made.Short {
				faced.Legal = affordable(options, 0)
			}
			decided(own.Seat.Player, own.Bet, faced, made.Move)
			return made.Move
		})
	}
}

// Replay returns what would have come of a bet on the round that has just been settled, with other decisions.
// An illegal one counts as a timeout. It reports false if there is no such round.
func (d *Duplicate) Replay(bet games.Chips, decide func(Situation) games.Move) (games.Seat, bool) {
	if d.settled == nil {
		return games.Seat{}, false
	}
	played := d.replay(bet, func(faced Situation, _ []games.Option) games.Move { return decide(faced) })
	return played.result(d.settled.Dealer, d.Rules), true
}

// replay plays a new copy of the settled round to its end.
func (d *Duplicate) replay(bet games.Chips, decide func(Situation, []games.Option) games.Move) *seat {
	round := d.settled
	s := new(round.newCopy("", bet).Seat)
	front := round.Front
	draw := func(hand *[]cards.Card) {
		*hand = append(*hand, front[0])
		front = front[1:]
	}
	move := func() {
		options := s.options(d.Rules, round.Dealer[0], s.Offered)
		faced := d.situation(s, round.Dealer[0])
		faced.Legal = affordable(options, games.MaxChips)
		option, err := choose(options, decide(faced, options))
		if err != nil {
			option, _ = choose(options, games.Timeout)
		}
		s.play(option, draw)
	}
	if s.Offered {
		move()
	}
	for !d.endsAtPeek(round) {
		s.skipFinishedHands(d.Rules, round.Dealer[0], draw)
		if s.finished() {
			break
		}
		move()
	}
	return s
}

// Situation returns the decision that a player with these funds faces in the round being played, if there is one.
func (d *Duplicate) Situation(player games.Player, funds games.Chips) (Situation, bool) {
	own := d.copyOf(player)
	if own == nil {
		return Situation{}, false
	}
	options := own.Seat.options(d.Rules, d.Live.Dealer[0], d.Live.Insuring)
	if len(options) == 0 {
		return Situation{}, false
	}
	faced := d.situation(&own.Seat, d.Live.Dealer[0])
	faced.Legal = affordable(options, funds)
	return faced, true
}

// situation counts as seen only the upcard and the player's own cards.
func (d *Duplicate) situation(s *seat, up cards.Card) Situation {
	faced := Situation{Rules: d.Rules, Up: up.Value(), Unseen: cards.FullShoe(d.Rules.Decks), Hands: len(s.Hands)}
	faced.BeforePeek = d.Rules.peeksLateUnder(up)
	faced.Unseen[up.Value()-1]--
	for at, h := range s.Hands {
		for _, card := range h.Cards {
			faced.Unseen[card.Value()-1]--
			if at == s.Turn {
				faced.Hand = append(faced.Hand, card.Value())
			}
		}
	}
	return faced
}
