#!/bin/sh
# Prints the licences of everything that is compiled into the program for one system: the fonts, Go and each module.
set -eu

notice() {
	printf '======== %s\n\n' "$1"
	cat "$2"
	echo
}

for file in bot/internal/output/picture/fonts/LICENSE-*.txt; do
	font=${file##*/LICENSE-}
	notice "The ${font%.txt} font" "$file"
done
notice "Go" "$(go env GOROOT)/LICENSE"

modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/croupier)
echo "$modules" | sort -u | while read -r module folder; do
	files=$(find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort)
	if [ -z "$files" ]; then
		echo "$module has no licence file" >&2
		exit 1
	fi
	echo "$files" | while read -r file; do notice "$module" "$file"; done
done
