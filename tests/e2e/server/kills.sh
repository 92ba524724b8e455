#!/usr/bin/env bash
# Usage: kills.sh BIN_DIR [KILLS]. Kills the server while it is saving; every score shown as saved must be there.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"

for ((round = 0; round < ${2:-2}; ++round)); do
    start_server --data-dir data
    saving-clients "r$round-" >"shown-$round" &
    clients=$!
    eventually test -s "shown-$round"
    sleep "0.$((RANDOM % 7))$((RANDOM % 10))"
    kill -9 "$server"
    wait "$server" 2>/dev/null || true
    kill "$clients" 2>/dev/null || true
    wait "$clients" || true
done

start_server --data-dir data
stop_server
says '^ok$' sqlite3 data/gobblenet.sqlite 'PRAGMA integrity_check'
sort shown-* >shown
sqlite3 data/gobblenet.sqlite 'SELECT name FROM scores' | sort >stored
[[ -z $(comm -23 shown stored) ]] || fail "scores were lost: $(comm -23 shown stored)"
echo "$round kills; $(wc -l <shown) scores were shown as saved, and $(wc -l <stored) are stored."
