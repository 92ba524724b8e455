#include "server/replays/replay_archive.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <utility>

#include "common/replay/replay_writer.hpp"
#include "server/replays/replay_folder.hpp"

namespace gobblenet::replays {
namespace {

constexpr std::size_t most_queued_bytes = 16 << 20;

struct Recording {
    ReplayFolder::Id id = 0;
    ReplayInfo info;
    // Only the archive's thread touches these.
    bool has_file = false;
    bool has_stopped = false;
};

struct WriteJob {
    std::shared_ptr<Recording> recording;
    std::optional<ReplayRecord> record;  // Empty if it was dropped, which ends the recording.
};

void write_record(ReplayFolder& folder, Recording& recording, const ReplayRecord& record) {
    if (std::exchange(recording.has_file, true)) {
        folder.append(recording.id, seal_record(record));
    } else if (record.kind != ReplayRecord::Kind::end) {
        folder.create(recording.id, replay_stem(recording.info), replay_opening(recording.info) + seal_record(record));
    }
}

void do_job(ReplayFolder& folder, const WriteJob& job, const ReplayArchive::Warn& warn) {
    Recording& recording = *job.recording;
    if (recording.has_stopped) return;
    try {
        if (!job.record) throw std::runtime_error("the disk cannot keep up");
        write_record(folder, recording, *job.record);
        if (job.record->kind != ReplayRecord::Kind::end) return;
    } catch (const std::runtime_error& error) {
        if (warn) warn("stopped recording the match " + replay_stem(recording.info) + ": " + error.what());
    }
    recording.has_stopped = true;
    folder.finish(recording.id);
}

}  // namespace

class ReplayArchive::Queue {
public:
    // False if the record was dropped, because the archive is closed or the disk is too far behind.
    bool push(std::shared_ptr<Recording> recording, ReplayRecord record) {
        const std::scoped_lock lock(mutex_);
        if (is_closed_) return false;
        const bool fits = bytes_ + record.body.size() <= most_queued_bytes;
        if (fits) bytes_ += record.body.size();
        jobs_.push_back({std::move(recording), fits ? std::optional(std::move(record)) : std::nullopt});
        changed_.notify_one();
        return fits;
    }

    // Empty once it is closed and drained.
    std::optional<WriteJob> pop() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return is_closed_ || !jobs_.empty(); });
        if (jobs_.empty()) return std::nullopt;
        WriteJob job = std::move(jobs_.front());
        jobs_.pop_front();
        if (job.record) bytes_ -= job.record->body.size();
        return job;
    }

    void close() {
        const std::scoped_lock lock(mutex_);
        is_closed_ = true;
        changed_.notify_one();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<WriteJob> jobs_;
    std::size_t bytes_ = 0;
    bool is_closed_ = false;
};

class ReplayArchive::Recorder final : public rooms::MatchRecorder {
public:
    Recorder(std::shared_ptr<Queue> queue, Recording recording)
        : queue_(std::move(queue)), recording_(std::make_shared<Recording>(std::move(recording))) {}

    ~Recorder() override {
        writer_.flush();
        hand_over({ReplayRecord::Kind::end});
    }

    void record(match::Match& match, const Roster& roster) override {
        if (is_heard_) writer_.add(match.state(), match.maze(), roster);
    }

private:
    void hand_over(ReplayRecord record) { is_heard_ = is_heard_ && queue_->push(recording_, std::move(record)); }

    std::shared_ptr<Queue> queue_;
    std::shared_ptr<Recording> recording_;
    ReplayWriter writer_{[this](ReplayRecord record) { hand_over(std::move(record)); }};
    bool is_heard_ = true;
};

ReplayArchive::ReplayArchive(const std::filesystem::path& folder, std::uintmax_t max_bytes, Warn warn) {
    if (max_bytes == 0) return;
    queue_ = std::make_shared<Queue>();
    thread_ = std::thread([queue = queue_, folder, max_bytes, warn = std::move(warn)] {
        ReplayFolder files(folder, max_bytes);
        while (const std::optional<WriteJob> job = queue->pop()) do_job(files, *job, warn);
    });
}

ReplayArchive::~ReplayArchive() {
    if (!queue_) return;
    queue_->close();
    thread_.join();
}

std::unique_ptr<rooms::MatchRecorder> ReplayArchive::start_recording(const match::MatchPlan& plan,
                                                                     std::string_view room) {
    if (!queue_) return nullptr;
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    return std::make_unique<Recorder>(queue_, Recording{++recordings_, {plan.settings, std::string(room), now}});
}

}  // namespace gobblenet::replays
