// What docker/cross/windows/program adds to every program.
#include <fstream>
#include <thread>

#include <gtest/gtest.h>

#include "common/file/whole_file.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet {
namespace {

thread_local int number_of_thread = 0;

struct LastWitness {
    explicit LastWitness(int& report) : seen(report) {}
    ~LastWitness() { seen = number_of_thread; }
    LastWitness(const LastWitness&) = delete;
    LastWitness& operator=(const LastWitness&) = delete;

    int& seen;
};

TEST(WindowsProgram, AThreadsVariablesLastUntilTheyAreDestroyed) {
    int seen = 0;
    std::thread([&] {
        number_of_thread = 7;
        thread_local const LastWitness witness(seen);
    }).join();
    EXPECT_EQ(seen, 7);
}

TEST(WindowsProgram, ANarrowPathIsUtf8) {
    const TemporaryFolder folder;
    std::ofstream((folder.path() / "友達 ü 👻").string()) << "text";
    EXPECT_EQ(read_whole_file(folder.path() / L"友達 ü 👻"), "text");
}

}  // namespace
}  // namespace gobblenet
