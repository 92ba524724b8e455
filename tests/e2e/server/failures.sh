#!/usr/bin/env bash
# A wrong address, a port in use, a killed client and a killed server each give a clear message, and nothing hangs.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"

refuses '127.0.0.1:19800' gobblenet-bot --connect 127.0.0.1 --seconds 60
refuses "Cannot find 'nowhere.invalid'" gobblenet-bot --connect nowhere.invalid --seconds 60
refuses 'not a port' gobblenet-bot --connect 127.0.0.1:99999
refuses "Cannot find 'nowhere.invalid'" gobblenet-ctl health nowhere.invalid
refuses 'No server is running' gobblenet-ctl status
refuses 'this machine has the address' gobblenet-server --bind 192.0.2.1

start_server --password right --max-clients 2
refuses 'UDP port 19800 is already in use.*--port' gobblenet-server
refuses 'Wrong password' gobblenet-bot --connect 127.0.0.1 --password wrong --seconds 60
says '^ok' gobblenet-ctl health 127.0.0.2

start_bot Ann --password right --room den
ann=$bot
start_bot Bob --password right --room den
eventually status_is '.players == 2'
refuses 'full: it takes 2' gobblenet-bot --connect 127.0.0.1 --password right --seconds 60

kill -9 "$bot"
refuses 'No answer from 127.0.0.1:19801' gobblenet-ctl health 127.0.0.1:19801
eventually grep -q 'disconnected: timed_out' server.log
check status_is '[.connections[].name] == ["Ann"]'

kill -9 "$server"
ends_badly "$ann" Ann '[Ll]ost|closed|stopped'
refuses 'No server is running' gobblenet-ctl status
start_server
check test "$(find .local/share/gobblenet-server/admin -type s | wc -l)" = 1

# A terminal that is closed stops it as cleanly as SIGTERM, unless it runs under nohup.
stop_server
env --default-signal=HUP gobblenet-server >hung-up.log 2>&1 &
server=$!
eventually grep -q 'Listening on UDP' hung-up.log
kill -HUP "$server"
wait "$server" || fail "SIGHUP ended the server with $?"
check grep -q 'Stopping' hung-up.log
trap '' HUP
start_server
kill -HUP "$server"
says '^ok' gobblenet-ctl health
