#!/usr/bin/env bash
# Builds the image and uses it as an operator would. It takes minutes, so `./run test` leaves it out.
#
#   sudo tests/e2e/server/container.sh [IMAGE]     with IMAGE, tests that one and builds nothing
#
# It needs Podman, curl and jq. PODMAN may add options, as in PODMAN='podman --runtime runc'.
set -euo pipefail
repository=$(realpath "${BASH_SOURCE[0]%/*}/../../..")
# shellcheck source=tests/e2e/server/checks.sh
source "$repository/tests/e2e/server/checks.sh"
read -ra podman <<<"${PODMAN:-podman}"
((EUID == 0)) || skip "network namespaces need root"
command -v "${podman[0]}" >/dev/null || skip "Podman is not installed"

name=gobblenet-test-$$
image=${1:-localhost/gobblenet-test}
if (($# == 0)); then
    "${podman[@]}" build --format docker --network host -f "$repository/docker/Dockerfile" -t "$image" "$repository"
fi

# As Notepad saves it.
settings=$(mktemp)
backup=$(mktemp)
printf '\xEF\xBB\xBF' >"$settings"
printf 'GOBBLENET_%s\r\n' 'PASSWORD=open sesame' RULES=orchard HTTP_PORT=9180 HTTP_BIND=0.0.0.0 >>"$settings"

clean_up() {
    rm "$settings" "$backup"
    "${podman[@]}" rm --force --ignore --volumes --time 0 "$name" "$name-bare" "$name-bot" >/dev/null
    "${podman[@]}" volume rm --force "$name" >/dev/null
    ip netns delete "$name-server"
    ip netns delete "$name-players"
}
trap clean_up EXIT
ip netns add "$name-server"
ip netns add "$name-players"
ip -n "$name-server" link add eth0 type veth peer name eth0 netns "$name-players"
ip -n "$name-server" address add 10.9.0.1/24 dev eth0
ip -n "$name-players" address add 10.9.0.2/24 dev eth0
for side in server players; do
    ip -n "$name-$side" link set eth0 up
    ip -n "$name-$side" link set lo up
done

# run_on SIDE FLAGS...
run_on() {
    "${podman[@]}" run --pull=never --no-healthcheck --ulimit nofile=1024:1024 --ulimit nproc=1024:1024 \
        --read-only --read-only-tmpfs=false --cap-drop all --network "ns:/run/netns/$name-$1" "${@:2}"
}
bot() { run_on players --entrypoint gobblenet-bot "$@"; }
ctl() { "${podman[@]}" exec "$name" gobblenet-ctl "$@"; }
inspect() { "${podman[@]}" inspect "$@"; }
start_server() {
    run_on server --detach --name "$name" --volume "$name:/data" --env-file "$settings" "$image" >/dev/null
    eventually ctl health
}

echo "The image"
check json_is '.[0].Config.User == "10001:10001"' inspect "$image"
says 'gobblenet-ctl.*health' inspect --format '{{.HealthCheck.Test}}' "$image"
check run_on players --rm --entrypoint sh "$image" -c '! command -v c++ && ! ls /usr/lib/*/libsfml* 2>/dev/null'
added=$(($(inspect --format '{{.Size}}' "$image") - $(inspect --format '{{.Size}}' docker.io/library/debian:trixie-slim)))
echo "  adds $((added / 1000)) kB to its base"
check test "$added" -lt 25000000

echo "Any UID, with no volume"
run_on server --detach --name "$name-bare" --user 4242:4242 "$image" >/dev/null
eventually "${podman[@]}" exec "$name-bare" gobblenet-ctl health
check json_is .storage_ok "${podman[@]}" exec "$name-bare" gobblenet-ctl status --json
refuses "server's user" "${podman[@]}" exec --user 4243 "$name-bare" gobblenet-ctl status
"${podman[@]}" stop "$name-bare" >/dev/null

echo "A match from another host"
start_server
refuses 'password' bot --rm "$image" --connect 10.9.0.1 --seconds 60
bot --detach --name "$name-bot" "$image" \
    --connect 10.9.0.1 --password 'open sesame' --name Ann --as runner --skill easy --seconds 300 >/dev/null
eventually json_is 'any(.name == "Ann" and .points > 0)' ctl scores list --json
score=$(ctl scores list --json | jq -c '.[0] | {id, points}')
key=$(ctl status --json | jq -r .key)

echo "The page, and a WebSocket"
says 'gobblenet.wasm' ip netns exec "$name-players" curl --silent --fail --compressed http://10.9.0.1:19800/
says 'Play in a browser at http://10.9.0.1:19800/' "${podman[@]}" logs "$name"
refuses 'password' bot --rm "$image" --connect 10.9.0.1 --websocket --seconds 60

echo "A new maze, and the metrics"
"${podman[@]}" cp "$repository/docs/tiled/." "$name:/data/mazes"
says 'Your mazes: starter' ctl reload
says '^gobblenet_connections_total 1$' ip netns exec "$name-players" curl --silent http://10.9.0.1:9180/metrics

echo "A ban"
says 'Banned 10.9.0.2' ctl ban Ann --address
check test "$("${podman[@]}" wait "$name-bot")" != 0
says banned "${podman[@]}" logs "$name-bot"

echo "A restart, in a new container"
"${podman[@]}" stop --time 1 "$name" >/dev/null
check json_is '.[0].State.ExitCode == 0' inspect --type container "$name"
"${podman[@]}" rm "$name" >/dev/null
start_server
check json_is "any({id, points} == $score)" ctl scores list --json
check json_is ".key == \"$key\"" ctl status --json
says '10.9.0.2 +Ann' ctl bans
says 'Your mazes: starter' ctl reload
refuses banned bot --rm "$image" --connect 10.9.0.1 --password 'open sesame' --seconds 60

echo "Standing rooms, set in play"
"${podman[@]}" exec "$name" gobblenet-server --example-config |
    sed -e 's/^#motd/motd/' -e '/^#\[\[rooms/,$ s/^#//' |
    "${podman[@]}" exec --interactive "$name" sh -c 'cat > /data/server.toml'
says 'Changed: motd, rooms' ctl reload
check json_is '.rooms[0].name == "Tag"' ctl status --json

echo "A backup, and its restore"
(umask 077 && ctl backup - >"$backup")
says 'Removed' ctl scores remove --player Ann
says 'Unbanned' ctl unban 10.9.0.2
restore() {
    run_on server --rm --interactive --volumes-from "$name" --entrypoint gobblenet-ctl "$image" restore - --replace <"$backup"
}
refuses 'Stop it first' restore
says 'or in 5 minutes' ctl drain --within 5m
check test "$("${podman[@]}" wait "$name")" = 0
says Restored restore
"${podman[@]}" start "$name" >/dev/null
eventually ctl health
check json_is "any({id, points} == $score)" ctl scores list --json
check json_is ".key == \"$key\" and .rooms[0].name == \"Tag\"" ctl status --json
says '10.9.0.2 +Ann' ctl bans

echo "A volume that 0.2.0 left"
"${podman[@]}" rm --force "$name" >/dev/null
volume=$("${podman[@]}" volume inspect --format '{{.Mountpoint}}' "$name")
find "$volume" -mindepth 1 -delete
install -o 10001 -g 10001 -m 600 "$repository"/tests/stored/0.2.0/server/* "$volume"
start_server
check json_is 'length == 2' ctl scores list --json
check json_is 'length == 4' ctl bans --json
echo "Passed."
