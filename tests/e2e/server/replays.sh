#!/usr/bin/env bash
# From a Tiled map to a hosted match, and from that match to a replay that survives a crash.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"

verifies() {
    gobblenet-ctl replay verify "$1"/replays/*.replay
}

mkdir -p stopped/mazes
cp "$repository"/docs/tiled/* stopped/mazes
check json_is '.dots == 129 and (.rows | length) == .height' gobblenet-ctl maze check stopped/mazes/starter.tmx --json
start_server --data-dir stopped --maze starter
start_bot Ann
eventually verifies stopped
stop_server
says 'maze starter' verifies stopped
says 'Ann' verifies stopped
if verifies stopped | grep 'cut off'; then fail "a server that was stopped left its replay unfinished"; fi
kill "$bot" 2>/dev/null || true

gobblenet-ctl maze generate --seed 3 --width 40 >wide.txt
start_server --data-dir crashed --maze wide.txt
start_bot Bea
eventually verifies crashed
kill -9 "$server"
says 'maze wide' verifies crashed
says 'cut off' verifies crashed
