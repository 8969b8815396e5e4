package live

import (
	"reflect"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/games"
)

// idleParts has the latest part of each sort at a table where nobody is playing. Most tables are such, and their
// viewers' parts are all alike, in any community. lru.New fails only on a size below 1.
var idleParts, _ = lru.New[partSort, *part](256)

// partSort tells apart the parts that commonly differ.
type partSort struct {
	game        game.ID
	lang        *text.Language
	least, most games.Chips
	dealsAtOnce bool
}

// shared returns a part to keep in place of this one, which others may be keeping too. A part is never changed.
func (p *part) shared(lang *text.Language) *part {
	sort := partSort{game: p.game, lang: lang, least: p.terms.Least, most: p.terms.Most, dealsAtOnce: p.dealsAtOnce}
	if known, found := idleParts.Get(sort); found && reflect.DeepEqual(known, p) {
		return known
	}
	idleParts.Add(sort, p)
	return p
}
