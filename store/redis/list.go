package redis

import (
	"context"
	"slices"
	"strings"
)

// Keys reads the names of all the community's records, and none of their values.
func (s *Store) Keys(ctx context.Context, community string, prefixes ...string) ([]string, error) {
	keys, err := s.client.HKeys(ctx, s.keysOf(community).records()).Result()
	unwanted := func(key string) bool {
		return !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	}
	return slices.DeleteFunc(keys, unwanted), translate(err)
}
