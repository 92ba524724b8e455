// Keeps scores and rules on a thread of its own, so that the tick never waits for the disk. What cannot be written is
// kept and tried again each second, and what other servers of the folder change in the rules is taken up.
#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "server/access/rule_index.hpp"
#include "server/store/backlog.hpp"

namespace gobblenet::store {

struct StorageStatus {
    std::string problem;       // The path, the cause and the mend; empty while all is well.
    bool rules_known = false;  // They have been read, or there is no database.
    std::size_t unsaved = 0;   // Changes that wait for the database.
    bool unsaved_on_disk = true;

    bool operator==(const StorageStatus&) const = default;
};

class StorageThread final : public rooms::ScoreKeeper {
public:
    // Runs a task on the tick thread.
    using Post = std::function<void(std::function<void()>)>;
    // Called there when the status has changed, or another server has changed the rules.
    using Changed = std::function<void()>;

    // Reads the rules, and tries the database, before it returns.
    StorageThread(std::filesystem::path data_dir, Post post, Changed changed);

    ~StorageThread() override { finish(); }
    StorageThread(const StorageThread&) = delete;
    StorageThread& operator=(const StorageThread&) = delete;

    // Tries once more to write, and answers no more questions.
    void finish();

    // The rest is for any thread, and only `check_and_wait` waits.
    void save(rooms::Score score, Stored done) override;
    void discard(std::uint64_t run) override;
    void leaderboard(Board board, PublicKey asker, std::function<void(Leaderboard)> done) override;

    const access::RuleIndex& rules() const { return rules_; }
    void change_rule(const access::RuleChange& change);  // It is in `rules` at once.

    StorageStatus status() const;

    // Reads the rules again, and writes, or finds out whether it could.
    void check();
    // Empty if that takes longer than this.
    std::optional<StorageStatus> check_and_wait(Duration patience);

private:
    struct Question {
        Board board;
        PublicKey asker;
        std::function<void(Leaderboard)> done;
    };

    struct Receipt {
        Stored done;
        bool told_of_failure = false;
    };

    // What other threads have handed in.
    struct Inbox {
        Changes changes;
        std::map<std::uint64_t, Receipt> receipts;
        std::vector<Question> questions;
    };

    void run();
    void synchronise(bool wants_check);
    void answer(std::vector<Question> questions);
    Records& records();
    void keep_rules_of_lost_file();
    void read_rules();
    void write_backlog();
    void publish(const std::string& problem);

    std::filesystem::path data_dir_;
    Post post_;
    Changed changed_;
    access::RuleIndex rules_;

    // Only the thread touches these.
    std::optional<Records> records_;  // Opened again after a failure, so that mending the cause needs no restart.
    std::chrono::milliseconds patience_;
    Backlog backlog_;
    std::map<std::uint64_t, Receipt> receipts_;
    RuleRevision revision_;
    bool rules_known_ = false;
    bool has_file_ = false;
    std::optional<Question> failed_question_;  // The trouble lasts until it can be answered.

    mutable std::mutex mutex_;  // Guards these, and the order of changes to the rules.
    Inbox inbox_;
    StorageStatus status_;
    std::uint64_t checks_wanted_ = 0;
    std::uint64_t checks_done_ = 0;
    bool stopping_ = false;
    std::condition_variable work_came_;
    std::condition_variable check_ended_;

    std::thread thread_;
};

}  // namespace gobblenet::store
