package server

import (
	"context"

	"croupier/config"
	"croupier/store/bolt"
	"croupier/store/redis"
)

// IsRunning reports whether a serve is using the store that the settings name. It writes nothing.
func IsRunning(ctx context.Context, settings config.Config) (bool, error) {
	if settings.RedisURL == "" {
		path, err := settings.DataPath(DataFile)
		return err == nil && bolt.InUse(path), err
	}
	data, err := openRedis(settings)
	if err != nil {
		return false, err
	}
	defer data.Close()
	return data.Announced(ctx, redis.Serving)
}
