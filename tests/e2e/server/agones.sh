#!/usr/bin/env bash
# The server's calls to a stand-in for the Agones sidecar.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"

cat >sidecar.sh <<'EOF'
read -r method path _
while read -r header && [ ${#header} -gt 1 ]; do :; done
if [ "$method $path" = 'GET /gameserver' ]; then
    printf 'HTTP/1.1 200 OK\r\n\r\n{"status": {"state": "%s"}}' "$(cat state)"
    exit
fi
echo "$method $path $(head -c 2)" >>calls.log
printf 'HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}'
EOF
echo Ready >state
called() { grep -qxF "POST $1 {}" calls.log; }
milestones() { grep -v /health calls.log | cut -d ' ' -f 2 | xargs; }

AGONES_SDK_HTTP_PORT=9358 start_server --max-rooms 1 --agones-wait 1s
eventually grep -q 'Agones sidecar on port 9358' server.log
socat TCP4-LISTEN:9358,bind=127.0.0.1,fork,reuseaddr 'EXEC:sh sidecar.sh' &
eventually called /health
eventually awk '/health/ { n++ } END { exit n < 4 }' calls.log
says '^ok' gobblenet-ctl health
check test "$(milestones)" = /ready

start_bot Ann
eventually called /allocate
check test "$(milestones)" = '/ready /allocate'
kill -TERM "$bot"
eventually called /shutdown
check test "$(milestones)" = '/ready /allocate /shutdown'

# It waits for Kubernetes to stop it.
refuses 'no new players' gobblenet-bot --connect 127.0.0.1 --seconds 60
stop_server

# One that is allocated and never joined ends by itself.
: >calls.log
echo Allocated >state
AGONES_SDK_HTTP_PORT=9358 start_server --agones-wait 1s
eventually called /shutdown
check test "$(milestones)" = '/ready /shutdown'
stop_server
