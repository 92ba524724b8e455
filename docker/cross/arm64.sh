# shellcheck shell=bash disable=SC2154 # ./run sets $root and $build.
# Sourced by ./run. Checks under qemu that the simulation computes the same states on arm64, as on a Raspberry Pi.
# shellcheck source=docker/cross/libraries.sh
source "$root/docker/cross/libraries.sh"

test_arm64() {
    install_packages "${server_packages[@]}" g++-aarch64-linux-gnu qemu-user
    cross_configure "$build/arm64" aarch64-linux-gnu-g++ -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
        -DCMAKE_EXE_LINKER_FLAGS=-static -DGOBBLENET_SIMULATION_ONLY=ON
    cmake --build "$build/arm64" --parallel "$(getconf _NPROCESSORS_ONLN)" --target state-hashes
    local pinned
    pinned=$(printf '%s\n' "$root"/tests/golden/state_hashes_*.txt | sort --version-sort | tail -n 1)
    qemu-aarch64 "$build/arm64/bin/state-hashes" | diff "$pinned" - || fail "arm64 computes other states"
    echo "arm64 computes the pinned states."
}
