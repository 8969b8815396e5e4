package server

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"croupier/config"
	"croupier/store/redis"
)

var (
	// ErrVolatile refuses a Redis that a crash would take back to its last snapshot, or empty.
	ErrVolatile = errors.New("this Redis has appendonly no and shows no replica, so a crash would lose play; " +
		"run `redis-cli config set appendonly yes` on each of its servers and put `appendonly yes` in redis.conf, " +
		"or turn persistence on at its provider; CROUPIER_REDIS_VOLATILE=on serves on it as it is")
	errRestoring = errors.New("a backup is being restored to this Redis; start serve when that has finished")
	errServing   = errors.New("a serve is running on this Redis, so nothing was restored; stop every `croupier serve` first")
)

// isRefusal reports whether an error must stop the server, where others may pass.
func isRefusal(err error) bool {
	return errors.Is(err, errOtherBot) || errors.Is(err, ErrVolatile) || errors.Is(err, errRestoring)
}

// checkFitToServe is for a start. A serve that runs already goes on when a failover leaves no replica.
func checkFitToServe(ctx context.Context, data *redis.Store, volatile bool) error {
	// This read comes first because it fails while Redis is loading, when INFO shows no append-only file.
	switch restoring, err := data.Announced(ctx, redis.Restoring); {
	case err != nil:
		return err
	case restoring:
		return errRestoring
	case volatile:
		return nil
	}
	masters, err := data.Durability(ctx)
	if slices.ContainsFunc(masters, redis.Durability.KeepsNothing) {
		return ErrVolatile
	}
	return err
}

// KeepServeOut fails if a serve is using Redis, and otherwise keeps any from starting until release is called.
// The embedded file's lock does both by itself.
func KeepServeOut(ctx context.Context, settings config.Config) (release func(), err error) {
	if settings.RedisURL == "" {
		return func() {}, nil
	}
	data, err := openRedis(settings)
	if err != nil {
		return nil, err
	}
	leave, err := data.Announce(ctx, redis.Restoring)
	release = func() {
		leave()
		_ = data.Close() // Nothing waits to be written.
	}
	serving := false
	if err == nil {
		serving, err = data.AwaitSign(ctx, redis.Serving)
	}
	switch {
	case err != nil:
		err = fmt.Errorf("could not tell whether a serve is running, so nothing was restored: %w", err)
	case serving:
		err = errServing
	default:
		return release, nil
	}
	release()
	return nil, UnavailableError{err}
}
