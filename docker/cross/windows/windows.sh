# shellcheck shell=bash disable=SC2154 # ./run sets $root, $build and $site.
# Sourced by ./run. Cross-builds the Windows programs in build/windows.
# shellcheck source=docker/cross/libraries.sh
source "$root/docker/cross/libraries.sh"

readonly windows_packages=(
    g++-mingw-w64-x86-64-posix lld-19 make tcl googletest imagemagick zip fonts-mplus fonts-manrope
)
readonly wine_packages=(wine wine64 unzip)

# build_windows TESTS TARGET...
build_windows() {
    install_packages "${server_packages[@]}" "${windows_packages[@]}"
    local flags='-O1 -DNDEBUG'
    cross_configure "$build/windows" x86_64-w64-mingw32-g++-posix --toolchain "$root/docker/cross/windows/mingw.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="$flags" -DCMAKE_CXX_FLAGS_RELEASE="$flags"
    configure "$build/windows" -DGOBBLENET_WEB_SITE="$site" -DGOBBLENET_TESTS="$1" -DGOBBLENET_WERROR=OFF
    cmake --build "$build/windows" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:2}"
}

cached() {
    sed -n "s/^$1:[A-Z]*=//p" "$build/windows/CMakeCache.txt"
}

# gather_windows FOLDER: fills it with all that the zip holds.
gather_windows() {
    local libraries
    libraries=$(cached CMAKE_PREFIX_PATH)
    rm -rf "$1"
    mkdir -p "$1"
    cp "$build"/windows/bin/gobblenet{,-server,-ctl,-bot}.exe "$libraries/bin/OpenAL32.dll" "$1"
    cp -r "$root"/{LICENSE,*.md,docs,docker/server.toml} "$libraries/licences" "$1"
    rm -f "$1"/docs/pictures/*.gif
    cp "$site/licences.txt" "$1/licences/browser-client.txt"
}

# package_windows [TESTS]
package_windows() {
    build_windows "${1:-OFF}" gobblenet gobblenet-server gobblenet-ctl gobblenet-bot
    local name
    name=gobblenet-$(cached CMAKE_PROJECT_VERSION)-windows
    gather_windows "$build/windows/$name"
    mkdir -p "$build/packages"
    rm -f "$build"/packages/*-windows.zip
    (cd "$build/windows" && zip -qr9 --move "$build/packages/$name.zip" "$name")
}

prepare_windows_tests() {
    install_packages "${wine_packages[@]}"
    package_windows ON
    build_windows ON in_process_tests
}

# sources_in DIRECTORY: prints each file that this build compiles, and after a tab the unit that holds it.
sources_in() {
    local unit
    jq -r '.[].file' "$1/compile_commands.json" | while read -r unit; do
        if [[ $unit == */Unity/* ]]; then sed -n 's/^#include "\(.*\)"$/\1/p' "$unit"; else echo "$unit"; fi |
            while read -r file; do printf '%s\t%s\n' "$file" "$unit"; done
    done
}

# Prints the units that hold a file which Linux does not compile, or one that asks which system it is compiled for.
windows_only_units() {
    local file unit native asking=_WIN32\|__linux__\|SFML_SYSTEM_
    native=$(sources_in "$build/lint" | cut -f 1)
    sources_in "$build/windows" | while IFS=$'\t' read -r file unit; do
        [[ $file == *.cpp && $file != "$build"/* ]] || continue
        if ! grep -qxF "$file" <<<"$native" || grep -qE "$asking" "$file"; then echo "$unit"; fi
    done | sort -u
}

# tidy_windows PATTERN
tidy_windows() {
    build_windows ON generated_code >/dev/null
    local units
    units=$(windows_only_units | sed 's/.*/\\Q&\\E/' | paste -s -d '|')
    # Clang's cpuid.h clashes with MinGW's intrin.h.
    tidy "$build/windows" "^(?=$units).*($1)" --extra-arg-before=--target=x86_64-w64-mingw32 --extra-arg=-D__CPUID_H
}
