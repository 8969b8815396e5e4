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

// VolumeVariable is set by the container image, to the folder of its volume.
const VolumeVariable = "CROUPIER_IMAGE_VOLUME"

// KeepDataOn makes a container's volume the data folder, unless the chosen one is mounted too. A .env that was
// written for the host names a folder which would vanish with the container.
func (c *Config) KeepDataOn(volume string) {
	if chosen, err := filepath.Abs(c.DataDir); c.DataDir == "" || err != nil || !isMounted(chosen) {
		if chosen != volume {
			c.unmountedDataDir = c.DataDir
		}
		c.DataDir = volume
	}
}

// DataOverride says why the data is not in the folder that was chosen for it, or is empty if it is.
func (c Config) DataOverride() string {
	if c.unmountedDataDir == "" || c.RedisURL != "" {
		return ""
	}
	return fmt.Sprintf("CROUPIER_DATA is ignored, since %s is not on a mounted volume and would vanish with the container; "+
		"the data is in %s", c.unmountedDataDir, c.DataDir)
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
