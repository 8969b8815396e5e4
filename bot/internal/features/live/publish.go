package live

import (
	"cmp"
	"hash/maphash"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/features/solo"
	"croupier/bot/internal/text"
)

// publication brings the feeds of one channel up to date with whichever records a transaction has read.
type publication struct {
	channel
	tx *state.Tx
	// settings is a fingerprint, and sources go with the channel's slots.
	settings uint64
	sources  []source
	// mayHaveChanged rules out most of the records in private views, each of which would be compared for one feed alone.
	mayHaveChanged func(key string) bool
}

// source is what all the feeds that show a slot share of it.
type source struct {
	*slot
	// table and latest are the fingerprints of its records.
	table, latest uint64
	// editions has one for each language that a feed has needed.
	editions []*edition
}

// edition is a slot in one language. Its board and its results are built for the first feed that needs them.
type edition struct {
	lang    *text.Language
	board   *board
	results []result
}

func (s *source) in(lang *text.Language) *edition {
	if at := slices.IndexFunc(s.editions, func(e *edition) bool { return e.lang == lang }); at >= 0 {
		return s.editions[at]
	}
	added := &edition{lang: lang}
	s.editions = append(s.editions, added)
	return added
}

func newSource(tx *state.Tx, from *slot) source {
	return source{slot: from, table: tx.Fingerprint(from.tableKey), latest: tx.Fingerprint(from.latestKey)}
}

var settingsSeed = maphash.MakeSeed()

// fingerprintSettings leaves out the rest of the community's record, which changes often and shows in no table.
func fingerprintSettings(tx *state.Tx) uint64 {
	localesGiveWay := tx.HasChosenLanguage()
	return maphash.Bytes(settingsSeed, tx.Community().Chosen) ^ maphash.Comparable(settingsSeed, localesGiveWay) | 1
}

func publish(tx *state.Tx, channels []channel, mayHaveChanged func(key string) bool) {
	for _, c := range channels {
		p := publication{channel: c, tx: tx, settings: fingerprintSettings(tx), mayHaveChanged: mayHaveChanged}
		p.run()
	}
}

func (p *publication) run() {
	p.fetchIfAnyStartsOver()
	for _, feed := range p.feeds {
		p.followLanguage(feed)
	}
	p.fetchIfAnyStartsOver()
	p.sources = make([]source, len(p.slots))
	for at := range p.slots {
		p.sources[at] = newSource(p.tx, &p.slots[at])
	}
	for _, feed := range p.feeds {
		if !p.tx.Failed() {
			p.deliver(feed)
		}
	}
}

// fetchIfAnyStartsOver reads all that the feeds show, if one is new or the settings are. Those show in every table.
func (p *publication) fetchIfAnyStartsOver() {
	if slices.ContainsFunc(p.feeds, func(feed *Feed) bool { return feed.sent.settings != p.settings }) {
		p.tx.Fetch(p.keys()...)
	}
}

// followLanguage has a feed start over if its viewer's language has changed. Only their record or the settings change it.
func (p *publication) followLanguage(feed *Feed) {
	fingerprint := p.tx.Fingerprint(feed.walletKey)
	if feed.sent.settings == p.settings && (fingerprint == 0 || fingerprint == feed.sent.wallet) {
		return
	}
	if lang := bank.In(p.tx).LangOf(feed.player(), feed.viewer.Locale); lang != feed.sent.language {
		feed.sent = sent{language: lang}
	}
}

// delivery is what one feed is about to be given.
type delivery struct {
	changes
	feed *Feed
	sent sent
	// err ends the feed.
	err error
}

// deliver gives a feed all of its changes at once, so that no page shows a balance before the cards that explain it.
func (p *publication) deliver(feed *Feed) {
	// A feed whose delivery goes wrong is left knowing nothing, and so is sent everything the next time.
	d := delivery{feed: feed, sent: feed.sent}
	feed.sent = sent{}
	if d.sent.slots == nil {
		d.sent.slots = make([]sentSlot, len(p.slots)+1)
		d.words = PageWords(d.sent.language)
	}
	pricedBy := d.sent.means
	p.addViewer(&d)
	for at := range p.slots {
		p.addResults(&d, at, &p.sources[at])
		p.noteTable(&d, at, &p.sources[at])
	}
	p.noteView(&d)
	p.addTables(&d, pricedBy)
	// A record that could not be read would pass for an empty one.
	if p.tx.Failed() {
		return
	}
	feed.sent = d.sent
	if d.err != nil || !d.none() {
		feed.offer(d.changes, d.err)
	}
}

func (p *publication) addViewer(d *delivery) {
	newSettings := d.sent.settings != p.settings
	if newSettings {
		d.sent.settings = p.settings
		for at := range d.sent.slots {
			d.sent.slots[at].table = sentTable{}
		}
	}
	if serial := state.Part[solo.News](p.tx).Serial; d.sent.news != serial {
		d.sent.news, d.news = serial, true
	}
	fingerprint := p.tx.Fingerprint(d.feed.walletKey)
	if fingerprint == 0 || fingerprint == d.sent.wallet && !newSettings && !d.sent.means.isOutdated(p.tx.Now) {
		return
	}
	wallets, id := bank.In(p.tx), d.feed.player()
	player := wallets.Of(id)
	if d.sent.wallet == 0 || player.Balance != d.sent.means.balance || player.Outfit != d.sent.outfit {
		look := scenebuilder.LookOf(p.tx, d.sent.language, player.Outfit)
		// A title is shown only at a seat, whose scene is sent again if the language changes.
		look.Title = ""
		d.wallet = encode(&Wallet{Name: bank.DisplayName(d.feed.viewer.User), Balance: player.Balance, Look: look})
	}
	d.sent.wallet, d.sent.outfit = fingerprint, player.Outfit
	d.sent.means.purse = purseOf(p.tx, player, d.feed.hub.games)
	p.followView(d, player.View)
	if wallets.ShutOut(id) {
		d.err = chat.ErrShutOut
	}
}

func (p *publication) addResults(d *delivery, at int, from *source) {
	last := &d.sent.slots[at]
	if from.latest == 0 || from.latest == last.latest {
		return
	}
	last.latest = from.latest
	shown := from.in(d.sent.language)
	if shown.results == nil {
		shown.results = newResults(p.tx, shown.lang, from.slot, outbox.LatestAt(p.tx, from.latestKey))
	}
	for _, r := range shown.results {
		d.results = append(d.results, piece{slot: at, public: r.public, you: encode(new(r.you(d.feed.player())))})
	}
}

// noteTable gives a feed a table's board and a new part in it, if its viewer would see a difference.
func (p *publication) noteTable(d *delivery, at int, from *source) {
	last := &d.sent.slots[at].table
	p.noteBorrowed(last, from)
	if from.table == 0 || from.table == last.fingerprint {
		return
	}
	table := tables.Open(p.tx, from.place, from.name)
	before := *last
	last.fingerprint = from.table
	last.face = faceOf(table)
	last.clock = clockOf(table, d.feed.player())
	last.hosted, last.pauses = table.DealsItself(), ""
	if table.Contest != nil && !table.InView() && table.Displaces(d.feed.player()) {
		last.pauses = table.Game
	}
	// Opening a run again makes no new revision, and is how its player asks for the latest of its event.
	sameFace := before.fingerprint != 0 && last.face == before.face && !table.InView()
	if sameFace && (last.clock == before.clock || before.foresaw(last.clock)) {
		return
	}
	shown := from.in(d.sent.language)
	if shown.board == nil {
		shown.board = newBoard(p.tx, shown.lang, from.slot, table, d.feed.viewer.Private)
	}
	last.part = shown.board.part(d.feed.viewer)
	if table.Contest == nil && !table.Busy() && !table.InView() {
		last.part = last.part.shared(shown.lang)
	}
	last.ends = 0
	if last.part.Clock != nil {
		last.ends = last.part.Clock.Ends
	}
	last.unsent, last.borrowed = shown.board, shown.board.borrowed
}

// addTables prices the viewer's part of each table that has changed, and of the others if their means have.
func (p *publication) addTables(d *delivery, pricedBy means) {
	now := means{purse: d.sent.means.purse}
	for at := range d.sent.slots {
		table := &d.sent.slots[at].table
		now.paused = cmp.Or(now.paused, table.pauses)
		now.hosted = now.hosted || table.hosted
	}
	d.sent.means = now
	reprice := !now.equal(pricedBy)
	for at := range d.sent.slots {
		table := &d.sent.slots[at].table
		if table.part == nil || table.unsent == nil && !reprice {
			continue
		}
		shown := piece{slot: at, you: encode(new(table.part.priced(d.sent.language, now)))}
		if table.unsent != nil {
			shown.public, table.unsent = table.unsent.public, nil
		}
		d.tables = append(d.tables, shown)
		if !table.part.dependsOnMeans() {
			table.part = nil
		}
	}
}
