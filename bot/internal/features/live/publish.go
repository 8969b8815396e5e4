package live

import (
	"cmp"
	"maps"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/text"
)

// publication brings the feeds of one channel up to date with whichever records a transaction has read.
type publication struct {
	tx    *state.Tx
	slots []tables.Slot
	place chat.Place
	feeds []*Feed
}

func publish(tx *state.Tx, all []publication) {
	for _, p := range all {
		p.tx = tx
		p.run()
	}
}

// keys returns the records that the channel's feeds show.
func (p publication) keys() (keys []string) {
	for _, slot := range p.slots {
		table := tables.Key(p.place, slot)
		keys = append(keys, table, outbox.LatestPrefix+table)
	}
	for _, feed := range p.feeds {
		keys = append(keys, bank.PlayerKey(feed.player()))
	}
	return keys
}

// run gives each feed all of its changes at once, so that no page shows a balance before the cards that explain it.
func (p publication) run() {
	settings := p.tx.Fingerprint(state.CommunityKey)
	// The settings show in every table, so a change to them has all the tables sent again.
	if slices.ContainsFunc(p.feeds, func(feed *Feed) bool { return feed.sent.settings != settings }) {
		p.tx.Fetch(p.keys()...)
	}
	deliveries := make([]delivery, len(p.feeds))
	for at, feed := range p.feeds {
		deliveries[at] = delivery{feed: feed, sent: feed.sent.clone()}
		p.addViewer(&deliveries[at], settings)
	}
	for index := range p.slots {
		p.addResults(deliveries, index)
		p.addTable(deliveries, index)
	}
	// A record that could not be read would pass for an empty one.
	if p.tx.Failed() {
		return
	}
	for _, d := range deliveries {
		d.price(p.tx.Lang())
		d.deliver()
	}
}

// delivery is what one feed is about to be given.
type delivery struct {
	pending
	feed *Feed
	// sent takes the place of the feed's own once the delivery is made.
	sent    sent
	shutOut bool
}

func (p publication) addViewer(d *delivery, settings uint64) {
	if d.sent.settings != settings {
		d.sent.settings = settings
		clear(d.sent.tables)
	}
	if lang := p.tx.Lang(); d.sent.language != lang.Tag {
		d.sent.language = lang.Tag
		d.words = PageWords(lang)
	}
	id := d.feed.player()
	if fingerprint := p.tx.Fingerprint(bank.PlayerKey(id)); fingerprint != 0 && fingerprint != d.sent.wallet {
		player := bank.In(p.tx).Of(id)
		d.sent.wallet = fingerprint
		d.sent.means.purse = purseOf(player)
		d.wallet = &Wallet{Name: bank.DisplayName(d.feed.viewer.User), Balance: player.Balance}
		d.shutOut = bank.In(p.tx).ShutOut(id)
	}
}

// addTable adds a table for each feed whose viewer would see a difference. Its scene is built at most once.
func (p publication) addTable(deliveries []delivery, index int) {
	slot := p.slots[index]
	fingerprint := p.tx.Fingerprint(tables.Key(p.place, slot))
	var built *board
	for at := range deliveries {
		d := &deliveries[at]
		last := &d.sent.tables[index]
		if fingerprint == 0 || fingerprint == last.fingerprint {
			continue
		}
		table, player := tables.Open(p.tx, p.place, slot), d.feed.player()
		before := *last
		last.fingerprint = fingerprint
		last.face = faceOf(table)
		last.clock = clockOf(table, player)
		last.hosted, last.pauses = table.DealsItself(), ""
		if table.Pauses() {
			last.pauses = table.Game
		}
		sameFace := before.fingerprint != 0 && last.face == before.face
		if sameFace && (last.clock == before.clock || before.foresaw(last.clock)) {
			continue
		}
		if built == nil {
			built = newBoard(p.tx, table, d.feed.viewer.Private)
		}
		last.part = built.part(d.feed.viewer)
		last.ends = 0
		if last.part.Clock != nil {
			last.ends = last.part.Clock.Ends
		}
		d.setTable(slot, Shown{Public: built.public})
	}
}

func (d *delivery) setTable(slot tables.Slot, shown Shown) {
	if d.tables == nil {
		d.tables = map[tables.Slot]Shown{}
	}
	d.tables[slot] = shown
}

// price adds the viewer's own part to each table that has changed, and to all of them if their means have.
func (d *delivery) price(lang *text.Language) {
	now := means{purse: d.sent.means.purse}
	for _, table := range d.sent.tables {
		now.paused = cmp.Or(now.paused, table.pauses)
		now.hosted = now.hosted || table.hosted
	}
	d.sent.means = now
	for _, table := range d.sent.tables {
		if table.part == nil {
			continue
		}
		shown, changed := d.tables[table.part.Slot]
		if changed || table.part.dependsOnMeans() && !now.equal(d.feed.sent.means) {
			shown.You = table.part.priced(lang, now)
			d.setTable(table.part.Slot, shown)
		}
	}
}

func (p publication) addResults(deliveries []delivery, index int) {
	slot := p.slots[index]
	key := outbox.LatestPrefix + tables.Key(p.place, slot)
	fingerprint := p.tx.Fingerprint(key)
	var built []result
	for at := range deliveries {
		d := &deliveries[at]
		if fingerprint == 0 || fingerprint == d.sent.results[index] {
			continue
		}
		if built == nil {
			built = newResults(p.tx, slot, outbox.LatestAt(p.tx, key))
		}
		if d.results == nil {
			d.results = map[tables.Slot][]Shown{}
		}
		d.sent.results[index] = fingerprint
		for _, r := range built {
			d.results[slot] = append(d.results[slot], Shown{Public: r.public, You: r.you(d.feed.player())})
		}
	}
}

func (d delivery) deliver() {
	d.feed.sent = d.sent
	if d.shutOut {
		d.feed.end(chat.ErrShutOut)
		return
	}
	if d.words == nil && d.wallet == nil && len(d.tables)+len(d.results) == 0 {
		return
	}
	d.feed.offer(func(p *pending) {
		if d.words != nil {
			p.words = d.words
		}
		p.wallet = cmp.Or(d.wallet, p.wallet)
		for slot, shown := range d.tables {
			if shown.Public == nil {
				shown.Public = p.tables[slot].Public
			}
			p.tables[slot] = shown
		}
		maps.Copy(p.results, d.results)
	})
}
