package redis

import (
	"context"

	goredis "github.com/redis/go-redis/v9"
)

// Durability is what one Redis master's settings say about keeping data.
type Durability struct {
	AppendOnly bool
	// Fsync and Eviction are the appendfsync and maxmemory-policy settings.
	Fsync, Eviction string
}

// Durability reads the settings of every master. It fails where CONFIG is disabled.
func (s *Store) Durability(ctx context.Context) ([]Durability, error) {
	var all []Durability
	err := s.eachMaster(ctx, func(master goredis.Cmdable) error {
		settings, err := master.ConfigGet(ctx, "*").Result()
		all = append(all, Durability{settings["appendonly"] == "yes", settings["appendfsync"], settings["maxmemory-policy"]})
		return err
	})
	return all, translate(err)
}
