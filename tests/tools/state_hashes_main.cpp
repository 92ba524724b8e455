// state-hashes: prints what tests/golden/state_hashes_N.txt must hold for this simulation version.
#include <cstdio>

#include "tests/tools/state_hashes.hpp"

int main() {
    return std::fputs(gobblenet::state_hashes().c_str(), stdout) < 0 ? 1 : 0;
}
