#pragma once

#include <chrono>
#include <exception>
#include <string>
#include <thread>

namespace gobblenet {

// Whether the condition comes true within a time that even a loaded machine does not need.
template <class Condition>
bool eventually(const Condition& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

// What the work throws, or nothing.
template <class Work>
std::string error_of(const Work& work) try {
    work();
    return {};
} catch (const std::exception& error) {
    return error.what();
}

}  // namespace gobblenet
