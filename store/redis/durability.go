package redis

import (
	"cmp"
	"context"
	"errors"
	"strings"

	goredis "github.com/redis/go-redis/v9"
)

// Answer is what a server says of itself. A managed Redis may keep any of it to itself.
type Answer int

// The answers.
const (
	Hidden Answer = iota
	No
	Yes
)

// Durability is what one Redis master says about keeping data.
type Durability struct {
	AppendOnly, Replicated Answer
	// Fsync and Eviction are the appendfsync and maxmemory-policy settings, or empty where they are not shown.
	Fsync, Eviction string
}

// KeepsNothing reports whether the master has no append-only file, and shows no replica.
func (d Durability) KeepsNothing() bool { return d.AppendOnly == No && d.Replicated != Yes }

// Unknown reports whether the master shows neither that it keeps its data nor that it does not.
func (d Durability) Unknown() bool { return d.AppendOnly == Hidden && d.Replicated != Yes }

// Durability asks every master. A managed Redis often refuses CONFIG, and an ACL often forbids INFO, so it asks both.
func (s *Store) Durability(ctx context.Context) ([]Durability, error) {
	var all []Durability
	err := s.eachMaster(ctx, func(master goredis.Cmdable) error {
		config := master.ConfigGet(ctx, "*")
		info := master.Info(ctx)
		all = append(all, durabilityIn(config.Val(), info.Val()))
		return errors.Join(unlessAnswered(config.Err()), unlessAnswered(info.Err()))
	})
	return all, translate(err)
}

// unlessAnswered drops an error that is the server's own reply.
func unlessAnswered(err error) error {
	if _, replied := errors.AsType[goredis.Error](err); replied {
		return nil
	}
	return err
}

func durabilityIn(settings map[string]string, info string) Durability {
	facts := map[string]string{}
	for line := range strings.FieldsSeq(info) {
		name, value, _ := strings.Cut(line, ":")
		facts[name] = value
	}
	d := Durability{
		AppendOnly: answerOf(cmp.Or(settings["appendonly"], facts["aof_enabled"])),
		Replicated: answerOf(facts["connected_slaves"]),
		Fsync:      settings["appendfsync"],
		Eviction:   cmp.Or(settings["maxmemory-policy"], facts["maxmemory_policy"]),
	}
	if facts["role"] == "slave" {
		// It is one of two copies already, and may be about to take over.
		d.Replicated = Yes
	}
	return d
}

// answerOf reads a setting, a flag or a count.
func answerOf(value string) Answer {
	switch value {
	case "":
		return Hidden
	case "no", "0":
		return No
	default:
		return Yes
	}
}
