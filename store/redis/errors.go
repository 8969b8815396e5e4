package redis

import (
	"errors"
	"fmt"
	"slices"

	goredis "github.com/redis/go-redis/v9"

	"croupier/store"
)

// movingReplies are the first words of the replies about a slot on the move.
var movingReplies = []string{"TRYAGAIN", "ASK ", "MOVED "}

// refusingReplies are those of a server that is up but will not write. The last two are NOPERM as a script
// meets it, in Redis 7.0 and in later releases.
var refusingReplies = []string{
	"OOM ", "READONLY ", "NOREPLICAS ", "MISCONF ", "NOPERM ",
	"The user executing the script", "ACL failure in script",
}

// translate treats a slot on the move as a conflict, since both call for trying again.
func translate(err error) error {
	starts := func(prefix string) bool { return goredis.HasErrorPrefix(err, prefix) }
	switch {
	case err == nil:
		return nil
	case slices.ContainsFunc(movingReplies, starts):
		return fmt.Errorf("%w: %w", store.ErrConflict, err)
	case slices.ContainsFunc(refusingReplies, starts):
		return fmt.Errorf("%w: %w", store.ErrRefused, err)
	default:
		return fmt.Errorf("redis: %w", err)
	}
}

// orZero returns what a read found, or the zero value if there was nothing.
func orZero[T any](value T, err error) (T, error) {
	if errors.Is(err, goredis.Nil) {
		return value, nil
	}
	return value, translate(err)
}
