# shellcheck shell=bash
# Sourced by each test. Starts it again in a network namespace that has only loopback, inside a temporary folder, with
# the programs in $1 on the path. All that it starts in the background ends with it.
set -euo pipefail
# shellcheck source=tests/e2e/server/checks.sh
source "${BASH_SOURCE[0]%/*}/checks.sh"

if [[ -z ${IN_PRIVATE_NETWORK:-} ]]; then
    isolate=(unshare --net --mount)
    ((EUID == 0)) || isolate+=(--map-root-user)
    "${isolate[@]}" true 2>/dev/null || skip "a network namespace needs root, or user namespaces"
    IN_PRIVATE_NETWORK=1 exec "${isolate[@]}" bash "$0" "$@"
fi

repository=$(realpath "${BASH_SOURCE[0]%/*}/../../..")
PATH=$(realpath "$1"):$PATH:/usr/sbin:/sbin
ip link set lo up
folder=$(mktemp -d)
cd "$folder"
export HOME=$folder
unset XDG_DATA_HOME AGONES_SDK_HTTP_PORT "${!GOBBLENET_@}"

clean_up() {
    local status=$?
    jobs -p | xargs -r kill -9 2>/dev/null || true
    wait 2>/dev/null
    ((status == 0)) || tail -n 25 ./*.log >&2 || true
    cd /
    findmnt -rno TARGET | grep -F "$folder/" | xargs -r umount || true
    rm -rf "$folder"
}
trap clean_up EXIT

# start_server [FLAGS]: sets $server, and logs to server.log.
# shellcheck disable=SC2120 # Some tests give no flags.
start_server() {
    : >server.log
    gobblenet-server "$@" >server.log 2>&1 <&- &
    server=$!
    eventually grep -q 'Listening on UDP' server.log
}

stop_server() {
    kill -TERM "$server"
    wait "$server" || fail "the server exited with $?"
}

# start_bot NAME [FLAGS]: sets $bot, and logs to NAME.log.
start_bot() {
    gobblenet-bot --connect 127.0.0.1 --seconds 250 --name "$1" "${@:2}" >"$1.log" 2>&1 &
    # shellcheck disable=SC2034 # The tests use it.
    bot=$!
}

# joins ADDRESS [FLAGS]: a bot gets a seat on the server of server.log, and leaves.
joins() {
    local name=Visitor$((++visitors)) visitor
    gobblenet-bot --connect "$@" --name "$name" --seconds 250 >"$name.log" 2>&1 &
    visitor=$!
    eventually grep -q "\"$name\" took a seat" server.log
    kill -TERM "$visitor"
    wait "$visitor" || true
}
visitors=0

# example PAGE LANGUAGE: the manual's blocks of that kind.
example() {
    sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/{//!p}" "$repository/docs/$1.md"
}

status_is() {
    json_is "$1" gobblenet-ctl status --json
}

# Whether no thread of the server wakes.
wakes() { cat /proc/"$server"/task/*/status | awk '/^voluntary_ctxt_switches/ { sum += $2 } END { print sum }'; }
sleeps_for_a_second() {
    local before
    before=$(wakes)
    sleep 1
    [[ $(wakes) == "$before" ]]
}

# hold_database FILE SQL: another program runs this and keeps its transaction open, until release_database.
hold_database() {
    coproc holder { exec sqlite3 -cmd '.timeout 60000' "$1"; }
    echo "$2; SELECT 'held';" >&"${holder[1]}"
    grep -qx held <&"${holder[0]}"
}

release_database() {
    # shellcheck disable=SC2154 # coproc sets it.
    local program=$holder_PID
    echo .quit >&"${holder[1]}"
    wait "$program"
}

# ends_badly PID NAME PATTERN: the bot fails with these words.
ends_badly() {
    if wait "$1"; then fail "$2 ended as if all were well"; fi
    says "$3" cat "$2.log"
}
