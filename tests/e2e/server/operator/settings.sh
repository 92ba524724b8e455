#!/usr/bin/env bash
# Standing rooms, and settings that change in play.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

export GOBBLENET_DATA_DIR=data
mkdir data
echo first >password
configure() { printf '%s\n' 'password-file = "password"' "$@" >data/server.toml; }
configure '[[rooms]]' 'name = "Tag"' 'mode = "tag"' 'maze = ["arena", "duel"]'
start_server
check status_is '.rooms == [.rooms[0]] and (.rooms[0] | .name == "Tag" and .mode == "tag" and .players == 0)'
start_bot Ann --password first --room Tag
eventually status_is '.rooms[0].playing'

echo second >password
configure 'name = "Renamed"' 'port = 19801' '[[rooms]]' 'name = "Cup"' 'password = "second"'
says 'Changed: name, password, rooms. Needs a restart: port' gobblenet-ctl reload
check status_is '.name == "Renamed" and any(.rooms[]; .name == "Cup" and .has_password)'
refuses 'Wrong password' gobblenet-bot --connect 127.0.0.1 --password first --seconds 60
joins 127.0.0.1 --password second --room Cup

# Browsers are held to the new settings too.
configure 'name = "Renamed"' 'private-only = true'
says 'Only private addresses' gobblenet-ctl reload
says '^403$' curl --silent --output /dev/null --write-out '%{http_code}' --header 'X-Forwarded-For: 192.0.2.1' http://127.0.0.1:19800/

# A bad file changes nothing, and stops no other command.
echo third >password
for bad in 'max-rooms = many' 'prot = 1' 'maze = "nowhere"'; do
    configure 'name = "Half"' "$bad"
    refuses 'line 3|prot|nowhere' gobblenet-ctl reload
    says '^ok: "Renamed"' gobblenet-ctl health
done
: >data/server.toml
refuses 'server.toml is empty' gobblenet-ctl reload
rm data/server.toml
refuses 'has gone' gobblenet-ctl reload
refuses 'Wrong password' gobblenet-bot --connect 127.0.0.1 --password third --seconds 60
check status_is '[.connections[].name] == ["Ann"]'
check test "$(grep -c 'is "Ann"' server.log)" = 1

# The deadline ends a match that would go on, and a room that stands empty does not hold the server.
says 'or in 2 seconds' gobblenet-ctl drain --within 2s
wait "$server" || fail "the drain ended the server with $?"
configure '[[rooms]]' 'name = "Empty"'
start_server
says Draining gobblenet-ctl drain
wait "$server"
