// What a GameServer asks of the world outside it. Every call comes on the tick thread and must return at once.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/lobby/lobby.hpp"
#include "common/net/identity.hpp"
#include "server/match/match.hpp"
#include "server/rooms/access_control.hpp"

namespace gobblenet::rooms {

// One person's points from one match that ranks.
struct Score {
    Board board;
    PublicKey key;
    std::string name;
    int points = 0;
    int level = 1;
    std::uint64_t run = 0;    // Random. A later score of the same run replaces this one.
    std::string maze_name{};  // Of Board::maze.
    Tick clear_ticks = 0;     // On a board by time, in place of points.
};

struct StoredScore {
    std::int64_t id = 0;
    int rank = 0;
    bool personal_best = false;
};

// Each `done` is called later, on the tick thread, and only while the GameServer exists.
class ScoreKeeper {
public:
    // Given a value once the score would survive a crash. Before that it is given nothing if a try has failed. It need
    // not be called once the run has been saved again.
    using Stored = std::function<void(std::optional<StoredScore>)>;

    virtual ~ScoreKeeper() = default;
    virtual void save(Score score, Stored done) = 0;
    virtual void discard(std::uint64_t /*run*/) {}
    // The best max_leaderboard_rows, and the best made with the asker's key.
    virtual void leaderboard(Board board, PublicKey asker, std::function<void(Leaderboard)> done) = 0;
};

// Lasts as long as its match, however that ends.
class MatchRecorder {
public:
    virtual ~MatchRecorder() = default;
    // After each Match::tick, also while paused and for a moment after the match is over.
    virtual void record(match::Match& match, const Roster& roster) = 0;
};

enum class LogLevel : std::uint8_t { debug, info, warning };

struct Services {
    ScoreKeeper* scores = nullptr;  // Without one, nothing ranks.
    // May be empty, and may give null.
    std::function<std::unique_ptr<MatchRecorder>(const match::MatchPlan& plan, std::string_view room)>
        start_recording{};
    // May be empty. Players' text in a line is plain (common/text/player_text.hpp) and quoted. No password is ever in
    // one.
    std::function<void(LogLevel level, const std::string& line)> log{};
    AccessControl* access = nullptr;  // Without one, nobody is banned, muted or a moderator.
    // For ServerSettings::private_only: who is admitted, if not Ip::is_private, and whom it refused. Either may be
    // empty.
    std::function<bool(const Ip&)> is_own_network{};
    std::function<void(const Address&)> turned_away{};
};

}  // namespace gobblenet::rooms
