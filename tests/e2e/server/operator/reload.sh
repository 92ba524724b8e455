#!/usr/bin/env bash
# Mazes and bans change while servers run, also for those that share a folder as containers do.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

export GOBBLENET_DATA_DIR=data
start_server
start_bot Ann
eventually status_is '.rooms[0].playing'
says 'mazes has no maze file' gobblenet-ctl reload

cp "$repository"/docs/tiled/starter.tmx data/mazes
refuses 'starter.tmx: the tileset .*gobblenet.tsx: the file is missing' gobblenet-ctl reload
cp "$repository"/docs/tiled/gobblenet.tsx data/mazes
says 'Your mazes: starter' gobblenet-ctl reload
check test "$(grep -c 'connected from' server.log)" = 1
check status_is '.players == 1'

# The second has the same port, at another address and under another host name.
stop_server
start_server --bind 127.0.0.2
unshare --uts bash -c 'hostname other && exec gobblenet-server --bind 127.0.0.1 --maze starter' >other.log &
eventually grep -q Listening other.log
start_bot Bob
eventually grep -q '"Bob" took a seat' other.log
check status_is '.clients == 0'

key=$(grep -oP 'is "Bob", key \K\w+' other.log)
says Banned gobblenet-ctl ban "$key"
ends_badly "$bot" Bob banned
says Banned gobblenet-ctl ban 127.0.0.1
refuses banned gobblenet-bot --connect 127.0.0.1 --seconds 60
says Unbanned gobblenet-ctl unban 127.0.0.1

# The maze that a server was told to play is not lost to a bad edit.
echo '<map' >data/mazes/starter.tmx
refuses "Another server.*called 'starter'" gobblenet-ctl reload
start_bot Cat --room attic
eventually grep -q '"attic": match .* maze "starter", 1 player$' other.log
