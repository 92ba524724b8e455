# shellcheck shell=bash disable=SC2154 # ./run sets $root and $build.
# Sourced by ./run. Cross-builds the Windows programs in build/windows.
# shellcheck source=docker/cross/libraries.sh
source "$root/docker/cross/libraries.sh"

readonly windows_packages=(g++-mingw-w64-x86-64-posix make tcl googletest imagemagick zip fonts-mplus fonts-manrope)
readonly wine_packages=(wine wine64 unzip)
# Those whose headers or fonts go into the programs. The compiled libraries bring their own licences.
readonly embedded_packages=(
    fonts-manrope fonts-mplus libcli11-dev libfmt-dev libspdlog-dev libtomlplusplus-dev nlohmann-json3-dev
    mingw-w64-common
)

# build_windows TESTS TARGET...
build_windows() {
    install_packages "${server_packages[@]}" "${windows_packages[@]}"
    local here=$root/docker/cross/windows site=$build/web/site
    [[ -e $site/index.html ]] || site=
    cross_configure "$build/windows" x86_64-w64-mingw32-g++-posix --toolchain "$here/mingw.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O1 -DNDEBUG' -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG' \
        -DRECIPES="$(cat "$here"/{libraries,mingw}.cmake | sha256sum)"
    cmake "$build/windows" --log-level=WARNING -DGOBBLENET_WEB_SITE="$site" -DGOBBLENET_TESTS="$1" >/dev/null
    cmake --build "$build/windows" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:2}"
}

cached() {
    sed -n "s/^$1:[A-Z]*=//p" "$build/windows/CMakeCache.txt"
}

zip_windows() {
    local name folder package
    name=gobblenet-$(cached CMAKE_PROJECT_VERSION)-windows
    folder=$build/windows/$name
    rm -rf "$folder" "$build/packages/$name.zip"
    mkdir -p "$folder/docs" "$build/packages"
    cp "$build"/windows/bin/gobblenet{,-server,-ctl,-bot}.exe "$(cached CMAKE_PREFIX_PATH)/bin/OpenAL32.dll" \
        "$root"/{LICENSE*,*.md,docker/server.toml} "$folder"
    cp "$root"/docs/*.md "$folder/docs"
    cp -r "$(cached CMAKE_PREFIX_PATH)/licences" "$folder"
    for package in "${embedded_packages[@]}"; do
        install -D -m 644 "/usr/share/doc/$package/copyright" "$folder/licences/$package/copyright"
    done
    (cd "$build/windows" && zip -qr9 "$build/packages/$name.zip" "$name")
    echo "$build/packages/$name.zip"
}

package_windows() {
    build_windows OFF gobblenet gobblenet-server gobblenet-ctl gobblenet-bot
    zip_windows
}

# Needs the native programs too, since the two kinds play each other.
test_windows() {
    install_packages "${wine_packages[@]}"
    build_windows ON gobblenet gobblenet-server gobblenet-ctl gobblenet-bot windows_tests
    "$root/tests/e2e/windows/unit_tests.sh" "$build/bin" "$build/windows/tests/bin"
    "$root/tests/e2e/windows/programs.sh" "$build/bin" "$(zip_windows)"
}
