#!/usr/bin/env bash
# Scores outlast the server, and trouble with the disk does not stop play.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

scores_are() { json_is "$1" gobblenet-ctl scores list --json; }
fill_disk() { head -c 2M /dev/zero >disk/filler 2>/dev/null || true; }

# A classic game in progress is saved when the server stops. It takes a few seconds of play to have points.
play_then_stop() {
    start_bot "$1" --skill normal --as runner
    eventually status_is '.rooms[0].playing'
    sleep 6
    stop_server
}

export GOBBLENET_DATA_DIR=disk/data
mkdir disk
mount -t tmpfs -o size=1m tmpfs disk
start_server --rules retro
play_then_stop Ann

fill_disk
start_server --rules retro
check scores_are 'length == 1 and .[0].name == "Ann" and .[0].points > 0 and .[0].board == "classic/retro/1/programs"'
refuses 'only until the server restarts.*gobblenet.sqlite.*full' gobblenet-ctl ban 192.0.2.1
refuses 'gobblenet.sqlite.*full' gobblenet-ctl reload
rm disk/filler
says 'Reloaded 1 ban' gobblenet-ctl reload
fill_disk
play_then_stop Bob
says 'disk/data/gobblenet.sqlite.*full' cat server.log
says 'Lost 1 change' cat server.log

rm disk/filler
start_server
check scores_are 'map(.name) == ["Ann"]'
says 192.0.2.1 gobblenet-ctl bans
says 'No scores' gobblenet-ctl scores list tag
refuses 'No board' gobblenet-ctl scores list chess
says 'Removed' gobblenet-ctl scores remove "$(gobblenet-ctl scores list retro --json | jq '.[0].id')"
check scores_are 'length == 0'
stop_server

# A folder that has been deleted, or cannot be written, is not called healthy, and its server can still be reached.
start_server --data-dir disk/doomed
rm -r disk/doomed
check json_is .name gobblenet-ctl --data-dir disk/doomed status --json
refuses 'doomed/gobblenet.sqlite' gobblenet-ctl --data-dir disk/doomed health
stop_server

mount -o remount,bind,ro disk
start_server --http-port 9180
refuses 'gobblenet.sqlite.*readonly' gobblenet-ctl health
refuses 'storage does not work' gobblenet-ctl health 127.0.0.1
refuses 503 curl --silent --show-error --fail http://127.0.0.1:9180/healthz
check status_is '.storage_ok == false'
says 192.0.2.1 gobblenet-ctl bans
mount -o remount,bind,rw disk
says '^ok' gobblenet-ctl health
stop_server

mount -o remount,bind,ro disk
start_server --data-dir disk/new
says "$folder/disk/new.*Read-only|Read-only.*$folder/disk/new" cat server.log
joins 127.0.0.1
stop_server
