#!/usr/bin/env bash
# The database of each release opens whole, also after a kill -9 in the middle of its migration.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../rig.sh"

query() { sqlite3 -cmd '.timeout 60000' data/gobblenet.sqlite "$1"; }

export GOBBLENET_DATA_DIR=data
for release in 0.1.0 0.2.0; do
    rm -rf data
    cp -r "$repository/tests/stored/$release/server" data
    query "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
        INSERT INTO bans SELECT printf('%064d', i), 'Spam', i FROM n"
    scores=$(query 'SELECT * FROM scores')
    bans=$(query 'SELECT target, note, unix_time FROM bans ORDER BY target')

    # A reader keeps the migration from committing, so that it is under way whenever its journal exists.
    hold_database data/gobblenet.sqlite 'BEGIN; SELECT count(*) FROM scores'
    gobblenet-server >server.log 2>&1 &
    server=$!
    until kill -STOP "$server" && [[ -s data/gobblenet.sqlite-journal ]]; do
        kill -CONT "$server"
        sleep 0.02
    done
    kill -9 "$server"
    wait "$server" || true
    release_database

    start_server
    check status_is .storage_ok
    check test "$(gobblenet-ctl bans --json | jq -r 'sort_by(.target)[] | "\(.target)|\(.name)|\(.unix_time)"')" = "$bans"
    stop_server
    check test "$(query 'SELECT max(version) FROM migrations; PRAGMA integrity_check' | xargs)" = '2 ok'
    check test "$(query 'SELECT * FROM scores')" = "$scores"
done
