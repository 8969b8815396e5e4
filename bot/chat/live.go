package chat

import (
	"context"
	"errors"
	"time"
)

// Viewer is one person at one channel's live page. Its fields are as in a Request.
type Viewer struct {
	Place   Place
	Parent  string
	User    User
	Private bool
	Locale  string
}

// Door is the way from a chat to its live page.
type Door interface {
	// Public returns the address that any member may be shown, or "" if each needs a Personal one. Open is false
	// where the place's platform has no way in.
	Public(Place) (address string, open bool)
	// Personal returns an address that lets one person in, once and soon.
	Personal(Viewer) string
}

// Admission is a viewer at the door.
type Admission struct {
	Viewer
	// Issued, if set, is when their personal address was made. Neither it nor an earlier one will work again.
	Issued time.Time
	// ChoseName says that nobody vouches for the viewer's name, so it must differ from everyone else's.
	ChoseName bool
	// Unconfirmed says that the platform would not tell whether the viewer is a member, so their wallet must show it.
	Unconfirmed bool
}

// Sighting says that a revision of a table is before a viewer's eyes.
type Sighting struct {
	Viewer
	Revision int
}

var (
	// ErrShutOut means that the viewer is banned from the community, or has left it.
	ErrShutOut = errors.New("chat: shut out")
	// ErrUnconfirmed means that nothing shows whether the viewer is a member of the community.
	ErrUnconfirmed = errors.New("chat: membership is unconfirmed")
	// ErrLinkUsed refuses a personal address that has been used.
	ErrLinkUsed = errors.New("chat: the link has been used")
	// ErrNameTaken refuses a chosen name that is another player's.
	ErrNameTaken = errors.New("chat: the name is taken")
)

// LiveHandler is the bot, as the live page's adapter sees it. The adapter vouches for who each viewer is.
type LiveHandler interface {
	// Handle takes the page's presses, as requests that are Live.
	Handle(context.Context, Request)
	// Admit gives a viewer a wallet, or refuses them.
	Admit(context.Context, Admission) error
	// Watch returns a feed that starts with everything that the viewer may see.
	Watch(context.Context, Viewer) (Feed, error)
	// Seen starts the clocks of some viewers of one table, who must all be in one place. It returns an error for each.
	Seen(ctx context.Context, table string, sightings []Sighting) []error
	// PageWords returns the page's own words as JSON, in the language nearest to a locale.
	PageWords(locale string) []byte
}

// Feed is the changes to what one viewer may see. A newer change replaces an older one that has not been taken,
// so a slow reader costs no more than a quick one.
type Feed interface {
	// OnChange has a function called after each later change. It must return at once, and not use the feed.
	OnChange(func())
	// Take appends one line of JSON, with no line end, or nothing if there has been no change. After an error, which
	// may be ErrShutOut, there is no more.
	Take(to []byte) ([]byte, error)
	// Close ends the feed. It must be called, even after an error.
	Close()
}
