#!/usr/bin/env bash
# Commands on standard input, and the log.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

export GOBBLENET_DATA_DIR=data
mkfifo keyboard
gobblenet-server <keyboard >server.log 2>&1 &
server=$!
exec {keys}>keyboard
answers() {
    printf '%s\r\n' "$1" >&"$keys"
    eventually grep -qE -- "$2" server.log
}
answers status 'Nobody is connected'
answers "say it's --late, \"friends" "^Said \"it's --late, \"friends\""
answers 'ban 192.0.2.0/24 --for 1d --reason "two words"' '^Banned 192.0.2.0/24 for 1 day.*two words'
answers 'frobnicate' 'no command'
answers 'kick' 'WHO is required'
answers 'help' 'stop +Tell the players'
answers 'help ban' '--reason TEXT'
answers 'backup friday.backup' '^Backed up'
answers STOP Stopping
wait "$server" || fail "stop ended the server with $?"

# A burst of lines reaches a file whole. At the end of input the server stays, and does not spin.
{ for _ in {1..40}; do echo bans; done; } >commands
sqlite3 data/gobblenet.sqlite "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500)
    INSERT INTO rules SELECT 'ban', printf('%064d', i), 'listed', '', '', 0, 0 FROM n"
printf 'say the end' >>commands
gobblenet-server --log-format json <commands >server.log 2>&1 &
server=$!
eventually grep -q '"Said' server.log
check test "$(jq -r .message server.log | grep -c listed)" = 20000
eventually sleeps_for_a_second
says '^ok' gobblenet-ctl health
stop_server
