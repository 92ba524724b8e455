#!/usr/bin/env bash
# The zip's programs under Wine, and Linux ones on another host of the LAN, each find and play on what the other hosts.
# Set SCREENSHOTS to a folder to keep pictures of the game.
# shellcheck source=tests/e2e/windows/wine.sh
source "${BASH_SOURCE[0]%/*}/wine.sh"

unzip -q "$WINDOWS_BUILD"/../packages/gobblenet-*-windows.zip
mv gobblenet-*-windows 'Spiele für 友達'
windows=$folder/'Spiele für 友達'
data='Daten für 友達'

linux() {
    ip netns exec two "$@"
}

ctl() {
    wine "$windows/gobblenet-ctl.exe" --data-dir "$data" "$@"
}

screenshot() {
    [[ -z ${SCREENSHOTS:-} ]] || import -window root "$SCREENSHOTS/$1.png"
}

says 'Subsystem.*Windows GUI' x86_64-w64-mingw32-objdump -p "$windows/gobblenet.exe"
says 'Subsystem.*Windows CUI' x86_64-w64-mingw32-objdump -p "$windows/gobblenet-server.exe"
for resource in PerMonitorV2 activeCodePage IHDR; do check grep -qa $resource "$windows/gobblenet.exe"; done
says ProductVersion strings -el "$windows/gobblenet.exe"
says '^[0-9]+\.[0-9]+' wine "$windows/gobblenet.exe" --version

echo 'A Windows server, with Linux players.'
wine "$windows/gobblenet-server.exe" --data-dir "$data" --name 'Büro' --password 'sésame' >server.log 2>&1 </dev/null &
server=$!
eventually grep -q 'Listening on UDP' server.log
check test -s "$data/server.key"
says '<canvas' linux curl -fsS --noproxy '*' http://10.2.0.9:19800/
eventually json_is 'map(.name) == ["Büro"]' linux gobblenet-ctl discover --json
ip netns exec two gobblenet-bot --connect 10.2.0.9 --password 'sésame' --name 'Zoë' --seconds 250 >bot.log 2>&1 &
bot=$!
eventually json_is '.connections | length == 1' ctl status --json
says 'Zoë' ctl status
# What is sent to a player who has vanished comes back as "port unreachable", which Windows reports as a reset.
kill -9 $bot
wait $bot 2>/dev/null || true
linux gobblenet-bot --connect 10.2.0.9 --password 'sésame' --as spectator --seconds 5
check ctl ban 203.0.113.7
# A second server of the folder must leave the first within reach.
wine "$windows/gobblenet-server.exe" --data-dir "$data" --port 19900 < <(echo stop) >second.log 2>&1
says 'Büro' ctl status
kill -INT $server
wait $server || fail "Ctrl+C ended the server with $?"
says 'Stopping' cat server.log
check test -z "$(ls "$data/admin")"

echo 'A Linux server, with Windows players.'
ip netns exec two gobblenet-server --name Penguin --data-dir linux >linux.log 2>&1 </dev/null &
server=$!
eventually json_is 'map(.name) == ["Penguin"]' ctl discover --json
check json_is '.connected == 1 and .snapshots_per_s > 0' wine "$windows/gobblenet-bot.exe" --connect 10.2.0.2 --seconds 8 --json
wine "$windows/gobblenet.exe" --connect 10.2.0.2 --name 'Jörg' --profile-dir "$data/one" --window 960x540 >game.log 2>&1 &
game=$!
eventually grep -q 'Screen: Playing' game.log
says 'Jörg' linux gobblenet-ctl --data-dir linux status
screenshot playing
kill -9 $game
stop_server

echo 'A game hosted on Windows, with a Linux player.'
wine "$windows/gobblenet.exe" --host --name 'Jörg' --profile-dir "$data/two" --window 960x540 >host.log 2>&1 &
game=$!
eventually json_is 'map([.name, .players]) == [["Jörg\u0027s game", 1]]' linux gobblenet-ctl discover --json
ip netns exec two gobblenet-bot --connect 10.2.0.9 --name '你们 שלום' --seconds 250 >guest.log 2>&1 &
eventually json_is '.players == 2' linux gobblenet-ctl health 10.2.0.9 --json
xdotool search --onlyvisible --name '^Gobblenet' windowfocus
screenshot hosting
xdotool key Return
eventually grep -q 'Screen: Playing' host.log
check json_is '.connected == 1 and .snapshots_per_s > 0' linux gobblenet-bot --connect 10.2.0.9 --seconds 4 --json
screenshot hosted-match
# Keys go by position: the one in M's place mutes, though on a French keyboard it is a comma.
setxkbmap fr
xdotool key 58
eventually grep -q 'Sound off' host.log
# As the window's close button does. A host is asked first, and a second press answers.
wine taskkill /im gobblenet.exe
eventually grep -q 'Screen: Quit the game' host.log
wine taskkill /im gobblenet.exe
wait $game || fail "closing the window ended the game with $?"
echo 'All passed.'
