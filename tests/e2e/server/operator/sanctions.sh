#!/usr/bin/env bash
# Bans, mutes, the allow-list and moderators, from gobblenet-ctl.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

is_refused() { refuses "$1" gobblenet-bot --connect "$2" --seconds 60; }

export GOBBLENET_DATA_DIR=data
ip address add 10.9.0.5/24 dev lo
start_server

# Someone takes an innocent player's address for a name.
gobblenet-bot --connect 10.9.0.5 --name Ann --room den --seconds 250 >Ann.log 2>&1 &
ann=$!
start_bot 10.9.0.5 --room den
eventually status_is '.players == 2'
for command in kick ban mute; do refuses '10.9.0.5 --as address' gobblenet-ctl "$command" 10.9.0.5; done
check status_is '.players == 2'
says 'Kicked "10.9.0.5"' gobblenet-ctl kick 10.9.0.5 --as name --reason 'pick a name'
ends_badly "$bot" 10.9.0.5 'pick a name'

# They have left, and can still be named.
says 'Banned [0-9a-f]{64} \("10.9.0.5"\) for 2 days' gobblenet-ctl ban 10.9.0.5 --as name --for 2d
says 'Muted.*Ann' gobblenet-ctl mute ann --for 30m
says 'moderator of.*Ann' gobblenet-ctl moderator Ann
says 'Nothing has been said' gobblenet-ctl chat DEN
refuses 'No room' gobblenet-ctl chat attic
refuses 'not a length of time' gobblenet-ctl ban Ann --for 30
refuses 'too wide' gobblenet-ctl ban 10.9.0.0/2
refuses 'goes by key' gobblenet-ctl moderator 192.0.2.1

says 'Banned 10.9.0.0/24.*closed: 1' gobblenet-ctl ban 10.9.0.77/24 --for 1h --reason 'too much spam'
ends_badly "$ann" Ann 'banned from this server for (1 hour|59 minutes.*): too much spam'

kill -9 "$server"
wait "$server" || true
start_server --allow-list
is_refused 'too much spam' 10.9.0.5
refuses 'lies in the range 10.9.0.0/24' gobblenet-ctl unban 10.9.0.6
says '10.9.0.0/24 .*too much spam' gobblenet-ctl bans 10.9.0.6
says 'newest 1' gobblenet-ctl bans --limit 1
says Banned gobblenet-ctl ban 192.0.2.9 --reason '"Zoë" \ }'
check json_is '.[0] | .reason == "\"Zoë\" \\ }" and .until == null and .by == ""' gobblenet-ctl bans 192.0.2.9 --json
says Unbanned gobblenet-ctl unban 192.0.2.9
check json_is 'length == 1 and .[0].name == "Ann" and .[0].until > now' gobblenet-ctl mutes --json
says Unmuted gobblenet-ctl unmute Ann
says Dismissed gobblenet-ctl moderator Ann --remove
says 'no moderators' gobblenet-ctl moderator

says 'Banned' gobblenet-ctl ban 192.0.2.1 --for 1s
eventually json_is 'length == 0' gobblenet-ctl bans 192.0.2.1 --json

gobblenet-bot --connect 127.0.0.1 --seconds 60 >knock.log 2>&1 || true
key=$(grep -oP -m 1 'to allow \K\w+' knock.log)
says "$key +127.0.0.1" gobblenet-ctl allow
says "Allowed $key" gobblenet-ctl allow "${key:0:8}"
check json_is '.on and (.allowed | length) == 1 and .knocks == []' gobblenet-ctl allow --json
stop_server

sqlite3 data/gobblenet.sqlite "INSERT INTO scores VALUES
    (NULL, 'classic/arcade/1', printf('%064d', 1), 'Cheat', 900, 1, 0),
    (NULL, 'classic/retro/2', printf('%064d', 1), 'Alias', 900, 1, 0),
    (NULL, 'tag/retro', printf('%064d', 3), 'Earlier', 10, 1, 0),
    (NULL, 'tag/retro/v2', printf('%064d', 3), 'Later', 10, 1, 0),
    (NULL, 'tag/retro/v2/programs', printf('%064d', 4), 'Program', 10, 1, 0),
    (NULL, 'classic/arcade/1', printf('%064d', 2), 'Fair', 10, 1, 0)"
start_server
check json_is 'map(.name) == ["Earlier", "Later"]' gobblenet-ctl scores list tag/retro --json
says 'Removed 2 scores' gobblenet-ctl scores remove --player cheat
check json_is 'map(.name) == ["Fair"]' gobblenet-ctl scores list classic/arcade/1 --json
stop_server
