// Records the server's matches. The tick thread only encodes; a thread of the archive's own compresses and writes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <thread>

#include "server/rooms/services.hpp"

namespace gobblenet::replays {

class ReplayArchive {
public:
    // Called on the archive's thread, when a recording has to stop. The match goes on.
    using Warn = std::function<void(const std::string& line)>;

    // Keeps the newest replays in `folder`, within `max_bytes`. With 0 it records nothing.
    ReplayArchive(const std::filesystem::path& folder, std::uintmax_t max_bytes, Warn warn);

    // Waits until all is written. A recorder that is still alive leaves a replay that is cut off.
    ~ReplayArchive();
    ReplayArchive(const ReplayArchive&) = delete;
    ReplayArchive& operator=(const ReplayArchive&) = delete;

    // For Services::start_recording.
    std::unique_ptr<rooms::MatchRecorder> start_recording(const match::MatchPlan& plan, std::string_view room);

private:
    class Queue;
    class Recorder;

    std::shared_ptr<Queue> queue_;
    std::thread thread_;
    std::uint64_t recordings_ = 0;
};

}  // namespace gobblenet::replays
