# shellcheck shell=bash disable=SC2154 # ./run sets $root, $build and $site.
# Sourced by ./run. Cross-builds the Windows programs in build/windows.
# shellcheck source=docker/cross/libraries.sh
source "$root/docker/cross/libraries.sh"

readonly windows_packages=(
    g++-mingw-w64-x86-64-posix lld-19 make tcl googletest imagemagick zip fonts-mplus fonts-manrope
)
readonly wine_packages=(wine wine64 unzip)
# Those whose headers or fonts go into the programs. The compiled libraries bring their own licences.
readonly embedded_packages=(
    fonts-manrope fonts-mplus libcli11-dev libfmt-dev libspdlog-dev libtomlplusplus-dev nlohmann-json3-dev
    mingw-w64-common
)
# The targets that have code under #ifdef _WIN32, or files that only Windows compiles.
readonly windows_code='/(gobblenet_(windows_startup|file|socket|view|profile|speaker|web)|gobblenet(-server|-ctl)?|windows_tests)\.dir/'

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
    local libraries package
    libraries=$(cached CMAKE_PREFIX_PATH)
    rm -rf "$1"
    mkdir -p "$1"
    cp "$build"/windows/bin/gobblenet{,-server,-ctl,-bot}.exe "$libraries/bin/OpenAL32.dll" "$1"
    cp -r "$root"/{LICENSE,*.md,docs,docker/server.toml} "$libraries/licences" "$1"
    rm -f "$1"/docs/pictures/*.gif
    for package in "${embedded_packages[@]}"; do
        install -D -m 644 "/usr/share/doc/$package/copyright" "$1/licences/$package/copyright"
    done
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

# tidy_windows PATTERN
tidy_windows() {
    build_windows ON generated_code >/dev/null
    # Clang's cpuid.h clashes with MinGW's intrin.h.
    tidy "$build/windows" "^(?=.*$windows_code).*($1)" --extra-arg-before=--target=x86_64-w64-mingw32 \
        --extra-arg=-D__CPUID_H
}
