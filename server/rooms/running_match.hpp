// A room's match from its start to its results. It keeps the Match's seats the same as the room's.
#pragma once

#include <array>
#include <memory>
#include <set>

#include "server/rooms/fixtures.hpp"
#include "server/rooms/scorecard.hpp"

namespace gobblenet::rooms {

class RunningMatch {
public:
    RunningMatch(const Fixture& fixture, const Seating& seating, Skill bot_skill, int viewers, std::string_view room,
                 Commons& commons);
    ~RunningMatch();
    RunningMatch(const RunningMatch&) = delete;
    RunningMatch& operator=(const RunningMatch&) = delete;

    // Tells the match who has come, gone, or been handed to the AI.
    void follow(const Seating& seating);

    // Nobody sees a match between its snapshots, so its ticks wait for the next one and then run together, while its
    // memory is in the cache. This runs all that are owed.
    void catch_up();
    ServerTick next_snapshot() const { return last_run_ + match_.ticks_to_snapshot(); }

    // Returns whether it moved a joystick.
    bool receive_input(Member& member, std::string_view payload);
    void send(Member& member, Time now);

    // Nobody takes or leaves a seat after this. The match can still be shown.
    std::shared_ptr<ResultSheet> finish();

    match::Match& match() { return match_; }
    const State& state() const { return match_.state(); }
    int bot_count() const { return bot_count_; }

private:
    struct Sitter {
        PersonId person = nobody;
        PublicKey key;
        bool bot = false;
        bool away = false;

        bool is_someone() const { return person != nobody || bot; }
    };

    static Sitter sitter_at(const Seating::Place& place);
    void replace(Seat seat, const Sitter& next);
    void count_bots(int count);

    match::Match match_;
    Commons& commons_;
    ServerTick last_run_;
    std::unique_ptr<MatchRecorder> recorder_;
    Scorecard scorecard_;
    std::array<Sitter, max_seats> sitters_{};
    Roster roster_;
    std::set<PublicKey> leavers_;
    Skill bot_skill_;
    int bot_count_ = 0;
    int lane_;
    int lane_load_;
};

}  // namespace gobblenet::rooms
