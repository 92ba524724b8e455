// Keeps scores on a thread of its own, so that the tick never waits for the disk.
#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "server/store/records.hpp"

namespace gobblenet::store {

class ScoreThread final : public rooms::ScoreKeeper {
public:
    // Runs a task on the tick thread.
    using Post = std::function<void(std::function<void()>)>;
    // Called there when the store's trouble changes: with the cause, or with nothing once a write works again.
    using Trouble = std::function<void(const std::string& cause)>;

    ScoreThread(std::filesystem::path data_dir, Post post, Trouble trouble);

    ~ScoreThread() override { finish(); }
    ScoreThread(const ScoreThread&) = delete;
    ScoreThread& operator=(const ScoreThread&) = delete;

    // Waits until all that it has been given is done. It takes no work after that.
    void finish();

    void save(rooms::Score score, Stored done) override;
    void rename(std::int64_t id, std::string name, std::function<void(bool)> done) override;
    void leaderboard(Board board, PublicKey asker, std::function<void(Leaderboard)> done) override;

private:
    struct Unsaved {
        rooms::Score score;
        Stored done;
    };

    void run();
    bool enqueue(std::function<void()> job);
    void save_together(std::vector<Unsaved> unsaved);
    bool attempt(const std::function<void(Records&)>& work);
    void report(const std::string& cause);

    std::filesystem::path data_dir_;
    Post post_;
    Trouble trouble_;
    std::optional<Records> records_;  // Opened again after a failure, so that mending the cause needs no restart.
    std::optional<std::string> reported_;

    std::mutex mutex_;  // Guards the three below.
    std::vector<Unsaved> unsaved_;
    std::deque<std::function<void()>> jobs_;
    bool stopping_ = false;
    std::condition_variable changed_;
    std::thread thread_;
};

}  // namespace gobblenet::store
