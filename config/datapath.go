package config

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// DataPath returns the path of something in the data folder.
func (c Config) DataPath(name string) (string, error) {
	if c.DataDir != "" {
		return filepath.Join(c.DataDir, name), nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("set CROUPIER_DATA to a folder for the data: %w", err)
	}
	return filepath.Join(base, "croupier", name), nil
}

func userDataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); dir != "" {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
