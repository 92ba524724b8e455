// Follows a match to tell which of its points rank, and on which board.
//
// In classic that can change in play, and each point goes to the board on which it was earned: that for the runners
// there are at the time, or for those there were when the player began, if they were more. A game that ranks by time
// ranks only as a whole.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/game/story/statistics.hpp"
#include "server/rooms/play/match_planner.hpp"
#include "server/rooms/play/result_sheet.hpp"

namespace gobblenet::rooms {

class Scorecard {
public:
    using News = std::vector<std::pair<PersonId, std::string>>;

    Scorecard(const PlannedMatch& planned, ScoreKeeper* keeper);

    // Call it when the seats change hands. Classic points are saved then.
    void set_occupants(const Occupants& occupants, const State& state);

    // Call it after every tick. Classic points are saved at the end of each level.
    void count(const State& state);

    // Takes back all that this key has scored in the match.
    void disqualify(const PublicKey& key);

    // What runners must be told because company has changed what their points count for.
    News take_news() { return std::exchange(news_, {}); }

    // Starts saving what ranks.
    std::shared_ptr<ResultSheet> finish(const State& state);

private:
    // One person's points on one board.
    struct Run {
        std::uint64_t id = secure_random() | 1;
        int points = 0;
        int level = 1;
        int saved_points = 0;
    };

    struct Player {
        int score = 0;       // As last seen.
        int own_points = 0;  // Less what a stand-in made.
        int fewest_runners = 0;
        std::map<int, Run> runs{};  // By Board::runners.
        Tick quiet_until = 0;
    };

    bool is_classic() const { return board_.mode == Mode::classic; }
    std::optional<int> board_for(const Player& player) const;
    void save_runs(Seat seat);
    void tell_of_company(Seat seat, int runners_before, Tick tick);
    int main_board() const;
    std::map<std::size_t, Score> final_points(Results& results, const State& state);
    std::map<std::size_t, Score> final_times(const Results& results) const;
    Score score_of(Seat seat, int runners, const Run& run) const;
    std::vector<Standing> standings(const State& state) const;

    Statistics statistics_;
    SeatSet people_;
    std::array<Player, max_seats> players_{};
    Occupants occupants_;
    int runners_ = 0;  // In classic.
    int most_runners_ = 0;
    bool had_computer_runner_ = false;  // A bot, or a stand-in that scored.
    bool has_ghost_players_ = false;
    bool had_ghost_players_ = false;
    int level_ = 1;
    int match_;
    Rules rules_;
    Board board_;
    ScoreKeeper* keeper_;
    std::string unranked_reason_;
    std::map<PublicKey, std::set<std::uint64_t>> saved_runs_;
    News news_;
};

}  // namespace gobblenet::rooms
