#!/usr/bin/env bash
# The example client, which knows only the protocol's pages and messages, plays on the real server.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"

(cd "$repository" && protoc --python_out="$folder" proto/*.proto)
play() { PYTHONPATH=$folder timeout 200 /usr/bin/python3 -B "$repository/proto/example/play.py" 127.0.0.1 "$@"; }

# A runner that is not steered stops at the first wall, with 70 points.
start_server
lossy-relay 250 19900 19800 20 5 10 >relay.log 2>&1 &
play --until 200 --room direct >direct.log 2>&1 &
direct=$!
says '^Scored [2-9][0-9]{2} points' play --until 200 --room lossy --port 19900
check wait "$direct"
says '^Scored [2-9][0-9]{2} points' cat direct.log
stop_server

start_server --password hunter2
refuses 'needs a password' play
stop_server
