package telegram

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

const (
	memberTimeout = 3 * time.Second
	// trustAnswer is long enough to make a flood of checks cheap, and too short for a demoted admin to use.
	trustAnswer = time.Second
	// trustFailure has a queue of checks fail at once, where each would otherwise wait for its own timeout.
	trustFailure = 5 * time.Second
)

// roster is what is known of one group. Its lock is held during a call, so that there is only one at a time.
type roster struct {
	mu sync.Mutex
	// at is when the last answer or failure came.
	at     time.Time
	admins []int64
	// only is the one user whom the answer covers, when the whole list could not be had.
	only    int64
	failure error
}

// adminCheck returns a request's IsAdmin, which answers from a brief memory of each group. Everyone is the admin of
// their own private chat.
func (s *session) adminCheck(in room, userID int64) func(context.Context) (bool, error) {
	return func(ctx context.Context) (bool, error) {
		if in.private() {
			return true, nil
		}
		r := &roster{}
		if known, found, _ := s.rosters.PeekOrAdd(in.ID, r); found {
			r = known
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		if !r.covers(userID, s.options.Now()) {
			s.refreshRoster(ctx, r, in.ID, userID)
		}
		return slices.Contains(r.admins, userID), r.failure
	}
}

func (r *roster) covers(userID int64, now time.Time) bool {
	age := now.Sub(r.at)
	if r.failure != nil {
		return age < trustFailure
	}
	return age < trustAnswer && (r.only == 0 || r.only == userID)
}

// refreshRoster asks for the list first, since only a bot that is an admin is promised an answer about one member.
func (a *Adapter) refreshRoster(ctx context.Context, r *roster, chatID, userID int64) {
	r.admins = nil
	r.only = 0
	r.failure = nil
	members, listErr := a.getChatAdministrators(ctx, chatID)
	if listErr != nil {
		r.only = userID
		if one, err := a.getChatMember(ctx, chatID, formatID(userID)); err == nil {
			members = []member{one}
		} else {
			members = nil
			r.failure = errors.Join(listErr, err)
		}
	}
	for _, m := range members {
		if m.admin() {
			r.admins = append(r.admins, m.User.ID)
		}
	}
	r.at = a.options.Now()
}

func (a *Adapter) getChatAdministrators(ctx context.Context, chatID int64) ([]member, error) {
	ctx, cancel := context.WithTimeout(ctx, memberTimeout)
	defer cancel()
	return call[[]member](ctx, a, "getChatAdministrators", tgbotapi.Params{"chat_id": formatID(chatID)})
}

func (a *Adapter) getChatMember(ctx context.Context, chatID int64, userID string) (member, error) {
	ctx, cancel := context.WithTimeout(ctx, memberTimeout)
	defer cancel()
	return call[member](ctx, a, "getChatMember", tgbotapi.Params{"chat_id": formatID(chatID), "user_id": userID})
}
