package main

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"croupier/adapters/terminal"
	"croupier/games/cards"
	"croupier/store/bolt"
)

func repeatableSeeds(from uint64) func() cards.Seed {
	var key [32]byte
	binary.BigEndian.PutUint64(key[:], from)
	random := rand.NewChaCha8(key)
	return func() (seed cards.Seed) {
		_, _ = random.Read(seed[:]) // It always fills the slice.
		return seed
	}
}

func (p process) playScript(ctx context.Context, script terminal.Script, path string) error {
	source := p.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	if script.Album != "" {
		if err := os.MkdirAll(script.Album, 0o755); err != nil {
			return fmt.Errorf("--pictures: %w", err)
		}
	}
	dir, err := os.MkdirTemp("", "croupier-script-")
	if err != nil {
		return failure{err}
	}
	defer os.RemoveAll(dir)
	if script.Store, err = bolt.Open(filepath.Join(dir, "script.db"), bolt.Options{Throwaway: true}); err != nil {
		return failure{err}
	}
	defer script.Store.Close()
	err = script.Run(ctx, source)
	if _, unreadable := errors.AsType[*terminal.LineError](err); unreadable {
		return fmt.Errorf("%s, %w", path, err)
	}
	return failed(err)
}
