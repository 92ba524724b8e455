#!/usr/bin/env bash
# Another program holds the database: nothing is lost, and the server keeps answering.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

export GOBBLENET_DATA_DIR=data
start_server --http-port 9180
start_bot Ann --skill normal --as runner
eventually status_is '.rooms[0].playing'
hold_database data/gobblenet.sqlite 'BEGIN; SELECT count(*) FROM scores'
refuses 'keeps trying.*locked' gobblenet-ctl ban 192.0.2.1
says 'gobblenet_storage_ok 0' curl --silent http://127.0.0.1:9180/metrics
# It takes a few seconds of play to have points.
sleep 5
stop_server
says 'Kept 2 changes' cat server.log
release_database

start_server --http-port 9180
check json_is 'map(.name) == ["Ann"]' gobblenet-ctl scores list --json
says 192.0.2.1 gobblenet-ctl bans

# A command that waits for the database does not hold up HTTP: the page comes before the command can end.
hold_database data/gobblenet.sqlite 'BEGIN EXCLUSIVE'
for _ in {1..20}; do gobblenet-ctl scores list >/dev/null 2>&1 & done
waiting=$!
says 'gobblenet_uptime' curl --silent --max-time 30 http://127.0.0.1:9180/metrics
check kill -0 "$waiting"
release_database
eventually curl --silent --fail http://127.0.0.1:9180/healthz
stop_server
