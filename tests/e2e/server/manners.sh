#!/usr/bin/env bash
# Settings, logs and signals.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"

refuses '--pasword is not a flag' gobblenet-server --pasword hunter2
refuses 'GOBBLENET_PROT is not a setting' env GOBBLENET_PROT=1 gobblenet-server
refuses 'nowhere' gobblenet-server --maze nowhere
refuses 'WHO is required' gobblenet-ctl ban
says 'password-file' gobblenet-server --help

echo hunter2 >password
printf 'name = "From the file"\r\nport = 1\r\npassword-file = "password"\r\nlog-level = "debug"\r\n' >server.toml
export GOBBLENET_CONFIG=server.toml GOBBLENET_PORT=19800 GOBBLENET_LOG_FORMAT=plain
start_server --log-format json --data-dir data
says '"From the file" at 127.0.0.1:19800' gobblenet-ctl health
check test "$(stat -c %a data/server.key)" = 600

start_bot 'A"\%s{}' --password hunter2
refuses 'Wrong password' gobblenet-bot --connect 127.0.0.1 --password hunter3 --seconds 60
eventually grep -q 'took a seat' server.log
stop_server
ends_badly "$bot" 'A"\%s{}' 'shut'

says "data in $folder/data" jq -r .message server.log
says 'Anyone who can reach that port may join, with the password' jq -r .message server.log
says '%s\{\}" took a seat' jq -r .message server.log
if grep hunter server.log; then fail 'a password reached the log'; fi
unset "${!GOBBLENET_@}"

# An empty server sleeps: no thread of it wakes.
start_server --http-port 9180
eventually sleeps_for_a_second
stop_server

# Play goes on when the log's reader has gone.
gobblenet-server > >(head -n 1 >/dev/null) &
server=$!
eventually gobblenet-ctl health
says '"connected": ?1' gobblenet-bot --connect 127.0.0.1 --seconds 2 --json
stop_server
