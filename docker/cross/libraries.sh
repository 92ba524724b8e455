# shellcheck shell=bash disable=SC2154 # ./run sets $root.
# Sourced by ./run. Toolchains and compiled libraries are kept for the user, so that every checkout shares them.
readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/gobblenet

# make_once FOLDER COMMAND...: runs the command that fills the folder, unless it has already run to its end.
make_once() (
    mkdir -p "${1%/*}"
    exec {lock}>"$1.lock"
    flock "$lock"
    [[ ! -e $1/.complete ]] || return 0
    rm -rf "$1"
    "${@:2}"
    touch "$1/.complete"
)

# compile_libraries PREFIX [CMAKE FLAGS]
compile_libraries() {
    echo "Compiling the libraries into $1"
    cmake -S "$root/docker/cross" -B "$1/build" -G Ninja --log-level=WARNING --no-warn-unused-cli \
        -DCMAKE_INSTALL_PREFIX="$1" -DCMAKE_INSTALL_MESSAGE=NEVER -DSOURCE_CACHE="$cache/sources" "${@:2}" >/dev/null
    cmake --build "$1/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target install >"$1/build.log" ||
        fail "a library did not compile; see $1/build.log"
    rm -rf "$1/build"
}

# recipe_files PLATFORM: prints all that says how its libraries are compiled.
recipe_files() (
    shopt -s nullglob
    cat "$root"/docker/cross/{CMakeLists.txt,*.cmake,"$1"/*.cmake}
)

# cross_configure DIRECTORY COMPILER [CMAKE FLAGS]: configures the game with libraries compiled under the same flags.
cross_configure() {
    local directory=$1 compiler=$2 recipe prefix
    shift 2
    recipe=$({ "$compiler" --version && echo "${@//"$root"/}" && recipe_files "${directory##*/}"; } | sha256sum)
    prefix=$cache/libraries/${directory##*/}-${recipe::12}
    make_once "$prefix" compile_libraries "$prefix" "$@"
    # CMake would go on using the compiler and the libraries that it found before.
    grep -qsF "$prefix" "$directory/CMakeCache.txt" || rm -rf "$directory"
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=
    # The native build is the judge of warnings: which cross compiler a system gets is not ours to choose.
    configure "$directory" --no-warn-unused-cli -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" \
        -DGOBBLENET_WERROR=OFF "$@"
}
