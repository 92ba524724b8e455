#!/usr/bin/env bash
# The TCP port: a WebSocket passes the same gates as UDP, and UDP does without it.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"

status_of() { curl --silent --output /dev/null --write-out '%{http_code}' --max-time 60 "$@"; }
visit() { gobblenet-bot --websocket --seconds 60 --connect "$@"; }
ip address add 10.3.0.1/32 dev lo
ip address add 203.0.113.1/32 dev lo

start_server --password hunter2 --private-only --max-clients 2 --http-port 9180
eventually grep -E 'Play in a browser at http://|\./run web' server.log
says 404 status_of http://10.3.0.1:19800/metrics
says 403 status_of http://10.3.0.1:19800/ --header 'Host: rebound.example:19800'
says 403 status_of http://10.3.0.1:19800/play --header 'Origin: http://elsewhere.example'
refuses 'Wrong password' visit 10.3.0.1 --password wrong
refuses 'only to its own network' visit 203.0.113.1 --password hunter2

start_bot Desk --room den --password hunter2
gobblenet-bot --connect 10.3.0.1 --websocket --name Phone --room den --password hunter2 --seconds 250 >Phone.log 2>&1 &
phone=$!
eventually status_is '.clients == 2'
refuses 'full' visit 10.3.0.1 --password hunter2
says '^gobblenet_websockets [12]$' curl --silent http://127.0.0.1:9180/metrics
says 'Banned 10.3.0.1' gobblenet-ctl ban Phone --address
ends_badly "$phone" Phone banned
refuses banned visit 10.3.0.1 --password hunter2
stop_server

start_server --web off
refuses 'connect' curl --silent --show-error http://127.0.0.1:19800/
refuses 'web is on' visit 127.0.0.1
stop_server

socat TCP6-LISTEN:19800,reuseaddr,fork /dev/null &
eventually socat /dev/null TCP:127.0.0.1:19800
start_server
eventually grep 'TCP port 19800 is in use' server.log
start_bot Desk
eventually status_is '.clients == 1'
stop_server
