// Who sits where in a room, and who is waiting to. People come before bots.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "common/game/roster.hpp"
#include "server/rooms/people.hpp"

namespace gobblenet::rooms {

class Seating {
public:
    struct Place {
        Person* person = nullptr;
        bool bot = false;
        int bot_colour = 0;

        bool is_taken() const { return person != nullptr || bot; }
    };

    using Admission = std::function<bool(const Person&)>;

    explicit Seating(const GameSettings& game) { set_game(game); }

    // Seats everyone afresh. Those who no longer fit go to the front of the queue.
    void set_game(const GameSettings& game);

    // Between matches: the first admitted of the queue replace the idle, then whoever has played longest.
    void rotate(const Admission& admitted);

    void enqueue(Person& person);
    void remove(Person& person);  // From their seat or from the queue.

    // Gives the people who got a seat.
    std::vector<Person*> seat_queue(const Admission& admitted);

    // These tell whether anything changed.
    bool change_role(Person& person, Wish wish);
    bool set_colour(Person& person, int colour);
    bool fit_bots(const RoomOptions& options, int most_bots);

    const Place& at(Seat seat) const { return places_[seat]; }
    const std::vector<Person*>& people() const { return people_; }  // The seated ones, in seat order.
    const std::vector<Person*>& queue() const { return queue_; }
    Roster roster() const;
    RosterEntry entry(Seat seat) const;
    SeatSet taken() const;
    int bot_count() const;
    int seat_count() const { return seat_count_; }
    bool has_minimum() const;
    bool has_seat_for(Wish wish) const { return find_seat(seats_for(wish)) != no_seat; }
    bool suits(Seat seat, Wish wish) const { return seats_for(wish).has(seat); }
    bool limits_sight() const { return limits_sight_; }

    // Whether someone at the same computer has a seat, and would see what this person must not.
    bool shares_screen(const Person& person) const;

private:
    struct Range {
        Seat first = 0;
        Seat end = 0;
        bool has(Seat seat) const { return seat >= first && seat < end; }
    };

    Range seats_for(Wish wish) const;
    Seat find_seat(Range range) const;
    int free_colour() const;
    void sit(Person& person, Seat seat);
    void sit_by_wish(Person& person);
    void stand(Person& person);
    void reseat(const std::vector<Person*>& candidates);
    bool fit_bots_in(Range range, int wanted, int minimum, int& allowance);
    void list_people();
    void number_queue();

    std::array<Place, max_seats> places_{};
    std::vector<Person*> people_;
    std::vector<Person*> queue_;
    int seat_count_ = 0;
    int minimum_ = 0;
    bool seats_have_roles_ = false;
    bool limits_sight_ = false;
};

}  // namespace gobblenet::rooms
