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

#include "server/host/game_loop.hpp"
#include "server/replays/replay_archive.hpp"
#include "server/store/score_thread.hpp"

namespace gobblenet::host {

using LogSink = std::function<void(rooms::LogLevel level, const std::string& line)>;

struct HostSettings {
    rooms::ServerSettings server;
    std::filesystem::path data_dir;
    std::string maze{};  // A name, a file or a folder, as --maze takes it.
    std::int64_t replay_bytes = std::int64_t{256} << 20;

    std::optional<Ip> bind{};
    std::uint16_t port = default_port;  // 0 takes any that is free.
    int spare_ports = 0;                // How many after it to try if it is in use.
    SocketCalls socket_calls = SocketCalls::fastest;
    web::WebSettings web{};
};

struct HostReport {
    std::string name;
    Duration uptime{};
    bool overdue = false;
    bool draining = false;
    std::string storage_problem;
    rooms::ServerCounts counts;
    std::vector<RoomSummary> rooms;
    EndpointCounters counters;
    LoopStats loop;
    std::int64_t send_failures = 0;
    int web_sockets = 0;
};

class ServerHost {
public:
    // Throws if it cannot have the port or the maze. Trouble with the data folder is logged, and it serves anyway.
    // The log is called from several threads.
    ServerHost(HostSettings settings, LogSink log);

    // The calling thread becomes the tick thread, until `stop`. Then it tells the clients, and saves.
    void run();

    // For any thread.
    void stop();
    void post(std::function<void()> task) { poller_.post(std::move(task)); }
    const Address& address() const { return transports_.address(); }
    const Transports& transports() const { return transports_; }
    const PublicKey& key() const { return identity_.public_key(); }
    const std::filesystem::path& data_dir() const { return data_dir_; }
    std::filesystem::path maze_folder() const { return data_dir_ / "mazes"; }

    // For any other thread: runs the task on the tick thread and gives its result, or nothing if that takes too long.
    // The task may still run after that, so it must own what it uses.
    template <class Task>
    std::optional<std::invoke_result_t<Task>> ask(Task task, Duration patience) {
        const auto packaged = std::make_shared<std::packaged_task<std::invoke_result_t<Task>()>>(std::move(task));
        auto result = packaged->get_future();
        post([packaged] { (*packaged)(); });
        constexpr Duration slice = std::chrono::milliseconds(20);
        for (; patience > Duration{}; patience -= slice) {
            if (result.wait_for(slice) == std::future_status::ready) return result.get();
            if (stopped_) break;
        }
        return std::nullopt;
    }

    // For any other thread: reads the mazes again, hands them to the game and gives their names. If HostSettings::maze
    // cannot be had it throws MazeError, and the game keeps the old ones.
    using RefusalSink = std::function<void(const std::string& line)>;
    std::vector<std::string> reload_mazes(const RefusalSink& refused);

    // Empty if the tick thread does not answer within a second.
    std::optional<HostReport> ask_report();

    // For the tick thread, or before `run`.
    rooms::GameServer& game() { return game_; }
    HostReport report() const;
    const std::vector<store::Ban>& bans() const { return bans_; }
    int set_bans(std::vector<store::Ban> bans);  // Returns how many clients that disconnected.
    void set_draining(bool draining);
    void stop_once_drained() { stop_once_drained_ = true; }

private:
    Identity prepare_data_dir();
    Identity load_key();
    void load_bans();
    rooms::ServerSettings with_mazes(rooms::ServerSettings settings, const RefusalSink& refused) const;
    void note_storage_problem(const std::string& cause);

    LogSink log_;
    std::string name_;
    std::string maze_choice_;
    Time started_ = std::chrono::steady_clock::now();
    std::filesystem::path data_dir_;
    std::string storage_problem_;
    std::vector<store::Ban> bans_;
    bool draining_ = false;
    bool stop_once_drained_ = false;
    std::atomic<bool> stopped_ = false;

    Poller poller_;
    Transports transports_;
    Identity identity_;
    store::ScoreThread scores_;
    replays::ReplayArchive replays_;
    rooms::GameServer game_;
    GameLoop loop_;
};

}  // namespace gobblenet::host
