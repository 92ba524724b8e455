// A GameServer with its port, clock and data folder. Dedicated and embedded servers are both one of these.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "server/access/gate.hpp"
#include "server/host/drain.hpp"
#include "server/host/game_loop.hpp"
#include "server/host/host_settings.hpp"
#include "server/host/own_network.hpp"
#include "server/replays/replay_archive.hpp"
#include "server/store/storage_thread.hpp"

namespace gobblenet::host {

using LogSink = std::function<void(rooms::LogLevel level, const std::string& line)>;

struct HostReport {
    std::string name;
    Duration uptime{};
    bool overdue = false;
    bool draining = false;
    bool drain_overdue = false;
    store::StorageStatus storage;
    rooms::ServerCounts counts;
    std::vector<RoomSummary> rooms;
    EndpointCounters counters;
    LoopStats loop;
    std::int64_t send_failures = 0;
    int web_sockets = 0;
};

class ServerHost {
public:
    // Throws if it cannot have the port, a maze that is named, or a key that it needs. Other trouble with the data
    // folder is logged, and it serves anyway. The log is called from several threads.
    ServerHost(const HostSettings& settings, LogSink log);

    // The calling thread becomes the tick thread, until `stop`. Then it tells the clients, and saves.
    void run();

    // For any thread.
    void stop();
    void post(std::function<void()> task) { poller_.post(std::move(task)); }
    const Address& address() const { return transports_.address(); }
    const Transports& transports() const { return transports_; }
    const PublicKey& key() const { return folder_.identity().public_key(); }
    const std::filesystem::path& data_dir() const { return folder_.path(); }
    std::filesystem::path maze_folder() const { return data_dir() / store::maze_folder_name; }
    OwnNetwork& own_network() { return own_network_; }
    store::StorageThread& storage() { return storage_; }
    store::StorageStatus storage_status() const;  // A temporary key counts as a problem too.

    // For any other thread: runs the task on the tick thread and gives its result, or nothing if that takes too long.
    // The task may still run after that, so it must own what it uses.
    template <class Task>
    std::optional<std::invoke_result_t<Task>> ask(Task task, Duration patience) {
        const auto packaged = std::make_shared<std::packaged_task<std::invoke_result_t<Task>()>>(std::move(task));
        auto result = packaged->get_future();
        post([packaged] { (*packaged)(); });
        loop_.hurry();
        constexpr Duration slice = std::chrono::milliseconds(20);
        for (; patience > Duration{}; patience -= slice) {
            if (result.wait_for(slice) == std::future_status::ready) return result.get();
            if (stopped_) break;
        }
        return std::nullopt;
    }

    // For any other thread: reads the mazes again, hands the game all that can change in play, and gives the mazes'
    // names. If a maze that the settings name cannot be had it throws MazeError, and nothing changes. One at a time.
    std::vector<std::string> apply(const HostSettings& settings, const RefusalSink& refused);

    // Empty if the tick thread does not answer within a second.
    std::optional<HostReport> ask_report();

    // For the tick thread, or before `run`.
    rooms::GameServer& game() { return game_; }
    const access::Gate& gate() const { return gate_; }
    HostReport report() const;
    void drain(std::optional<Duration> within);
    void cancel_drain();
    void stop_once_drained() { stop_once_drained_ = true; }

private:
    rooms::ServerSettings game_settings(const HostSettings& settings, const RefusalSink& refused);
    void follow_storage();
    void follow_drain(Time now);
    void finish_storage();

    LogSink log_;
    std::string name_;
    Time started_ = std::chrono::steady_clock::now();
    store::StorageStatus logged_storage_{.problem = {}, .rules_known = true};
    std::optional<Drain> drain_;
    bool stop_once_drained_ = false;
    std::atomic<bool> stopped_ = false;

    OwnNetwork own_network_;
    Poller poller_;
    Transports transports_;
    store::DataFolder folder_;
    RoomPasswords room_passwords_{key()};
    store::StorageThread storage_;
    access::Gate gate_;
    replays::ReplayArchive replays_;
    rooms::GameServer game_;
    GameLoop loop_;
};

}  // namespace gobblenet::host
