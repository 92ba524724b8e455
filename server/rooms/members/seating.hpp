// Who sits where in a room, and who is waiting to. People come before bots.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/game/roster.hpp"
#include "server/rooms/members/member.hpp"

namespace gobblenet::rooms {

// What limits the taking of seats at one moment.
struct SeatPolicy {
    Time now;
    bool in_play = false;  // Then changing seats has a cooldown.
    bool frozen = false;   // The match is over, and is being shown for a moment longer.
    bool locked = false;   // To all but the owner.
    std::optional<PlayerKey> owner;

    bool locks_out(const Person& person) const { return locked && person.player != owner; }
    bool admits(const Person& person) const {
        return !person.on_probation && !locks_out(person) && (!in_play || now >= person.may_change_seat);
    }
};

class Seating {
public:
    struct Place {
        Person* person = nullptr;
        bool bot = false;
        int bot_colour = 0;

        bool is_taken() const { return person != nullptr || bot; }
    };

    explicit Seating(const GameSettings& game) { set_game(game); }

    // Seats everyone afresh. Those who no longer fit go to the front of the queue.
    void set_game(const GameSettings& game);

    // Between matches: the first admitted of the queue replace the idle, then whoever has played longest. A seat that
    // is being held stays.
    void rotate(const SeatPolicy& policy, const std::function<bool(const Person&)>& is_held);
    void begin_match();

    void add(Person& person);                                // To the queue, unless they wish to watch.
    void give_up(Person& person, const SeatPolicy& policy);  // Their seat, or their place in the queue.
    void seat_queue(const SeatPolicy& policy);
    void fit_bots(const RoomOptions& options, int most_bots);

    void set_bot_skill(Seat seat, Skill skill) { bot_skills_[seat] = skill; }  // Until the room's own changes.
    Skill bot_skill(Seat seat) const { return bot_skills_[seat].value_or(usual_skill_); }

    // For someone who is seated. These two throw a Denial.
    void change_role(Person& person, Wish wish, const SeatPolicy& policy);
    void choose_colour(Person& person, int colour);

    // A sentence for someone in the queue.
    std::string why_waiting(const Person& person, const SeatPolicy& policy) const;

    const Place& at(Seat seat) const { return places_[seat]; }
    const std::vector<Person*>& people() const { return people_; }  // The seated ones, in seat order.
    const std::vector<Person*>& queue() const { return queue_; }
    RosterEntry entry(Seat seat) const;
    Time last_seated() const { return last_seated_; }
    int seat_count() const { return seat_count_; }
    bool has_minimum() const;
    bool has_seat_for(Wish wish) const { return find_seat(seats_for(wish)) != no_seat; }
    bool suits(Seat seat, Wish wish) const { return seats_for(wish).has(seat); }
    bool limits_sight() const { return limits_sight_; }

private:
    struct Range {
        Seat first = 0;
        Seat end = 0;
        bool has(Seat seat) const { return seat >= first && seat < end; }
    };

    // Whether someone at the same computer has a seat, and would see what this person must not.
    bool shares_screen(const Person& person) const;
    void enqueue(Person& person);
    void dequeue(Person& person);
    void set_colour(Person& person, int colour);
    Range seats_for(Wish wish) const;
    Seat find_seat(Range range) const;
    int free_colour() const;
    void sit(Person& person, Seat seat);
    void sit_by_wish(Person& person);
    void stand(Person& person);
    void reseat(const std::vector<Person*>& candidates);
    void fit_bots_in(Range range, int wanted, int minimum, int& allowance);
    void list_people();
    void number_queue();

    std::array<Place, max_seats> places_{};
    std::vector<Person*> people_;
    std::vector<Person*> queue_;
    std::map<PlayerKey, Time> may_return_at_;  // Leaving the room does not end the cooldown.
    std::array<std::optional<Skill>, max_seats> bot_skills_{};
    Skill usual_skill_ = Skill::normal;
    Time last_seated_;
    int seat_count_ = 0;
    int minimum_ = 0;
    bool seats_have_roles_ = false;
    bool limits_sight_ = false;
};

}  // namespace gobblenet::rooms
