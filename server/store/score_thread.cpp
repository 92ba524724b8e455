#include "server/store/score_thread.hpp"

#include <utility>

namespace gobblenet::store {
namespace {

// Past this a question is answered with a failure at once. Scores to save are never turned away.
constexpr std::size_t max_waiting_jobs = 2'000;

LeaderboardRow row_of(const RankedScore& ranked, const PublicKey& asker) {
    const rooms::Score& score = ranked.score;
    return {ranked.rank, score.name, score.points, score.level, ranked.unix_time, score.key == asker};
}

Leaderboard read_leaderboard(Records& records, const Board& board, const PublicKey& asker) {
    Leaderboard leaderboard{board, {}, {}};
    for (const RankedScore& ranked : records.best_scores(board, max_leaderboard_rows)) {
        leaderboard.rows.push_back(row_of(ranked, asker));
    }
    if (const auto best = records.personal_best(board, asker)) leaderboard.personal_best = row_of(*best, asker);
    return leaderboard;
}

}  // namespace

ScoreThread::ScoreThread(std::filesystem::path data_dir, Post post, Trouble trouble)
    : data_dir_(std::move(data_dir)),
      post_(std::move(post)),
      trouble_(std::move(trouble)),
      thread_([this] { run(); }) {}

void ScoreThread::finish() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void ScoreThread::save(rooms::Score score, Stored done) {
    const std::scoped_lock lock(mutex_);
    unsaved_.push_back({std::move(score), std::move(done)});
    changed_.notify_one();
}

void ScoreThread::rename(std::int64_t id, std::string name, std::function<void(bool)> done) {
    const bool taken = enqueue([this, id, name = std::move(name), done] {
        bool renamed = false;
        attempt([&](Records& records) { renamed = records.rename_score(id, name); });
        post_([done, renamed] { done(renamed); });
    });
    if (!taken) post_([done] { done(false); });
}

void ScoreThread::leaderboard(Board board, PublicKey asker, std::function<void(Leaderboard)> done) {
    const Leaderboard unavailable{board, {}, {}, true};
    const bool taken = enqueue([this, asker, done, answer = unavailable]() mutable {
        attempt([&](Records& records) { answer = read_leaderboard(records, answer.board, asker); });
        post_([done, answer] { done(answer); });
    });
    if (!taken) post_([done, unavailable] { done(unavailable); });
}

bool ScoreThread::enqueue(std::function<void()> job) {
    const std::scoped_lock lock(mutex_);
    if (jobs_.size() >= max_waiting_jobs) return false;
    jobs_.push_back(std::move(job));
    changed_.notify_one();
    return true;
}

void ScoreThread::run() {
    for (;;) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return stopping_ || !unsaved_.empty() || !jobs_.empty(); });
        if (!unsaved_.empty()) {
            std::vector<Unsaved> unsaved = std::exchange(unsaved_, {});
            lock.unlock();
            save_together(std::move(unsaved));
        } else if (!jobs_.empty()) {
            const std::function<void()> job = std::move(jobs_.front());
            jobs_.pop_front();
            lock.unlock();
            job();
        } else {
            return;
        }
    }
}

// One transaction waits for the disk once, however many matches have just ended.
void ScoreThread::save_together(std::vector<Unsaved> unsaved) {
    std::vector<rooms::Score> scores;
    scores.reserve(unsaved.size());
    for (const Unsaved& entry : unsaved) scores.push_back(entry.score);
    std::vector<rooms::StoredScore> stored;
    if (attempt([&](Records& records) { stored = records.add_scores(scores); })) report({});
    post_([unsaved = std::move(unsaved), stored = std::move(stored)] {
        for (std::size_t i = 0; i < unsaved.size(); ++i) {
            unsaved[i].done(stored.empty() ? std::nullopt : std::optional(stored[i]));
        }
    });
}

bool ScoreThread::attempt(const std::function<void(Records&)>& work) {
    try {
        if (!records_) records_.emplace(data_dir_);
        work(*records_);
        return true;
    } catch (const StoreError& error) {
        records_.reset();
        report(error.what());
        return false;
    }
}

void ScoreThread::report(const std::string& cause) {
    if (std::exchange(reported_, cause) != cause) post_([trouble = trouble_, cause] { trouble(cause); });
}

}  // namespace gobblenet::store
