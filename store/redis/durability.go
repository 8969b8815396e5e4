package redis

import (
	"context"

	goredis "github.com/redis/go-redis/v9"
)

// Durability is what one Redis master's settings say about keeping data.
type Durability struct {
	AppendOnly bool
	// Fsync and Eviction are the appendfsync and maxmemory-policy settings, or empty where they are not shown.
	Fsync, Eviction string
	// AppendOnlyHidden says that AppendOnly is unknown. A managed Redis may show only some of its settings.
	AppendOnlyHidden bool
}

// Durability reads the settings of every master. It fails where CONFIG is disabled.
func (s *Store) Durability(ctx context.Context) ([]Durability, error) {
	var all []Durability
	err := s.eachMaster(ctx, func(master goredis.Cmdable) error {
		settings, err := master.ConfigGet(ctx, "*").Result()
		all = append(all, Durability{
			AppendOnly:       settings["appendonly"] == "yes",
			AppendOnlyHidden: settings["appendonly"] == "",
			Fsync:            settings["appendfsync"],
			Eviction:         settings["maxmemory-policy"],
		})
		return err
	})
	return all, translate(err)
}
