#!/usr/bin/env bash
# Usage: soak.sh BIN_DIR [CLIENTS] [SECONDS]. A crowd comes and goes while the server is reloaded and backed up.
# Afterwards no room may be in use, no descriptor left over and no score lost, and every replay must verify. It prints
# the server's memory and descriptors as it goes.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"
clients=${2:-500} length=${3:-1800}

descriptors() { find "/proc/$server/fd" -mindepth 1 | wc -l; }
descriptors_are() { (($(descriptors) == $1)); }

report() {
    echo "$SECONDS s: $(awk '/VmRSS/ {print $2}' "/proc/$server/status") KiB, $(descriptors) descriptors," \
        "$(gobblenet-ctl status --json | jq -r '"\(.clients) clients, \(.rooms | map(select(.playing)) | length) matches"')"
}

# configure ROUND: every fifth of the crowd's rooms is a standing one, with other settings in each round.
configure() {
    local modes=(classic tag royale) room
    echo "motd = 'Round $1'"
    for ((room = 0; room * 10 < clients; room += 5)); do
        printf '%s\n' '[[rooms]]' "name = 'soak $room'" "mode = '${modes[(room + $1) % 3]}'" "cup = $((room % 2 * 3))"
    done
} >data/server.toml

export GOBBLENET_DATA_DIR=data
mkdir data
configure 0
start_server --replay-space 1024
descriptors_at_rest=$(($(descriptors) + 1)) # The first recording opens a lock that stays.
report
soak-clients "$clients" "$length" >shown &
crowd=$!
for round in {1..10}; do
    sleep $((length / 10))
    report
    configure "$round"
    says 'Changed: motd, rooms' gobblenet-ctl reload
    says 'Backed up' gobblenet-ctl backup soak.backup
    says Restored gobblenet-ctl --data-dir "restored-$round" restore soak.backup
done
wait "$crowd" || fail "the clients found faults"

# Those who crashed last have their seats held for two minutes.
sleep 100
eventually status_is '.clients == 0 and all(.rooms[]; .players == 0 and (.playing | not))'
eventually descriptors_are "$descriptors_at_rest"
report
stop_server
if grep -iE 'warning|error|Sanitizer' server.log; then fail "the server complained"; fi
sqlite3 data/gobblenet.sqlite 'SELECT key, points FROM scores' | sort -u >stored
lost=$(sort -u shown | comm -23 - stored)
[[ -z $lost ]] || fail "scores were lost: $lost"
[[ -s shown ]] || fail "no match ended with a score; give it more time"
echo "All $(wc -l <shown) scores that were shown as saved are stored."
replays=(data/replays/*)
for replay in "${replays[@]}"; do
    gobblenet-ctl replay verify "$replay" >verify.log || fail "$replay does not verify"
done
echo "${#replays[@]} replays verify."
