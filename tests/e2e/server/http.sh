#!/usr/bin/env bash
# Health, metrics and status.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"

get() { curl --silent --show-error --fail --max-time 60 "http://127.0.0.1:9180$1" "${@:2}"; }
metric_is() { get /metrics | grep -x "gobblenet_$1"; }

start_server --http-port 9180 --password hunter2
refuses 'Cannot serve HTTP on TCP 127.0.0.1:9180' gobblenet-server --port 0 --http-port 9180
refuses 'connect' curl --silent --show-error http://127.0.0.2:9180/healthz
eventually get /healthz

start_bot Ann --count 2 --room den --password hunter2
refuses 'Wrong password' gobblenet-bot --connect 127.0.0.1 --password wrong --seconds 60
eventually metric_is 'players 2'
eventually metric_is 'refusals_total{reason="wrong_password"} 1'
eventually json_is '.clients == 2 and .rooms[0].name == "den"' get /status
if get /status | grep -E '127\.0\.0\.1|[0-9a-f]{16}|hunter2'; then fail '/status tells too much'; fi

refuses 404 get /admin
refuses 405 get /metrics --request DELETE
refuses '431|reset' get /healthz --header "Cookie: $(printf 'x%.0s' {1..20000})"

# More clients than it has room for, none of which ever finishes its request.
for _ in {1..100}; do
    exec {silent}<>/dev/tcp/127.0.0.1/9180
    printf 'GET /metr' >&"$silent"
done
eventually get /healthz
check status_is '.clients == 2'
stop_server
