package ops

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/process/peers"
	"croupier/games"
	"croupier/store"
)

// ErrSeated means that a person is at a table, whose round has to end before they can be deleted.
var ErrSeated = errors.New("the person is at a table; try again when the round or tournament is over")

// DeleteCommunity removes all that is stored of a community, such as "discord:123", and reports whether there was any.
// A group that has changed its id may be named by either.
func (d *Data) DeleteCommunity(ctx context.Context, id string) (found bool, err error) {
	if peers.Own(id) {
		return false, nil
	}
	place := chat.Place{Community: id}
	var ids []string
	err = d.communities.Change(ctx, &place, func(tx *state.Tx) {
		found = tx.Has(state.CommunityKey)
		ids = []string{tx.ID, id}
		if address := tx.Community().Address; address != "" {
			// The new id is dropped first. Only the community's own record names it, so a deletion that is cut short
			// can still find it.
			ids = slices.Insert(ids, 0, place.Platform()+":"+address)
		}
	})
	if err != nil {
		return false, err
	}
	for _, community := range slices.Compact(ids) {
		if err := d.communities.Drop(ctx, community); err != nil {
			return false, err
		}
		if found {
			d.noteDeleted(ctx, subjectOf(community, ""))
		}
	}
	return found, nil
}

// DeletePerson removes a person, such as "telegram:123", from every community of their platform, and deletes their
// private chat. It returns how many communities knew them. One where they are seated is skipped, with an error.
func (d *Data) DeletePerson(ctx context.Context, id string) (communities int, err error) {
	platform, user, _ := strings.Cut(id, ":")
	player := games.Player(user)
	known, err := d.communitiesOf(ctx, platform, player)
	if err != nil {
		return 0, err
	}
	var failures []error
	for _, community := range known {
		if community.private {
			_, err = d.DeleteCommunity(ctx, community.id)
		} else if err = d.erase(ctx, community.id, player); err == nil {
			d.noteDeleted(ctx, subjectOf(community.id, player))
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", community.id, err))
		}
	}
	return len(known) - len(failures), errors.Join(failures...)
}

// isPrivateChat relies on the adapters' naming a private chat for its person, as "telegram:123" or "discord:dm123".
// A server's id given by mistake fits the name too, but a server has other players.
func isPrivateChat(dump store.Dump, player games.Player) bool {
	isAnother := func(r store.Record) bool {
		return strings.HasPrefix(r.Key, bank.PlayerKey("")) && r.Key != bank.PlayerKey(player)
	}
	_, name, _ := strings.Cut(dump.Community, ":")
	return strings.TrimPrefix(name, "dm") == string(player) && !slices.ContainsFunc(dump.Records, isAnother)
}

// acquaintance is a community that knows a person.
type acquaintance struct {
	id      string
	private bool
}

func (d *Data) communitiesOf(ctx context.Context, platform string, player games.Player) (known []acquaintance, err error) {
	err = d.communities.Walk(ctx, func(dump store.Dump) error {
		if (chat.Place{Community: dump.Community}).Platform() != platform {
			return nil
		}
		keys := bank.UserKeys(dump.Community, chat.User{ID: string(player)})
		hasRecord := slices.ContainsFunc(dump.Records, func(r store.Record) bool {
			return slices.Contains(keys, r.Key) || bank.Mentions(r, dump.Community, player)
		})
		if private := isPrivateChat(dump, player); hasRecord || private {
			known = append(known, acquaintance{id: dump.Community, private: private})
		}
		return nil
	})
	return known, err
}

func (d *Data) erase(ctx context.Context, community string, player games.Player) error {
	scope := state.Scope{Community: community, Keys: d.communities.Schema.PlayerKeys(player)}
	return d.communities.Run(ctx, scope, func(tx *state.Tx) error {
		wallets := bank.In(tx)
		if dealer.AtSharedTable(tx, player) {
			return ErrSeated
		}
		wallets.Forget(player)
		wallets.Erase(player)
		return nil
	})
}
