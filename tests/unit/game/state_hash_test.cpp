#include <gtest/gtest.h>

#include "common/file/whole_file.hpp"
#include "common/game/rules.hpp"
#include "tests/tools/state_hashes.hpp"

namespace gobblenet {
namespace {

TEST(StateHashes, AreThoseOfThisSimulationVersion) {
    const std::string file = GOBBLENET_TESTS_DIR "/golden/state_hashes_" + std::to_string(simulation_version) + ".txt";
    EXPECT_EQ(state_hashes(), read_whole_file(file))
        << "`step` has changed. Raise simulation_version, and save the output of state-hashes under the new number.";
}

}  // namespace
}  // namespace gobblenet
