package server

import (
	"errors"
	"fmt"

	"croupier/config"
	"croupier/store"
	"croupier/store/bolt"
	"croupier/store/redis"
)

// DataFile is the server's file in the data folder.
const DataFile = "croupier.db"

// OpenStore opens Redis if the settings name one, and otherwise the DataFile.
func OpenStore(settings config.Config) (store.Store, error) {
	if settings.RedisURL != "" {
		return redis.Open(settings.RedisURL)
	}
	return OpenFile(settings, DataFile, "stop `croupier serve` first")
}

// OpenFile opens a store in the data folder. The advice ifLocked is given when another process has it open.
func OpenFile(settings config.Config, name, ifLocked string) (store.Store, error) {
	path, err := settings.DataPath(name)
	if err != nil {
		return nil, err
	}
	file, err := bolt.Open(path, bolt.Options{})
	if errors.Is(err, bolt.ErrLocked) {
		err = fmt.Errorf("%w; %s", err, ifLocked)
	}
	if err != nil {
		return nil, UnavailableError{err}
	}
	return file, nil
}
