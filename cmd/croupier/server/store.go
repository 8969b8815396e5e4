package server

import (
	"context"
	"errors"
	"fmt"
	"os"

	"croupier/config"
	"croupier/store"
	"croupier/store/bolt"
	"croupier/store/redis"
)

// DataFile is the server's file in the data folder.
const DataFile = "croupier.db"

// Store is a store that can show that it takes writes.
type Store interface {
	store.Store
	// Probe makes a commit that leaves nothing behind.
	Probe(ctx context.Context) error
}

// OpenStore opens Redis if the settings name one, and otherwise the DataFile.
func OpenStore(settings config.Config) (Store, error) {
	if settings.RedisURL != "" {
		return openRedis(settings)
	}
	data, err := OpenFile(settings, DataFile, "stop `croupier serve` first")
	if errors.Is(err, bolt.ErrDamaged) {
		return nil, fmt.Errorf("%w; `croupier restore --force FILE` loads a backup, and keeps the damaged file beside it", err)
	}
	return data, err
}

func openRedis(settings config.Config) (*redis.Store, error) {
	return redis.Open(settings.RedisURL, redis.Options{Prefix: settings.RedisPrefix})
}

// OpenFile opens a store in the data folder. The advice ifLocked is given when another process has it open.
func OpenFile(settings config.Config, name, ifLocked string) (Store, error) {
	path, err := settings.DataPath(name)
	if err != nil {
		return nil, err
	}
	file, err := openUnlessEmpty(path)
	if errors.Is(err, bolt.ErrLocked) {
		err = fmt.Errorf("%w; %s", err, ifLocked)
	}
	if errors.Is(err, bolt.ErrDamaged) {
		err = fmt.Errorf("%w; put back a whole copy, or move it away to start afresh", err)
	}
	if err != nil {
		return nil, UnavailableError{err}
	}
	return file, nil
}

// openUnlessEmpty refuses a file that was cut off to nothing, which would pass for a new one and reset every wallet.
func openUnlessEmpty(path string) (*bolt.Store, error) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return nil, fmt.Errorf("%s: %w: it is cut off at 0 bytes", path, bolt.ErrDamaged)
	}
	return bolt.Open(path, bolt.Options{})
}
