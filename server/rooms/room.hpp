// One room: its people, their lobby, and their matches one after another.
//
// A request only records what was asked for. Everything that follows from it (seats, bots, the AI, the owner, pauses,
// the start) is worked out by the next tick's review, which also runs a few times a second for the sake of timers.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/rooms/ballot.hpp"
#include "server/rooms/name_book.hpp"
#include "server/rooms/running_match.hpp"

namespace gobblenet::pb {
class ClientMessage;
}

namespace gobblenet::rooms {

class Room {
public:
    Room(std::string name, std::string password, const RoomOptions& options, Commons& commons, Time now);

    const std::string& name() const { return name_; }
    const std::string& password() const { return password_; }
    RoomSummary summary() const;
    std::size_t size() const { return members_.size(); }
    int player_count() const { return static_cast<int>(seating_.people().size()); }
    int watcher_count() const { return person_count_ - player_count(); }
    bool has_been_without_match(Duration time, Time now) const { return !match_ && now - closed_at_ >= time; }
    bool is_playing() const { return phase_ == RoomPhase::playing; }
    bool is_paused() const { return pause_.has_value(); }
    Time last_active() const { return last_active_; }  // A match in motion counts.
    bool bars(const PublicKey& key, Time now) const;
    bool has_seats_for(std::size_t people) const;
    bool has_seat_for(Wish wish) const { return seating_.has_seat_for(wish); }
    bool has_space_to_watch(std::size_t people = 1) const { return watcher_count() + people <= max_spectators; }
    void check_space_to_watch(std::size_t people = 1, NoticeKind kind = NoticeKind::denied) const;  // Throws a Denial.

    // Comings and goings (room_people.cpp).
    void admit(Client& client, const JoinRequest& request, Time now);  // Also for someone who is here already.
    void take_back(Member& member, Client& client, Time now);
    void rename(Member& member, Time now);  // After its client's names have changed.
    void lose_connection(Member& member, Time now);
    void remove(Member& member, Time now);
    void bar(const PublicKey& key, Time now);

    // Requests (room_requests.cpp). Throws Denial or WireError.
    void handle(Member& member, const pb::ClientMessage& message, Time now);

    // Time and matches (room_play.cpp).
    void receive_input(Member& member, std::string_view payload, Time now);
    void tick(Time now);
    void stop_match(Time now);
    void review_maze();  // After the server's mazes have changed.
    std::optional<ServerTick> next_snapshot() const { return match_ ? std::optional(next_snapshot_) : std::nullopt; }

private:
    struct Pause {
        Time since;
        std::optional<PublicKey> caller;  // Nobody: a solo player is idle.
    };

    struct LateLine {
        Time due;
        std::string message;
    };

    void attach(Member& member, Client& client, Time now);
    void add_person(Member& member, Wish wish, Time now);
    void remove_person(Member& member, Time now);
    void give_up_seat(Person& person, Time now);
    void mark_active(Person& person, Time now);
    void expel(Member& target, const PublicKey& by, const std::string& how, Time now);
    void release_held_seats(Time now);
    void review_idleness(Time now);
    void review_owner(Time now);
    void review_seats(Time now);
    void explain_waiting(const Person& person, Time now) const;
    void rearrange(const std::function<void()>& change, Time now);
    Seating::Admission admission(Time now) const;
    bool may_sit(const Person& person, Time now) const;
    bool is_solo() const;
    Person* find_person(PersonId id);

    void set_wish(Person& person, Wish wish, Time now);
    void change_role(Person& person, Wish wish, Time now);
    void set_colour(Person& person, std::uint32_t colour);
    void chat(Member& member, std::string_view typed, Time now);
    void ask_pause(const Member& member, Time now);
    void ask_resume(const Member& member, Time now);
    void ask_kick(const Member& member, PersonId id, Time now);
    void name_result(const Member& member, std::string_view typed);
    void handle_for_owner(const Member& member, const pb::ClientMessage& message, Time now);
    void configure(const RoomOptions& asked, Time now);

    void run_match(Time now);
    void review(Time now);
    void follow_seats(Time now);
    std::string bot_limit_in_words() const;
    void review_vote(Time now);
    void review_pause(Time now);
    void review_start(Time now);
    void review_ending(Time now);
    void set_pause(std::optional<Pause> pause, Time now);
    std::optional<Time> resumes_at() const;
    void start_match(Time now);
    void show_results(Time now);
    void close_match(Time now);
    void enter_phase(RoomPhase phase);
    bool is_in_play() const { return match_ && !sheet_; }

    // What the members are told (room_reports.cpp).
    void touch() { changed_ = review_due_ = true; }
    void announce(const std::string& text);
    void deliver_chat(const Member& sender, const std::string& text, Time now);
    void deliver_late_lines(Time now);
    bool is_delayed(const Member& member) const;
    void review_pings(Time now);
    int ping_of(const Member& member) const;
    Time next_report_time() const;
    void report(Time now);
    RoomInfo shared_info() const;
    void send_state(const Member& member, RoomInfo& info, Time now) const;
    void send_results(const Member& member) const;
    bool may_name_result(const Member& member) const;
    void log(const std::string& text) const;

    // What every tick reads comes first.
    std::unique_ptr<RunningMatch> match_;
    std::vector<std::unique_ptr<Member>> members_;  // In order of arrival.
    std::shared_ptr<ResultSheet> sheet_;            // From the end of a match to the start of the next.
    RoomPhase phase_ = RoomPhase::lobby;
    bool review_due_ = true;
    bool changed_ = true;   // In a way that everyone must hear of soon.
    bool drifted_ = false;  // In a way that can wait: pings and spectators.
    Time next_review_;
    ServerTick next_snapshot_ = 0;  // The match's, kept here so that other ticks leave its memory alone.
    std::optional<Time> starts_at_;
    Commons& commons_;

    std::string name_;
    std::string password_;
    RoomOptions options_;
    Seating seating_;
    NameBook names_;
    Fixtures fixtures_;
    Ballot ballot_;
    Member* owner_ = nullptr;
    int person_count_ = 0;
    std::map<PublicKey, Time> barred_until_;
    std::map<PlayerKey, Time> may_return_at_;  // Leaving the room does not end the cooldown on changing seats.
    std::optional<Pause> pause_;
    std::deque<LateLine> late_lines_;

    bool owner_said_start_ = false;
    std::optional<Time> half_ready_since_;
    Time last_seated_;
    std::optional<Time> closes_at_;  // When the finished match stops being shown.
    Time started_at_;
    Time ended_at_;
    Time closed_at_;
    Time last_active_;
    Time last_report_;
    Time next_ping_review_;
};

}  // namespace gobblenet::rooms
