#!/usr/bin/env bash
# Makes docs/pictures and client/view/art/icon.png. After `./run test`, and with ffmpeg and gifsicle installed:
#   tests/view/make_pictures.sh build/bin [icon] [animation] [screenshot] [manual]
root=$(cd "${BASH_SOURCE[0]%/*}/../.." && pwd)
# shellcheck source=tests/e2e/server/rig.sh
source "$root/tests/e2e/server/rig.sh"

Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset 3>display 2>xvfb.log &
eventually test -s display
DISPLAY=:$(<display)
export DISPLAY

make_icon() {
    view-gallery . icon
    convert icon.png \( -size 256x256 xc:none -draw 'roundrectangle 4,4 251,251 54,54' \) -compose DstIn -composite \
        -strip -depth 8 "$root/client/view/art/icon.png"
}

# Filmed frame by frame by the game's own drawing code, since software OpenGL cannot keep up in real time.
make_animation() {
    view-gallery . film
    local shot
    for shot in a b c d; do
        ffmpeg -v error -framerate 20 -pattern_type glob -i "film-$shot*.png" \
            -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4' "shot-$shot.gif"
    done
    gifsicle --no-warnings -O3 --lossy=70 shot-*.gif -o "$root/docs/pictures/play.gif"
}

# The real window, watching a real server's match between network bots.
make_screenshot() {
    start_server --mode tag --seed 5
    local name # Wandering bots leave the maze full of dots for longer.
    for name in Ada Милан さくら Zoë Kofi Ines Noor; do
        start_bot "$name" --room Party --skill wander
    done
    eventually grep -q Noor server.log
    gobblenet --connect 127.0.0.1 --room Party --as spectator --window 1280x720 --mute 2>window.log &
    xdotool search --sync --name Gobblenet windowmove %@ 0 0
    sleep 21 # The countdown, the spectators' delay, and time for the ghosts to spread out.
    # Of several tries, keep the one with the least of a frightened ghost's pale face in it.
    local try best
    for try in {1..12}; do
        import -window root -strip "try-$try.png"
        convert "try-$try.png" -fill black +opaque '#CFE0FF' \
            -format "%[mean] $try\n" info: >>paleness
        sleep 0.5
    done
    read -r _ best < <(sort -g -k1,1 -k2,2 paleness)
    cp "try-$best.png" "$root/docs/pictures/screenshot.png"
}

# keep NAME ARGUMENTS: what ImageMagick makes of the arguments becomes a picture in the manual.
keep() {
    convert "${@:2}" -strip -quality 80 "$root/docs/pictures/$1.jpg"
}

# screen SIZE NAME: the first picture of that screen in the gallery.
screen() {
    local pictures=("$1"/??" $2.bmp")
    echo "${pictures[0]}"
}

make_manual() {
    local tour moment picture frame=(-bordercolor '#3A3F66' -border 6)
    for tour in installed page solo cup broadcast; do screens-gallery . "$tour"; done
    for moment in solo-play solo-fright theme-retro theme-fire theme-orchard tag-ghost royale-storm watch-director \
        phone-tag; do
        view-gallery . "$moment"
    done

    for picture in controls:'How to play' lobby:'Lobby, full' cup:Cup podium:Podium tv:'TV, Cup' maze-preview:Maze; do
        keep "${picture%%:*}" "$(screen 1920x1080 "${picture#*:}")" -resize 800x450
    done
    for picture in classic:solo-fright tag:tag-ghost royale:royale-storm director:watch-director; do
        keep "${picture%%:*}" "${picture#*:}.png" -resize 800x450
    done
    keep rule-sets \( solo-play.png theme-retro.png +append \) \( theme-fire.png theme-orchard.png +append \) -append \
        -resize 896x504
    keep phone "$(screen 360x640 Lobby)" "$(screen 360x640 Playing)" -resize x560 "${frame[@]}" +append
    keep scan-and-play "$(screen 1920x1080 'Lobby, full')" phone-tag.png -resize x400 "${frame[@]}" +append
}

parts=("${@:2}")
((${#parts[@]} > 0)) || parts=(icon animation screenshot manual)
for part in "${parts[@]}"; do
    "make_$part"
done
