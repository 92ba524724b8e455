#!/usr/bin/env bash
# Usage: soak.sh BIN_DIR [CLIENTS] [SECONDS]. A crowd comes and goes over a lossy link. Afterwards no room may be left,
# and every replay must verify. It prints the server's memory and descriptors as it goes.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"
clients=${2:-500} length=${3:-1800}

report() {
    local descriptors=(/proc/"$server"/fd/*)
    echo "$SECONDS s: $(awk '/VmRSS/ {print $2}' "/proc/$server/status") KiB, ${#descriptors[@]} descriptors," \
        "$(gobblenet-ctl status --json | jq '.rooms | length') rooms"
}

export GOBBLENET_DATA_DIR=data
start_server --replay-space 1024
report
soak-clients "$clients" "$length" &
crowd=$!
for _ in {1..10}; do
    sleep $((length / 10))
    report
done
wait "$crowd" || fail "the clients found faults"

# Those who crashed last have their seats held for two minutes.
sleep 100
eventually status_is '.rooms == []'
report
stop_server
if grep -iE 'warning|error|Sanitizer' server.log; then fail "the server complained"; fi
replays=(data/replays/*)
for replay in "${replays[@]}"; do
    gobblenet-ctl replay verify "$replay" >verify.log || fail "$replay does not verify"
done
echo "${#replays[@]} replays verify."
