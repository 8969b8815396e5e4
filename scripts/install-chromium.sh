#!/bin/sh
# Installs a browser for the live page's tests, if there is none. Chromium's headless shell draws no window of its own, and so is quicker.
set -eu
for browser in "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome; do
	command -v "$browser" >/dev/null && exit 0
done
if command -v apt-get >/dev/null; then
	sudo=sudo
	[ "$(id -u)" = 0 ] && sudo=
	$sudo apt-get update -qq
	# Ubuntu has no package of the headless shell.
	for package in chromium-headless-shell chromium-browser; do
		$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$package" fonts-dejavu-core && exit 0
	done
fi
echo "SKIP: the live page's tests (TestBrowser*) need Chromium. Install it, or set CHROMIUM to its path." >&2
[ -z "${CI:-}" ]
