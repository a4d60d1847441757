#!/usr/bin/env bash
# Plays the same match in every built-in game, and prints one line for each.
# Usage: scripts/gauntlet.sh FIRST SECOND [further arguments of `oddchess match`]
set -euo pipefail
oddchess=${ODDCHESS:-"$(dirname "$0")/../target/release/oddchess"}

"$oddchess" variants --json | grep -o '"name": *"[^"]*"' | cut -d'"' -f4 | while read -r game; do
    result=$("$oddchess" match "$game" "$@" 2> >(grep -v '^Game ' >&2))
    printf '%-20s %s\n' "$game" "$(sed -n '1s/.*: //p; 2s/[^:]*: //p' <<<"$result" | paste -sd' ')"
done
