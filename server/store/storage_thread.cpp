#include "server/store/storage_thread.hpp"

#include <utility>

#include "server/access/time_text.hpp"
#include "server/store/board_name.hpp"
#include "server/store/leaderboard.hpp"

namespace gobblenet::store {
namespace {

// Past this a question is answered with a failure at once. Changes are never turned away.
constexpr std::size_t max_waiting_questions = 2'000;

// Waiting for a lock keeps readers out, so a retry does not wait long.
constexpr std::chrono::milliseconds first_patience{1'000};
constexpr std::chrono::milliseconds retry_patience{100};
constexpr std::chrono::seconds retry_interval{1};

Leaderboard unavailable(const Board& board) {
    return {board, {}, {}, true};
}

}  // namespace

StorageThread::StorageThread(std::filesystem::path data_dir, Post post, Changed changed)
    : data_dir_(std::move(data_dir)),
      post_(std::move(post)),
      changed_(std::move(changed)),
      patience_(first_patience),
      backlog_(data_dir_) {
    synchronise(true);
    thread_ = std::thread([this] { run(); });
}

void StorageThread::finish() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    work_came_.notify_one();
    check_ended_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void StorageThread::save(rooms::Score score, Stored done) {
    ScoreRow row{.board = board_name(score.board),
                 .maze = std::move(score.maze_name),
                 .key = score.key,
                 .name = std::move(score.name),
                 .points = score.board.by_time ? -score.clear_ticks : score.points,
                 .level = score.level,
                 .unix_time = access::unix_time_now()};
    const std::scoped_lock lock(mutex_);
    inbox_.changes.scores[score.run] = std::move(row);
    inbox_.receipts[score.run] = {std::move(done)};
    work_came_.notify_one();
}

void StorageThread::discard(std::uint64_t run) {
    const std::scoped_lock lock(mutex_);
    inbox_.changes.scores[run] = std::nullopt;
    inbox_.receipts[run] = {};
    work_came_.notify_one();
}

void StorageThread::leaderboard(Board board, PublicKey asker, std::function<void(Leaderboard)> done) {
    const std::scoped_lock lock(mutex_);
    if (inbox_.questions.size() < max_waiting_questions) {
        inbox_.questions.push_back({board, asker, std::move(done)});
        work_came_.notify_one();
    } else {
        post_([done = std::move(done), board] { done(unavailable(board)); });
    }
}

void StorageThread::change_rule(const access::RuleChange& change) {
    const std::scoped_lock lock(mutex_);
    rules_.apply(change);
    inbox_.changes.rules[change.rule.id] = change;
    work_came_.notify_one();
}

StorageStatus StorageThread::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void StorageThread::check() {
    const std::scoped_lock lock(mutex_);
    ++checks_wanted_;
    work_came_.notify_one();
}

std::optional<StorageStatus> StorageThread::check_and_wait(Duration patience) {
    std::unique_lock lock(mutex_);
    const std::uint64_t mine = ++checks_wanted_;
    work_came_.notify_one();
    check_ended_.wait_for(lock, patience, [&] { return checks_done_ >= mine || stopping_; });
    if (checks_done_ < mine) return std::nullopt;
    return status_;
}

void StorageThread::run() {
    std::unique_lock lock(mutex_);
    for (bool is_last = false; !is_last;) {
        const auto has_work = [this] {
            return stopping_ || inbox_.changes.size() > 0 || !inbox_.questions.empty() || checks_wanted_ > checks_done_;
        };
        const bool is_troubled = !status_.problem.empty();
        if (is_troubled) {
            work_came_.wait_for(lock, retry_interval, has_work);
        } else {
            work_came_.wait(lock, has_work);
        }
        is_last = stopping_;
        const std::uint64_t checks = checks_wanted_;
        const bool wants_check = !is_last && (is_troubled || checks > checks_done_);
        Inbox inbox = std::exchange(inbox_, {});
        lock.unlock();

        patience_ = is_troubled && !is_last ? retry_patience : first_patience;
        backlog_.add(std::move(inbox.changes));
        for (auto& [run, receipt] : inbox.receipts) receipts_[run] = std::move(receipt);
        if (wants_check || backlog_.changes().size() > 0) synchronise(wants_check);
        if (!is_last) answer(std::move(inbox.questions));

        lock.lock();
        checks_done_ = checks;
        check_ended_.notify_all();
    }
}

// Each step is tried even if the one before failed: rules that can be read hold although nothing can be written.
void StorageThread::synchronise(bool wants_check) {
    std::string problem;
    const auto attempt = [&](const auto& step) {
        try {
            step();
        } catch (const StoreError& error) {
            if (problem.empty()) problem = error.what();
            records_.reset();
            patience_ = retry_patience;
        }
    };
    if (wants_check) {
        attempt([this] {
            if (backlog_.adopt_abandoned()) revision_ = {};  // So that the rules are put together afresh.
        });
    }
    attempt([this] { read_rules(); });
    attempt([this] { backlog_.changes().size() > 0 ? write_backlog() : records().check_writable(); });
    if (backlog_.changes().size() == 0) backlog_.clear();  // What was adopted may have been empty.
    if (failed_question_) {
        attempt([this] {
            read_leaderboard(records(), failed_question_->board, failed_question_->asker);
            failed_question_.reset();
        });
    }
    publish(problem);
}

Records& StorageThread::records() {
    if (records_ && records_->database().has_moved()) records_.reset();
    if (!records_) {
        std::error_code unknown;
        if (!std::filesystem::exists(database_path(data_dir_), unknown) && !unknown) keep_rules_of_lost_file();
        records_.emplace(data_dir_);
        has_file_ = true;
    }
    records_->database().set_patience(patience_);
    return *records_;
}

// With no file there is nothing unknown. If it went while the server ran, its rules go into the next.
void StorageThread::keep_rules_of_lost_file() {
    rules_known_ = true;
    if (!std::exchange(has_file_, false)) return;
    Changes kept;
    for (const std::string_view kind : access::rule_kind_names) {
        for (const access::Rule& rule : rules_.select(*access::rule_kind_named(kind), access::unix_time_now()).newest) {
            kept.rules[rule.id] = {rule};
        }
    }
    backlog_.add(std::move(kept));
}

// Changes that are not written yet are newer than whatever is read.
void StorageThread::read_rules() {
    RuleNews news = records().rules_since(revision_);
    revision_ = news.revision;
    rules_known_ = true;
    if (news.all) {
        access::RuleIndex fresh(*std::move(news.all));
        for (const auto& [id, change] : backlog_.changes().rules) fresh.apply(change);
        const std::scoped_lock lock(mutex_);
        for (const auto& [id, change] : inbox_.changes.rules) fresh.apply(change);
        rules_.swap(fresh);
    }
    bool has_news = news.all.has_value();
    for (const access::RuleChange& change : news.changes) {
        const access::RuleId& id = change.rule.id;
        const std::scoped_lock lock(mutex_);
        if (backlog_.changes().rules.contains(id) || inbox_.changes.rules.contains(id)) continue;
        if (rules_.find(id, 0) == (change.lifted ? std::nullopt : std::optional(change.rule))) continue;
        rules_.apply(change);
        has_news = true;
    }
    if (has_news) post_(changed_);
}

// One transaction waits for the disk once, however many matches have just ended.
void StorageThread::write_backlog() {
    Records& open = records();
    const auto stored = open.write(backlog_.changes());
    backlog_.clear();
    post_([receipts = std::exchange(receipts_, {}), stored] {
        for (const auto& [run, receipt] : receipts) {
            if (receipt.done) receipt.done(stored.at(run));
        }
    });
}

void StorageThread::publish(const std::string& problem) {
    const std::size_t unsaved = backlog_.changes().size();
    const StorageStatus status{problem, rules_known_, unsaved, unsaved == 0 || backlog_.keep_on_disk()};
    for (auto& [run, receipt] : receipts_) {
        if (!receipt.done || std::exchange(receipt.told_of_failure, true)) continue;
        post_([done = receipt.done] { done(std::nullopt); });
    }
    const std::scoped_lock lock(mutex_);
    if (std::exchange(status_, status) != status) post_(changed_);
}

// After one failure the rest fail without waiting for the same lock.
void StorageThread::answer(std::vector<Question> questions) {
    bool has_failed = false;
    for (Question& question : questions) {
        Leaderboard leaderboard = unavailable(question.board);
        try {
            if (!has_failed) leaderboard = read_leaderboard(records(), question.board, question.asker);
        } catch (const StoreError& error) {
            has_failed = true;
            records_.reset();
            failed_question_ = Question{question.board, question.asker, {}};
            publish(error.what());
        }
        post_([done = std::move(question.done), leaderboard = std::move(leaderboard)] { done(leaderboard); });
    }
}

}  // namespace gobblenet::store
