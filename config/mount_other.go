//go:build !linux

package config

// isMounted matters only in the container image, which is Linux.
func isMounted(string) bool { return true }
