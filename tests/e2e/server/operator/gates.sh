#!/usr/bin/env bash
# When something fails or is unclear, nobody gets in who should not.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

is_refused() { refuses "$1" gobblenet-bot --connect "${@:2}" --seconds 60; }

export GOBBLENET_DATA_DIR=data
start_server
says Banned gobblenet-ctl ban 192.0.2.1
stop_server

hold_database data/gobblenet.sqlite 'BEGIN EXCLUSIVE'
start_server
says 'Nobody new can join.*locked' cat server.log
is_refused 'cannot read its list of bans' 127.0.0.1
refuses 'cannot be read.*locked' gobblenet-ctl bans
refuses locked gobblenet-ctl health
release_database
eventually status_is .storage_ok
joins 127.0.0.1
stop_server

mv data/gobblenet.sqlite sound.sqlite
head -c 9000 /dev/zero | tr '\0' x >data/gobblenet.sqlite
start_server
is_refused 'cannot read its list of bans' 127.0.0.1
mv sound.sqlite data/gobblenet.sqlite
eventually status_is .storage_ok
says 192.0.2.1 gobblenet-ctl bans
stop_server

# A key that cannot be read is never replaced.
chmod 000 data/server.key
refuses "$folder/data/server.key as UID 0.*chown" timeout 60 setpriv --bounding-set -all gobblenet-server
echo junk >data/server.key
refuses 'server.key is damaged' timeout 60 gobblenet-server
ln -sf nowhere data/server.key
refuses 'cannot read.*server.key' timeout 60 gobblenet-server
rm data/server.key

# Servers that start together on a new folder have one key.
for round in 1 2 3; do
    servers=()
    for number in 1 2 3; do
        gobblenet-server --data-dir "new$round" --port 0 >"together$number.log" &
        servers+=($!)
    done
    for number in 1 2 3; do eventually grep -q Listening "together$number.log"; done
    check test "$(grep -ho 'key [0-9a-f]*' together?.log | sort -u | wc -l)" = 1
    kill "${servers[@]}"
    wait "${servers[@]}"
    rm together?.log
done

# Behind Docker's proxy the whole internet has the gateway's address. Here loopback stands in for the bridge.
ip address add 172.17.0.2/16 dev lo
ip link add bridge type veth peer name other-end
ip link set bridge up
ip route add default via 172.18.0.1 dev bridge onlink
ip address add 172.18.0.1/32 dev lo
start_server --private-only
is_refused 'gateway or a proxy' 172.18.0.1
joins 172.17.0.2
stop_server
start_server
gobblenet-bot --connect 172.18.0.1 --name Ann --seconds 250 >Ann.log 2>&1 &
eventually status_is '.players == 1'
refuses 'comes through the gateway' gobblenet-ctl ban Ann --address
stop_server
