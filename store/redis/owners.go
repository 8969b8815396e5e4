package redis

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"

	goredis "github.com/redis/go-redis/v9"
)

//go:embed swap.lua
var swapSource string

var swapScript = goredis.NewScript(swapSource)

const ownersField = "owners"

// Owner is a bot's account on one platform.
type Owner struct {
	Platform string `json:"platform"`
	ID       string `json:"id"`
}

// Owners returns the accounts of the bot that the data belongs to, or none if no bot has said.
func (s *Store) Owners(ctx context.Context) ([]Owner, error) {
	_, owners, err := s.readOwners(ctx)
	return owners, err
}

func (s *Store) readOwners(ctx context.Context) (stored string, owners []Owner, err error) {
	stored, err = orZero(s.client.HGet(ctx, s.aboutKey(), ownersField).Result())
	if stored == "" {
		return "", nil, err
	}
	if err := json.Unmarshal([]byte(stored), &owners); err != nil {
		return "", nil, fmt.Errorf("%s is damaged: %w", s.aboutKey(), err)
	}
	return stored, owners, nil
}

// UpdateOwners stores what update makes of the owners, calling it again if another process changed them meanwhile.
// It writes nothing if they stay the same, or if update fails.
func (s *Store) UpdateOwners(ctx context.Context, update func([]Owner) ([]Owner, error)) error {
	for {
		before, owners, err := s.readOwners(ctx)
		if err != nil {
			return err
		}
		if owners, err = update(owners); err != nil {
			return err
		}
		after, err := json.Marshal(owners)
		if err != nil || string(after) == before {
			return err
		}
		swapped, err := swapScript.Run(ctx, s.client, []string{s.aboutKey()}, ownersField, before, after).Bool()
		if err != nil || swapped {
			return translate(err)
		}
	}
}
