#!/bin/sh
# Fails if the importable packages break the baseline. Usage: check-api.sh APIDIFF BASELINE
set -eu
status=0
# From the top folder, apidiff would take the module's name for the file that `make build` leaves there.
report=$(cd games && "../$1" -m -incompatible "../$2" croupier 2>&1) || status=$?

# apidiff exits 0 when it finds a break, so whatever it says besides these notices is the failure.
problems=$(echo "$report" | sed '/^Ignoring internal package /d; /^go: downloading /d')
if [ "$status" -ne 0 ] || [ -n "$problems" ]; then
	printf 'The code does not keep the API in %s:\n%s\n' "$2" "$problems" >&2
	exit 1
fi
