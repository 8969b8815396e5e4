package live

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"croupier/bot/internal/engine/state"
)

// changes are the pieces of an Update, each encoded already. A feed's reader only joins them, so it needs no deep
// stack, and never touches a record outside the community's turn.
type changes struct {
	words, wallet json.RawMessage
	news          bool
	// results and tables are in the order of the slots.
	results, tables []piece
}

// piece is a Shown.
type piece struct {
	// slot is an index among the hub's, or the one after them for a private view.
	slot        int
	public, you json.RawMessage
}

func (c *changes) none() bool {
	return c.words == nil && c.wallet == nil && !c.news && len(c.results)+len(c.tables) == 0
}

// add lets newer changes take the place of any to the same things.
func (c *changes) add(newer changes) {
	if c.none() {
		*c = newer
		return
	}
	c.news = c.news || newer.news
	if newer.words != nil {
		c.words = newer.words
	}
	if newer.wallet != nil {
		c.wallet = newer.wallet
	}
	for at, table := range newer.tables {
		if older := slices.IndexFunc(c.tables, table.sameSlot); older >= 0 && table.public == nil {
			newer.tables[at].public = c.tables[older].public
		}
	}
	c.results = replaceBySlot(c.results, newer.results)
	c.tables = replaceBySlot(c.tables, newer.tables)
}

func (p piece) sameSlot(other piece) bool { return p.slot == other.slot }

func replaceBySlot(older, newer []piece) []piece {
	all := slices.DeleteFunc(older, func(old piece) bool { return slices.ContainsFunc(newer, old.sameSlot) })
	all = append(all, newer...)
	slices.SortStableFunc(all, func(a, b piece) int { return cmp.Compare(a.slot, b.slot) })
	return all
}

// appendUpdate writes the JSON of an Update. An encoder would check every byte of the pieces again, for each viewer.
func (c *changes) appendUpdate(line []byte, now state.Instant) []byte {
	line = strconv.AppendInt(append(line, `{"now":`...), int64(now), 10)
	line = appendMember(line, `,"words":`, c.words)
	line = appendMember(line, `,"wallet":`, c.wallet)
	if c.news {
		line = append(line, `,"news":true`...)
	}
	line = appendPieces(line, `,"results":[`, c.results)
	line = appendPieces(line, `,"tables":[`, c.tables)
	return append(line, '}')
}

func appendMember(line []byte, opening string, value json.RawMessage) []byte {
	if value == nil {
		return line
	}
	return append(append(line, opening...), value...)
}

var null = json.RawMessage("null")

func appendPieces(line []byte, opening string, pieces []piece) []byte {
	if len(pieces) == 0 {
		return line
	}
	for _, p := range pieces {
		if p.public == nil {
			p.public = null
		}
		line = append(line, opening...)
		line = appendMember(line, `{"public":`, p.public)
		line = appendMember(line, `,"you":`, p.you)
		opening = "},"
	}
	return append(line, "}]"...)
}

func encode[T Board | Result | You | Wallet](value *T) json.RawMessage {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only a bug can put something in a scene that JSON cannot hold.
	}
	return encoded
}
