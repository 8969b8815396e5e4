#!/bin/sh
# Makes docs/pictures/live.png from the browser tests' screens. It needs Chromium, ImageMagick and a Chinese font.
set -eu
cd "$(dirname "$0")/.."
shots=$(mktemp -d)
trap 'rm -r "$shots"' EXIT

go test ./adapters/web -run 'TestBrowserSevenAt' -screenshots "$shots"
go test ./adapters/web -run 'TestBrowserOwnNiuniu' -screenshots "$shots" -language zh
convert "$shots/en-felt-split-390x720.png" "$shots/en-felt-squeeze-390x720.png" "$shots/zh-felt-tie-390x720.png" \
	-background white +smush 16 -strip -colors 255 docs/pictures/live.png
