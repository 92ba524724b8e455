// A room's life, as a state machine:
//
//   Lobby --countdown--> Playing --match over--> Ending --2 s--> Results --countdown--> Playing ...
//                           '------------------stopped-------------^
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "server/rooms/play/cup_table.hpp"
#include "server/rooms/play/live_match.hpp"
#include "server/rooms/room/chat.hpp"
#include "server/rooms/room/countdown.hpp"

namespace gobblenet::rooms {

struct Pause {
    Time since;
    std::optional<PublicKey> caller;  // Nobody: a solo player is idle.
};

class MatchCycle {
public:
    MatchCycle(std::string room, RoomOptions options, Members& members, Chat& chat, const ServerSettings& settings,
               const Services& services, MatchScheduler& scheduler, const Messenger& messenger);

    // Makes the transitions that are due, and brings seats, pauses and the match into line with the members.
    void review(Time now);
    // Starts the match if its countdown has ended. Tells whether anything changed.
    bool start_if_due(Time now);
    void run_match(Time now);
    void show_match_to_members();  // After anyone has come, gone or reconnected.
    void fill_seats(Time now);     // It also gives the ghosts full sight if a shared screen needs that.

    void skip_countdown();
    void stop_match(Time now);
    void disqualify(const PublicKey& key);  // From the match that is being shown, and from the cup.
    void set_pause(std::optional<Pause> pause, Time now);
    void set_options(const RoomOptions& wanted, Time now);  // Throws a Denial.
    void review_maze();                                     // After the server's mazes have changed.
    void set_maze_rotation(std::vector<std::string> mazes) { planner_.set_maze_rotation(std::move(mazes)); }

    const RoomOptions& options() const { return options_; }
    const CupTable& cup_table() const { return cup_table_; }
    RoomPhase phase() const;
    bool is_in_play() const { return std::holds_alternative<Playing>(state_); }
    bool has_been_without_match(Duration time, Time now) const;
    LiveMatch* match() const;      // While anyone is shown it.
    ResultSheet* results() const;  // In the results phase.
    std::optional<Pause> pause() const;
    std::optional<Time> resumes_at() const;
    std::optional<Time> starts_at() const;
    SeatPolicy seat_policy(Time now) const;
    Secrecy secrecy() const;

private:
    struct Lobby {
        Countdown countdown;
    };

    struct Playing {
        std::unique_ptr<LiveMatch> match;
        Time since;
        std::optional<Pause> pause;
    };

    // The final state is still sent, so that it arrives on any link and its animation plays.
    struct Ending {
        std::unique_ptr<LiveMatch> match;
        std::shared_ptr<ResultSheet> sheet;
        Time started_at;
        Time ended_at;
        std::optional<Time> closes_at;  // Set once the spectators have got there too.
    };

    // The lobby after a match.
    struct Results : Lobby {
        Ending ending;  // It has the match for as long as delayed spectators are watching.
        Time closed_at;
    };

    Lobby* lobby();
    void review_ending(Time now);
    void review_play(Playing& playing, Time now);
    Time earliest_start() const;
    void take_up_vote(Time now);
    RoomOptions with_game(RoomOptions options, const GameSettings& game, const std::string& maze) const;
    void undo_votes(Time now);
    void restart_cup(Time now);
    bool needs_full_sight() const;
    void change_game(Time now);
    void end_match(Time now);
    void show_results(Time now);
    void close_match(Results& results, Time now);
    template <typename Change>
    void reseat(Change change, Time now);
    std::string bot_limit_in_words() const;

    std::variant<Lobby, Playing, Ending, Results> state_;
    std::string room_;
    RoomOptions options_;
    std::optional<RoomOptions> before_votes_;  // The room returns to this game when the cup is over.
    MatchPlanner planner_;
    CupTable cup_table_{options_.cup_length};
    Members& members_;
    Chat& chat_;
    const ServerSettings& settings_;
    const Services& services_;
    MatchScheduler& scheduler_;
    const Messenger& messenger_;
};

}  // namespace gobblenet::rooms
