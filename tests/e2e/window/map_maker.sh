#!/usr/bin/env bash
# --maze shows a file's fault, and plays it as soon as a mended one is saved.
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/desks.sh"

printf '%s\n' '#########' '#R..?..o#' '#.#####.#' '#.......#' '#########' >fort.txt
open_window Ann --maze fort.txt
sees Ann Maze
logs Ann 'error: .*fort.txt'
sed -i 's/?/./' fort.txt
logs Ann 'Read fort.txt'
sees Ann Maze
press Ann Escape
exits_with 0 Ann
