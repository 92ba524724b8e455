#!/usr/bin/env bash
# Builds the image and uses it as an operator would. It takes minutes, so `./run test` leaves it out.
#
#   sudo tests/e2e/server/container.sh [IMAGE [EARLIER]]
#
# With IMAGE it tests that one and builds nothing. With EARLIER, an image of 0.2.0, it also upgrades from that.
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
earlier_image=${2:-}
if (($# == 0)); then
    "${podman[@]}" build --format docker --network host -f "$repository/docker/Dockerfile" -t "$image" "$repository"
fi

# As Notepad saves it.
settings=$(mktemp)
backup=$(mktemp)
printf '\xEF\xBB\xBF' >"$settings"
printf 'GOBBLENET_%s\r\n' 'PASSWORD=open sesame' RULES=retro HTTP_PORT=9180 HTTP_BIND=0.0.0.0 >>"$settings"

clean_up() {
    rm "$settings" "$backup"
    "${podman[@]}" rm --force --ignore --volumes --time 0 "$name" "$name"-{bare,bot,beside} >/dev/null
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

# start_server [IMAGE]
start_server() {
    run_on server --detach --name "$name" --volume "$name:/data" --env-file "$settings" "${1:-$image}" >/dev/null
    eventually ctl health
}

remove_server() {
    "${podman[@]}" stop "$name" >/dev/null
    check json_is '.[0].State.ExitCode == 0' inspect --type container "$name"
    "${podman[@]}" rm "$name" >/dev/null
}

# start_bot IMAGE NAME [FLAGS]
start_bot() {
    bot --detach --replace --name "$name-bot" "$1" \
        --connect 10.9.0.1 --password 'open sesame' --name "$2" --as runner --skill easy --seconds 300 "${@:3}" >/dev/null
}

has_score() { json_is "any(.name == \"$1\" and .points > 0)" ctl scores list --json; }

# play IMAGE NAME [FLAGS]: a classic game is saved when its runner leaves, and it takes a few seconds to have points.
play() {
    start_bot "$@"
    eventually json_is 'any(.rooms[]; .playing)' ctl status --json
    sleep 8
    "${podman[@]}" stop "$name-bot" >/dev/null
    eventually has_score "$2"
}
configure() { "${podman[@]}" exec --interactive "$name" sh -c 'cat > /data/server.toml'; }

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
play "$image" Ann
score=$(ctl scores list --json | jq -c '.[0] | {id, points}')
key=$(ctl status --json | jq -r .key)

echo "The page, and a WebSocket"
fetch() { ip netns exec "$name-players" curl --silent --fail --compressed "http://10.9.0.1:19800/$1" "${@:2}"; }
build=$(fetch '' | sed -nE 's/.*name="build" content="([0-9a-f]+)".*/\1/p')
says '^application/wasm$' fetch "$build/gobblenet.wasm" --output /dev/null --write-out '%{content_type}'
says 'Play in a browser at http://10.9.0.1:19800/' "${podman[@]}" logs "$name"
refuses 'password' bot --rm "$image" --connect 10.9.0.1 --websocket --seconds 60

echo "A new maze, and the metrics"
"${podman[@]}" cp "$repository/docs/tiled/." "$name:/data/mazes"
says 'Your mazes: starter' ctl reload
says '^gobblenet_connections_total [1-9]' ip netns exec "$name-players" curl --silent http://10.9.0.1:9180/metrics

echo "Standing rooms, set in play, and a leaderboard for the new maze"
"${podman[@]}" exec "$name" gobblenet-server --example-config |
    sed -e 's/^#motd/motd/' -e '/^#\[\[rooms/,$ s/^#//' | configure
says 'Changed: motd, rooms' ctl reload
check json_is '.rooms[0].name == "Tag"' ctl status --json
printf '%s\n' '[[rooms]]' 'name = "Ours"' 'maze = "starter"' | configure
says 'Changed: motd, rooms' ctl reload
play "$image" Bob --room Ours
check json_is 'map(.name) == ["Bob"]' ctl scores list starter --json

echo "A moderator, a mute and a ban"
says 'moderator of.*Bob' ctl moderator Bob
start_bot "$image" Cat --websocket
eventually json_is '.players == 1' ctl status --json
says 'Muted.*Cat.*30 minutes' ctl mute Cat --for 30m
says 'Banned 10.9.0.2' ctl ban Cat --address --for 7d --reason 'Insults in chat'
check test "$("${podman[@]}" wait "$name-bot")" != 0
says 'banned.*Insults in chat' "${podman[@]}" logs "$name-bot"

echo "A restart, in a new container"
remove_server
start_server
check json_is "any({id, points} == $score)" ctl scores list --json
check json_is ".key == \"$key\"" ctl status --json
says '10.9.0.2 +Cat' ctl bans
says Bob ctl moderator
says 'Your mazes: starter' ctl reload
refuses banned bot --rm "$image" --connect 10.9.0.1 --password 'open sesame' --seconds 60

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
check json_is ".key == \"$key\" and .rooms[0].name == \"Ours\"" ctl status --json
says '10.9.0.2 +Cat' ctl bans

echo "The allow-list"
says Unbanned ctl unban Cat
echo 'allow-list = true' | configure
says 'if they are on the allow-list' ctl reload
refuses 'Ask its operator to allow' bot --rm "$image" --connect 10.9.0.1 --password 'open sesame' --seconds 60
says Allowed ctl allow "$(ctl allow --json | jq -r '.knocks[0].key[:8]')"
remove_server

echo "The console"
console() { printf '%s\n' "$@" | run_on server --rm --interactive --volume "$name:/data" "$image"; }
says Cat console mutes stop

echo "A volume that 0.2.0 left"
volume=$("${podman[@]}" volume inspect --format '{{.Mountpoint}}' "$name")
find "$volume" -mindepth 1 -delete
install -o 10001 -g 10001 -m 600 "$repository"/tests/stored/0.2.0/server/* "$volume"
start_server
check json_is 'length == 2' ctl scores list --json
check json_is 'length == 4' ctl bans --json
remove_server

if [[ -n $earlier_image ]]; then
    echo "Beside a server of 0.2.0"
    find "$volume" -mindepth 1 -delete
    start_server "$earlier_image"
    play "$earlier_image" Before
    says Banned ctl ban 192.0.2.1
    key=$(ctl status --json | jq -r .key)
    # It opens the database for scores only when it has one to save, which is now after the migration.
    remove_server
    start_server "$earlier_image"
    run_on server --detach --name "$name-beside" --volume "$name:/data" --env GOBBLENET_PORT=19801 "$image" >/dev/null
    beside() { "${podman[@]}" exec "$name-beside" gobblenet-ctl "$@"; }
    eventually beside health
    play "$earlier_image" During
    says Banned ctl ban 192.0.2.2
    says 192.0.2.2 beside bans
    says Banned beside ban 10.9.0.2 --for 1h
    refuses banned bot --rm "$earlier_image" --connect 10.9.0.1 --password 'open sesame' --seconds 60
    says Unbanned ctl unban 10.9.0.2
    "${podman[@]}" stop "$name-beside" >/dev/null

    echo "The upgrade from it"
    remove_server
    start_server
    check json_is ".key == \"$key\" and .storage_ok" ctl status --json
    check has_score Before
    check has_score During
    check json_is 'map(.target) | sort == ["192.0.2.1", "192.0.2.2"]' ctl bans --json
    refuses '[Uu]pdate|version' bot --rm "$earlier_image" --connect 10.9.0.1 --password 'open sesame' --seconds 60
    play "$image" After
fi
echo "Passed."
