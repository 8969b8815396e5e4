#!/bin/sh
# Installs redis-server for the tests, if it is missing.
set -eu
command -v redis-server >/dev/null && exit 0
if command -v apt-get >/dev/null; then
	sudo=sudo
	[ "$(id -u)" = 0 ] && sudo=
	$sudo apt-get update -qq
	$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq redis-server
elif command -v brew >/dev/null; then
	brew install redis
else
	echo "Install redis-server 7 or later, or run 'go test ./...', which skips the tests that need it." >&2
	exit 1
fi
