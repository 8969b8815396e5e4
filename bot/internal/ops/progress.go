package ops

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/games"
	"croupier/store"
)

// Progress is how far each player has come, by figures that play never lowers. Its keys are communities.
type Progress map[string]*communityProgress

type communityProgress struct {
	// founded is false of a community that has only records which expire.
	founded bool
	// removed says that the bot has left, so that the community is due to be deleted.
	removed bool
	players map[games.Player]milestones
	// forgotten holds the keys of the records that /forget leaves.
	forgotten map[string]bool
}

type milestones struct {
	rounds  int
	dailyOn string
}

// Note adds a community, or a part of one. A record that cannot be read counts as no progress, with an error.
func (p Progress) Note(s *state.Schema, dump store.Dump) error {
	if p[dump.Community] == nil {
		p[dump.Community] = &communityProgress{players: map[games.Player]milestones{}, forgotten: map[string]bool{}}
	}
	var failures []error
	for _, stored := range dump.Records {
		if err := p[dump.Community].note(s, stored); err != nil {
			failures = append(failures, err)
		}
	}
	return errors.Join(failures...)
}

func (c *communityProgress) note(s *state.Schema, stored store.Record) (err error) {
	_, name, _ := strings.Cut(stored.Key, "/")
	id := games.Player(name)
	reached := c.players[id]
	switch stored.Key {
	case state.CommunityKey:
		var community state.Community
		err = s.Decode(stored.Key, stored.Value, &community)
		c.founded = true
		c.removed = community.RemovedAt != 0
	case bank.PlayerKey(id):
		var player bank.Player
		err = s.Decode(stored.Key, stored.Value, &player)
		reached.dailyOn = player.DailyOn
		c.players[id] = reached
	case bank.HistoryKey(id):
		var history bank.History
		err = s.Decode(stored.Key, stored.Value, &history)
		for _, total := range history.Totals {
			reached.rounds += total.Rounds
		}
		c.players[id] = reached
	default:
		if strings.HasPrefix(stored.Key, bank.ForgottenPrefix) {
			c.forgotten[stored.Key] = true
		}
	}
	return err
}

// Omit takes out what has been deleted.
func (p Progress) Omit(deleted map[Subject]bool) {
	for community, progress := range p {
		if deleted[subjectOf(community, "")] {
			delete(p, community)
		}
		maps.DeleteFunc(progress.players, func(id games.Player, _ milestones) bool { return deleted[subjectOf(community, id)] })
	}
}

// Includes reports whether every earlier community and player is still there. Those who were due to be deleted, or
// have asked to be, may be missing.
func (p Progress) Includes(earlier Progress) bool {
	return p.keeps(earlier, func(_, _ milestones) bool { return true })
}

// Covers is Includes, where every player must also have come at least as far.
func (p Progress) Covers(earlier Progress) bool {
	return p.keeps(earlier, func(then, now milestones) bool { return now.rounds >= then.rounds && now.dailyOn >= then.dailyOn })
}

func (p Progress) keeps(earlier Progress, farEnough func(then, now milestones) bool) bool {
	for community, was := range earlier {
		now := p[community]
		if was.removed || !was.founded && len(was.players) == 0 {
			continue
		}
		if now == nil {
			return false
		}
		for id, then := range was.players {
			reached, found := now.players[id]
			kept := found && farEnough(then, reached)
			if !kept && !now.forgotten[bank.ForgottenKey(community, id)] {
				return false
			}
		}
	}
	return true
}

// Size is how much some data holds.
type Size struct{ communities, players, rounds int }

// Size adds up all the communities.
func (p Progress) Size() Size {
	size := Size{communities: len(p)}
	for _, community := range p {
		size.players += len(community.players)
		for _, reached := range community.players {
			size.rounds += reached.rounds
		}
	}
	return size
}

// Exceeds reports whether a size is larger in some respect, and smaller in none.
func (s Size) Exceeds(other Size) bool {
	return s != other && s.communities >= other.communities && s.players >= other.players && s.rounds >= other.rounds
}

func (s Size) String() string {
	return fmt.Sprintf("communities: %d, players: %d, rounds: %d", s.communities, s.players, s.rounds)
}
