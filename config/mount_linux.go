package config

import (
	"path/filepath"
	"syscall"
)

// isMounted reports whether an absolute path, which need not exist yet, is on another file system than the root.
func isMounted(path string) bool {
	var root, nearest syscall.Stat_t
	if syscall.Stat("/", &root) != nil {
		return false
	}
	for syscall.Stat(path, &nearest) != nil {
		path = filepath.Dir(path)
	}
	return nearest.Dev != root.Dev
}
