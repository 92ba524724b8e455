#!/usr/bin/env bash
# The layers of docs/developers/architecture.md: imports point down, and logic has no sockets, clocks or graphics.
set -euo pipefail
cd "$(dirname "$0")/.."

# Lowest first. A part may include itself and those before it.
common=(common/{text,file,flags,maze,game,bot,wire,net,replay,lobby,socket})
server=(server/{match,rooms,access,store,replays,web,host,config,admin,daemon,ctl})
client=(client/{sync,playback,session,input,profile,view,audio,platform,screens,browser,link,headless,desktop,window})

pure=(common/{text,maze,game,bot,wire,replay,net,lobby} server/{match,rooms} client/{sync,playback,session,input,audio,platform})
impurities='#include <(SFML/|thread>|sys/socket|boost/beast|boost/asio[./](hpp|io_|ip/(udp|tcp)))|_clock::now|Clock::now'

faults=0
complain() {
    printf '%s:\n%s\n' "$1" "$2" >&2
    faults=1
}

# check_order PART...
check_order() {
    local part allowed='' found
    for part in "$@"; do
        allowed+=${allowed:+|}$part
        # Solo and Host run the real server, and its scores are read without it.
        [[ $part != client/desktop ]] || allowed+='|server/host/embedded_server|server/rooms/play/match_planner|server/store|server/web/site'
        if found=$(grep -rnE '#include "(common|server|client|tests)/' "$part" | grep -vE "#include \"($allowed)[/.]"); then
            complain "$part imports from above or beside it" "$found"
        fi
    done
}

check_order "${common[@]}" "${server[@]}"
check_order "${common[@]}" "${client[@]}"

for part in common/*/ server/*/ client/*/; do
    [[ " ${common[*]} ${server[*]} ${client[*]} " == *" ${part%/} "* ]] || complain "$0 does not list this part" "$part"
done

if found=$(grep -rnE "$impurities" "${pure[@]}"); then
    complain "logic must take bytes and the time as arguments" "$found"
fi
if found=$(grep -rnE '#include (<(SFML/|boost/|spdlog/|thread>|mutex>|future>|filesystem>|fstream>)|"common/(file|socket)/)' client/screens); then
    complain "screens must ask client/platform" "$found"
fi
if found=$(find common server client -name '*.[ch]pp' -printf '%h\n' | sort | uniq -c | awk '$1 > 20' | grep .); then
    complain "a folder holds at most twenty sources" "$found"
fi
exit "$faults"
