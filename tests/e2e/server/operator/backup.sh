#!/usr/bin/env bash
# A backup is taken in play, and restored for the right owner.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

export GOBBLENET_DATA_DIR=data
cp -r "$repository/tests/stored/0.2.0/server" data
cp -r "$repository/docs/tiled" data/mazes
start_server
start_bot Ann
eventually status_is '.rooms[0].playing'
key=$(gobblenet-ctl status --json | jq -r .key)
says 'Backed up the key, 2 scores' gobblenet-ctl backup friday.backup
gobblenet-ctl backup - >piped.backup
refuses 'Stop it first' gobblenet-ctl restore friday.backup --replace
check status_is '.players == 1'
stop_server

refuses 'already holds.*--replace' gobblenet-ctl restore friday.backup
head -c -100 piped.backup >cut.backup
refuses 'damaged' gobblenet-ctl restore cut.backup --replace
# As when a container has its config file or its mazes mounted.
mount --bind data/mazes data/mazes
before=$(find data | sort)
refuses 'data/mazes aside.*Nothing was changed.*mount' gobblenet-ctl restore friday.backup --replace
check test "$(find data | sort)" = "$before"
umount data/mazes
says 'data/replaced-' gobblenet-ctl restore friday.backup --replace

# Root gives the files to whoever has the folder. In a user namespace there is no other user to try.
export GOBBLENET_DATA_DIR=moved
mkdir moved
chown 4242:4243 moved 2>/dev/null || true
says 'Restored' gobblenet-ctl restore - <piped.backup
check test "$(find moved -printf '%U:%G\n' | sort -u)" = "$(stat -c %u:%g moved)"
start_server
check status_is ".key == \"$key\""
says '2001:db8:1:2::' gobblenet-ctl bans
says 'Your mazes: starter' gobblenet-ctl reload
stop_server
check test -z "$(find . -name '*.tmp')"
