// Package peers is what the processes that share a store keep there for each other: leases, spools and heartbeats.
// Each is stored as a community of its own, which no backup or audit includes.
package peers

import (
	"context"
	"strings"

	"croupier/bot/internal/engine/state"
	"croupier/store"
)

// Prefix starts the name of every community that is the processes' own.
const Prefix = "lease:"

// Own reports whether a community is the processes' own.
func Own(community string) bool { return strings.HasPrefix(community, Prefix) }

// Kinds are the processes' records.
var Kinds = []state.Kind{
	{Prefix: leaseKey, New: state.New[lease]},
	{Prefix: spoolKey, New: state.New[spool]},
	{Prefix: itemPrefix, New: state.New[item]},
}

// Records is one process's use of them. It implements chat.Peers.
type Records struct {
	Runner *state.Runner
	// ID names this process as the holder of a lease.
	ID string
}

func (r Records) change(ctx context.Context, name, key string, change func(*state.Tx)) error {
	return r.Runner.Run(ctx, state.Scope{Community: Prefix + name, Keys: []string{key}}, func(tx *state.Tx) error {
		change(tx)
		return nil
	})
}

// Probe reports whether a store answers.
func Probe(ctx context.Context, data store.Store) error {
	_, err := data.Load(ctx, Prefix+"ready", []string{leaseKey})
	return err
}
