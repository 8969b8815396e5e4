package state

import (
	"strings"

	"croupier/games"
	"croupier/store"
)

// Progress is how far each player has come, by figures that play never lowers. Its keys are communities.
type Progress map[string]*communityProgress

type communityProgress struct {
	// removed says that the bot has left, so that the community is due to be deleted.
	removed bool
	players map[games.Player]milestones
	// others holds the keys of the remaining records, among which are those that /forget leaves.
	others map[string]bool
}

type milestones struct {
	rounds  int
	dailyOn string
}

// NoteProgress adds a community, or a part of one.
func (s *Schema) NoteProgress(p Progress, dump store.Dump) error {
	if p[dump.Community] == nil {
		p[dump.Community] = &communityProgress{players: map[games.Player]milestones{}, others: map[string]bool{}}
	}
	for _, stored := range dump.Records {
		if err := p[dump.Community].note(s, stored); err != nil {
			return err
		}
	}
	return nil
}

func (c *communityProgress) note(s *Schema, stored store.Record) (err error) {
	_, name, _ := strings.Cut(stored.Key, "/")
	id := games.Player(name)
	reached := c.players[id]
	switch stored.Key {
	case CommunityKey:
		var community Community
		err = s.decode(stored.Key, stored.Value, &community)
		c.removed = community.RemovedAt != 0
	case PlayerKey(id):
		var player Player
		err = s.decode(stored.Key, stored.Value, &player)
		reached.dailyOn = player.DailyOn
		c.players[id] = reached
	case historyKey(id):
		var history History
		err = s.decode(stored.Key, stored.Value, &history)
		for _, total := range history.Totals {
			reached.rounds += total.Rounds
		}
		c.players[id] = reached
	default:
		c.others[stored.Key] = true
	}
	return err
}

// Covers reports whether every earlier community and player is still there, and has come at least as far.
// Those who were due to be deleted, or have asked to be, may be missing.
func (p Progress) Covers(earlier Progress) bool {
	for community, was := range earlier {
		now := p[community]
		if was.removed {
			continue
		}
		if now == nil {
			return false
		}
		for id, then := range was.players {
			reached, found := now.players[id]
			kept := found && reached.rounds >= then.rounds && reached.dailyOn >= then.dailyOn
			if !kept && !now.others[forgottenKey(community, id)] {
				return false
			}
		}
	}
	return true
}
