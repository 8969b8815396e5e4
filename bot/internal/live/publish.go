package live

import (
	"cmp"
	"maps"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/state"
)

// publication brings the feeds of one channel up to date with whichever records a transaction has read.
type publication struct {
	tx    *state.Tx
	slots []state.Slot
	place chat.Place
	feeds []*Feed
}

// keys returns the records that the channel's feeds show.
func (p publication) keys() (keys []string) {
	for _, slot := range p.slots {
		table := state.TableKey(p.place, slot)
		keys = append(keys, table, state.LatestPrefix+table)
	}
	for _, feed := range p.feeds {
		keys = append(keys, state.PlayerKey(feed.player()))
	}
	return keys
}

// run gives each feed all of its changes at once, so that no page shows a balance before the cards that explain it.
func (p publication) run() {
	settings := p.tx.Fingerprint(state.CommunityKey)
	for _, feed := range p.feeds {
		if feed.sent.settings != settings {
			p.tx.Fetch(p.keys()...)
			break
		}
	}
	changes := make([]change, len(p.feeds))
	for at, feed := range p.feeds {
		changes[at] = change{feed: feed, sent: feed.sent.copy()}
		p.addViewer(&changes[at], settings)
	}
	for nth := range p.slots {
		p.addResults(changes, nth)
		p.addTable(changes, nth)
	}
	// A record that could not be read would pass for an empty one.
	if p.tx.Failed() {
		return
	}
	for _, c := range changes {
		c.deliver()
	}
}

// change is what one feed is about to be given.
type change struct {
	pending
	feed    *Feed
	sent    sent
	shutOut bool
}

func (s sent) copy() sent {
	s.tables, s.results = slices.Clone(s.tables), slices.Clone(s.results)
	return s
}

func (p publication) addViewer(c *change, settings uint64) {
	if c.sent.settings != settings {
		c.sent.settings = settings
		clear(c.sent.tables)
	}
	if lang := p.tx.Lang(); c.sent.language != lang.Tag {
		c.sent.language = lang.Tag
		c.words = PageWords(lang)
	}
	id := c.feed.player()
	if now := p.tx.Fingerprint(state.PlayerKey(id)); now != 0 && now != c.sent.wallet {
		player := p.tx.Wallets().Of(id)
		c.sent.wallet, c.sent.last = now, player.LastWagers
		c.wallet = &Wallet{Name: state.DisplayName(c.feed.viewer.User), Balance: player.Balance}
		c.shutOut = p.tx.Wallets().ShutOut(id)
	}
}

func (p publication) addTable(changes []change, nth int) {
	slot := p.slots[nth]
	now := p.tx.Fingerprint(state.TableKey(p.place, slot))
	var built *board
	for at := range changes {
		c := &changes[at]
		last := &c.sent.tables[nth]
		if now == 0 || now == last.fingerprint {
			continue
		}
		table, player := p.tx.Table(p.place, slot), c.feed.player()
		before := *last
		last.fingerprint, last.face, last.clock = now, faceOf(table), clockOf(table, player)
		sameFace := before.fingerprint != 0 && last.face == before.face
		if sameFace && (last.clock == before.clock || before.foresaw(last.clock)) {
			continue
		}
		if built == nil {
			built = newBoard(p.tx, table, c.feed.viewer.Private)
		}
		you := built.you(player, c.sent.last)
		last.ends = 0
		if you.Clock != nil {
			last.ends = you.Clock.Ends
		}
		if c.tables == nil {
			c.tables = map[state.Slot]Shown{}
		}
		c.tables[slot] = Shown{Public: built.public, You: you}
	}
}

func (p publication) addResults(changes []change, nth int) {
	slot := p.slots[nth]
	key := state.LatestPrefix + state.TableKey(p.place, slot)
	now := p.tx.Fingerprint(key)
	var built []result
	for at := range changes {
		c := &changes[at]
		if now == 0 || now == c.sent.results[nth] {
			continue
		}
		if built == nil {
			built = newResults(p.tx, slot, p.tx.Latest(key))
		}
		if c.results == nil {
			c.results = map[state.Slot][]Shown{}
		}
		c.sent.results[nth] = now
		for _, r := range built {
			c.results[slot] = append(c.results[slot], Shown{Public: r.public, You: r.you(c.feed.player())})
		}
	}
}

func (c change) deliver() {
	c.feed.sent = c.sent
	if c.shutOut {
		c.feed.end(chat.ErrShutOut)
		return
	}
	if c.words == nil && c.wallet == nil && len(c.tables)+len(c.results) == 0 {
		return
	}
	c.feed.offer(func(p *pending) {
		if c.words != nil {
			p.words = c.words
		}
		p.wallet = cmp.Or(c.wallet, p.wallet)
		maps.Copy(p.tables, c.tables)
		maps.Copy(p.results, c.results)
	})
}
