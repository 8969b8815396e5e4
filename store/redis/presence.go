package redis

import (
	"context"
	"crypto/rand"
	_ "embed"
	"sync"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"croupier/internal/retry"
)

// Role is something that a process does to the data, and that others must know of.
type Role string

// The roles.
const (
	Serving   Role = "serving"
	Restoring Role = "restoring"
)

const (
	// A process gives a sign of life every signEvery, and is taken for dead after signLasts without one.
	signEvery = time.Second
	signLasts = 3 * time.Second
)

//go:embed sign.lua
var signSource string

var signScript = goredis.NewScript(signSource)

func (s *Store) signKey(role Role) string { return string(s.partition(0)) + string(role) }

// Announce gives signs of life until leave is called. The error is that of the first, and does not stop the rest.
func (s *Store) Announce(ctx context.Context, role Role) (leave func(), err error) {
	sign := func(ctx context.Context) error {
		return translate(signScript.Run(ctx, s.client, []string{s.signKey(role)}, rand.Text(), signLasts.Milliseconds()).Err())
	}
	err = sign(ctx)
	lasting, stop := context.WithCancel(context.WithoutCancel(ctx))
	var signing sync.WaitGroup
	signing.Go(func() {
		// Each call is short, since leaving waits for it.
		briefly := func(call func(context.Context) error) {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), signEvery)
			defer cancel()
			_ = call(ctx) // The next sign tries again, and the last one expires by itself.
		}
		for retry.Sleep(lasting, signEvery) {
			briefly(sign)
		}
		briefly(func(ctx context.Context) error { return s.client.Unlink(ctx, s.signKey(role)).Err() })
	})
	return func() {
		stop()
		signing.Wait()
	}, err
}

// Announced reports at once whether a process in a role has lately given a sign of life.
func (s *Store) Announced(ctx context.Context, role Role) (bool, error) {
	sign, err := s.lastSign(ctx, role)
	return sign != "", err
}

// AwaitSign reports whether a process in a role gives a new sign of life within a few seconds. Unlike Announced it
// is right just after a process has been killed, and just after Redis has been emptied.
func (s *Store) AwaitSign(ctx context.Context, role Role) (bool, error) {
	const lookEvery = 100 * time.Millisecond
	first, err := s.lastSign(ctx, role)
	if err != nil {
		return false, err
	}
	for range signLasts / lookEvery {
		if !retry.Sleep(ctx, lookEvery) {
			return false, ctx.Err()
		}
		if sign, err := s.lastSign(ctx, role); err != nil || sign != "" && sign != first {
			return err == nil, err
		}
	}
	return false, nil
}

func (s *Store) lastSign(ctx context.Context, role Role) (string, error) {
	return orZero(s.client.Get(ctx, s.signKey(role)).Result())
}
