#!/usr/bin/env bash
# gobblenet-ctl against a running server.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

# Longer than a socket's path may be.
GOBBLENET_DATA_DIR=$folder/données-$(printf 'x%.0s' {1..120})
export GOBBLENET_DATA_DIR
start_server --port 19800
check test "$(stat -c %a "$GOBBLENET_DATA_DIR/admin")" = 700

start_bot Ann --room den
ann=$bot
start_bot Bob --room den
eventually status_is '.players == 2'
says 'den +Ann' gobblenet-ctl status
says 'Said "back in five"' gobblenet-ctl say back in five
refuses 'plain UTF-8' gobblenet-ctl say $'two\nlines'
refuses "Nobody here is 'Cat'" gobblenet-ctl kick Cat

says 'Kicked "Ann"' gobblenet-ctl kick ann
ends_badly "$ann" Ann 'removed|kicked'
key=$(gobblenet-ctl status --json | jq -r '.connections[0].key')
says "Banned $key" gobblenet-ctl ban "${key:0:8}"
ends_badly "$bot" Bob 'banned'

start_bot Pair --count 2
eventually status_is '.clients == 2'
says 'Warning: these players share that address' gobblenet-ctl ban 127.0.0.1
ends_badly "$bot" Pair 'banned'

kill -9 "$server"
wait "$server" || true
start_server --port 19800
refuses 'banned' gobblenet-bot --connect 127.0.0.1 --seconds 60
says "$key +Bob" gobblenet-ctl bans
says 'Unbanned 127.0.0.1' gobblenet-ctl unban 127.0.0.1
says "Unbanned $key" gobblenet-ctl unban BOB
refuses 'No ban fits' gobblenet-ctl unban Bob

gobblenet-server --port 19801 >second.log 2>&1 &
second=$!
eventually grep -q Listening second.log
refuses 'Pick one with --port' gobblenet-ctl status
says 'Nobody is banned' gobblenet-ctl bans
says 'Draining' gobblenet-ctl drain --port 19801
wait "$second" || fail 'an empty server did not stop cleanly when drained'

start_bot Dan
eventually status_is '.rooms[0].playing'
says 'Draining' gobblenet-ctl drain
refuses 'no new players' gobblenet-bot --connect 127.0.0.1 --seconds 60
check status_is '.draining and .players == 1'
says 'No longer' gobblenet-ctl drain --cancel
start_bot Eve
eventually status_is '.clients == 2'
stop_server
