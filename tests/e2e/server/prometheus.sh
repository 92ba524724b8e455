#!/usr/bin/env bash
# A real Prometheus scrapes the server, with the configuration and the alerts that the manual gives.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"
command -v prometheus promtool >/dev/null || skip "Prometheus is not installed"

{
    echo 'global: {scrape_interval: 1s}'
    example operators/monitoring yaml
} >prometheus.yml
query() { curl --silent --fail --get --data-urlencode "query=$1" http://127.0.0.1:9090/api/v1/query; }
holds() { json_is '.data.result | length > 0' query "$1"; }

start_server --http-port 9180
start_bot Ann --count 3
prometheus --config.file prometheus.yml --storage.tsdb.path tsdb --web.listen-address 127.0.0.1:9090 >prometheus.log 2>&1 &
eventually holds 'gobblenet_players == 3'
eventually holds 'rate(gobblenet_packets_sent_total[10s]) > 0'
mapfile -t alerts < <(example operators/monitoring promql)
check test "${#alerts[@]}" -gt 0
# Less its threshold, each has a value.
for alert in "${alerts[@]}"; do eventually holds "${alert% [=>]* *}"; done
curl --silent --fail http://127.0.0.1:9180/metrics | check promtool check metrics
stop_server
