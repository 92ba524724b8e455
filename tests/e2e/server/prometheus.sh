#!/usr/bin/env bash
# A real Prometheus scrapes the server.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"
command -v prometheus promtool >/dev/null || skip "Prometheus is not installed"

cat >prometheus.yml <<'EOF'
scrape_configs:
  - job_name: gobblenet
    scrape_interval: 1s
    static_configs:
      - targets: [127.0.0.1:9180]
EOF
query() { curl --silent --fail --get --data-urlencode "query=$1" http://127.0.0.1:9090/api/v1/query; }
holds() { json_is '.data.result | length > 0' query "$1"; }

start_server --http-port 9180
start_bot Ann --count 3
prometheus --config.file prometheus.yml --storage.tsdb.path tsdb --web.listen-address 127.0.0.1:9090 >prometheus.log 2>&1 &
eventually holds 'gobblenet_players == 3'
eventually holds 'rate(gobblenet_packets_sent_total[10s]) > 0'
eventually holds 'histogram_quantile(0.99, rate(gobblenet_tick_duration_seconds_bucket[10s])) > 0'
curl --silent --fail http://127.0.0.1:9180/metrics | check promtool check metrics
stop_server
