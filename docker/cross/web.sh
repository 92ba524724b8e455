# shellcheck shell=bash disable=SC2154 # ./run sets $root and $build.
# Sourced by ./run. Builds the browser client into build/web/site.
# shellcheck source=docker/cross/libraries.sh
source "$root/docker/cross/libraries.sh"

readonly oldest_emscripten=3.1.69
readonly web_packages=(libharfbuzz-bin fonts-mplus fonts-manrope)
readonly web_test_packages=(chromium chromium-driver zbar-tools)

is_new_enough() {
    printf '%s\n' "$oldest_emscripten" "$1" | sort --version-sort --check=quiet
}

has_emscripten() {
    is_new_enough "$(emcc -dumpversion 2>/dev/null)"
}

apt_offers_emscripten() {
    command -v apt-get >/dev/null &&
        is_new_enough "$(LC_ALL=C apt-cache policy emscripten | sed -n 's/^ *Candidate: \([0-9.]*\).*/\1/p')"
}

# conda_install FOLDER PACKAGE
conda_install() {
    echo "Installing $2 into $1"
    micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2"
}

# conda-forge's Emscripten comes with a Binaryen that is too old to optimise its output, so that has its own folder.
use_conda_emscripten() {
    make_once "$conda_emscripten" conda_install "$conda_emscripten" emscripten=4.0.9
    make_once "$conda_binaryen" conda_install "$conda_binaryen" binaryen=121
    export PATH=$conda_emscripten/bin:$PATH EM_BINARYEN_ROOT=$conda_binaryen
}
readonly conda_emscripten=$cache/emscripten-4.0.9 conda_binaryen=$cache/binaryen-121

use_emscripten() {
    if has_emscripten; then
        return
    elif [[ -e $conda_emscripten/.complete ]]; then
        use_conda_emscripten
    elif apt_offers_emscripten; then
        install_packages emscripten
        PATH=/usr/bin:$PATH
    elif command -v micromamba >/dev/null; then
        use_conda_emscripten
    else
        fail "the browser client needs Emscripten $oldest_emscripten or later, and this system offers none.
Install micromamba, which can fetch one, and run this again: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
Or put the emcc of the Emscripten SDK (https://emscripten.org/docs/getting_started) on the PATH.
./run works without the browser client, but then guests need the game installed."
    fi
}

# build_web [TARGET...]
build_web() {
    install_packages "${server_packages[@]}" "${web_packages[@]}"
    use_emscripten
    local flags='-Oz -DNDEBUG -fwasm-exceptions'
    cross_configure "$build/web" emcc \
        --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_BUILD_TYPE=MinSizeRel \
        -DCMAKE_C_FLAGS_MINSIZEREL="$flags" -DCMAKE_CXX_FLAGS_MINSIZEREL="$flags"
    cmake --build "$build/web" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-site}"
}

prepare_web_tests() {
    install_packages "${web_test_packages[@]}"
    build_web site state-hashes
}

# tidy_web PATTERN: lints client/browser, which only this build has.
tidy_web() {
    build_web generated_code >/dev/null
    local flag flags=()
    for flag in $(em++ -fwasm-exceptions --cflags); do flags+=("--extra-arg-before=$flag"); done
    tidy "$build/web" "^(?=.*/client/browser/CMakeFiles/).*($1)" "${flags[@]}"
}
