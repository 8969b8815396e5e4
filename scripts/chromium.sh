#!/bin/sh
# "check" says so if there is no browser for the live page's tests, and "install" installs Debian's
# headless one, which draws no window of its own and so is quicker.
set -eu
for browser in "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome; do
	command -v "$browser" >/dev/null && exit 0
done
if [ "$1" = install ] && command -v apt-get >/dev/null; then
	sudo=sudo
	[ "$(id -u)" = 0 ] && sudo=
	$sudo apt-get update -qq
	$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core
	exit 0
fi
echo "SKIP: the live page's tests (TestBrowser*) need Chromium. Install it, or set CHROMIUM to its path." >&2
[ -z "${CI:-}" ]
