#include "server/rooms/members/seating.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/game/step.hpp"
#include "common/lobby/typed_text.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::seconds seat_change_cooldown{10};

constexpr std::array<std::string_view, max_seats> bot_names{
    "Biscuit", "Pickle", "Waffle", "Noodle", "Crumpet", "Pretzel", "Muffin", "Radish",
    "Truffle", "Nacho",  "Toffee", "Turnip", "Bagel",   "Fudge",   "Wasabi", "Dumpling"};

}  // namespace

void Seating::set_game(const GameSettings& game) {
    const Rules rules = make_rules(game);
    seat_count_ = gobblenet::seat_count(rules);
    minimum_ = minimum_players(rules);
    seats_have_roles_ = seats_have_roles(game.mode);
    limits_sight_ = rules.sight_tiles > 0;
    reseat(std::vector(people_));
}

void Seating::rotate(const SeatPolicy& policy, const std::function<bool(const Person&)>& is_held) {
    const auto keeps_place = [&](const Person* person) {
        return std::tuple(is_held(*person), !person->idle, -person->matches_in_a_row, person->seat);
    };
    const auto is_waiting = [&](const Person* person) { return policy.admits(*person) && !shares_screen(*person); };
    std::vector<Person*> leaving = people_;
    std::ranges::sort(leaving, {}, keeps_place);
    const auto overflow = std::ranges::count_if(queue_, is_waiting) - (seat_count_ - std::ssize(people_));
    leaving.resize(std::clamp<std::ptrdiff_t>(overflow, 0, std::ssize(leaving)));
    std::erase_if(leaving, [&](const Person* person) { return is_held(*person); });

    for (Person* person : leaving) stand(*person);
    seat_queue(policy);
    for (Person* person : leaving) enqueue(*person);
    reseat(std::vector(people_));
}

void Seating::begin_match() {
    may_return_at_.clear();
    for (Person* person : people_) ++person->matches_in_a_row;
}

void Seating::reseat(const std::vector<Person*>& candidates) {
    for (Person* person : candidates) person->seat = no_seat;
    places_ = {};
    people_.clear();

    std::vector<Person*> chosen;
    std::vector<Person*> left_over;
    for (Person* person : candidates) {
        const bool shares = limits_sight_ && std::ranges::count(chosen, person->player, &Person::player) > 0;
        (std::ssize(chosen) < seat_count_ && !shares ? chosen : left_over).push_back(person);
    }
    for (Person* person : chosen) {
        if (seats_have_roles_ && person->wish != Wish::any) sit_by_wish(*person);
    }
    for (Person* person : chosen) {
        if (!person->is_seated()) sit_by_wish(*person);
    }
    queue_.insert(queue_.begin(), left_over.begin(), left_over.end());
    number_queue();
}

void Seating::enqueue(Person& person) {
    if (person.is_seated() || person.queue_place > 0) return;
    person.matches_in_a_row = 0;
    queue_.push_back(&person);
    person.queue_place = static_cast<int>(queue_.size());
}

void Seating::dequeue(Person& person) {
    if (person.queue_place == 0) return;
    std::erase(queue_, &person);
    person.queue_place = 0;
    number_queue();
}

void Seating::add(Person& person) {
    if (const auto entry = may_return_at_.find(person.player); entry != may_return_at_.end()) {
        person.may_change_seat = std::max(person.may_change_seat, entry->second);
    }
    person.wish == Wish::spectator ? dequeue(person) : enqueue(person);
}

void Seating::give_up(Person& person, const SeatPolicy& policy) {
    dequeue(person);
    if (!person.is_seated()) return;
    stand(person);
    if (!policy.in_play) return;
    std::erase_if(may_return_at_, [&](const auto& entry) { return entry.second <= policy.now; });
    may_return_at_[person.player] = person.may_change_seat = policy.now + seat_change_cooldown;
}

void Seating::seat_queue(const SeatPolicy& policy) {
    for (std::size_t place = 0; place < queue_.size() && std::ssize(people_) < seat_count_;) {
        Person& person = *queue_[place];
        if (!policy.admits(person) || shares_screen(person)) {
            ++place;
            continue;
        }
        dequeue(person);
        sit_by_wish(person);
        person.wake(policy.now);
        last_seated_ = policy.now;
    }
}

void Seating::change_role(Person& person, Wish wish, const SeatPolicy& policy) {
    if (policy.locks_out(person)) throw Denial("The owner has locked the seats.");
    if (!policy.admits(person)) {
        throw Denial("You can change seat again in " + seconds_until(person.may_change_seat, policy.now) + ".");
    }
    const Seat seat = find_seat(seats_for(wish));
    if (seat == no_seat) throw Denial("Every " + std::string(wish_names[static_cast<int>(wish)]) + "'s seat is taken.");
    stand(person);
    sit(person, seat);
    if (policy.in_play) person.may_change_seat = policy.now + seat_change_cooldown;
}

void Seating::choose_colour(Person& person, int colour) {
    const auto has_it = [&](const Person* other) { return other != &person && other->colour == colour; };
    if (std::ranges::any_of(people_, has_it)) throw Denial("Someone else has that colour.");
    set_colour(person, colour);
}

void Seating::set_colour(Person& person, int colour) {
    person.colour = colour;
    for (Place& place : places_) {
        if (place.bot && place.bot_colour == colour) place.bot_colour = free_colour();
    }
}

std::string Seating::why_waiting(const Person& person, const SeatPolicy& policy) const {
    std::string reason;
    if (person.on_probation) {
        reason = "Someone at your address was just removed, so you must be let in, or wait up to 10 minutes";
    } else if (shares_screen(person)) {
        reason = "People who share a screen can play tag only with the room option full sight";
    } else if (policy.locks_out(person)) {
        reason = "The owner has locked the seats";
    } else if (!policy.admits(person)) {
        reason = "A seat can be taken again in " + seconds_until(person.may_change_seat, policy.now);
    } else if (std::ssize(people_) < seat_count_) {
        reason = "This match has just ended";
    } else {
        reason = "All " + std::to_string(seat_count_) + " seats are taken";
    }
    return reason + ". " + person.name + " is number " + std::to_string(person.queue_place) + " in the queue.";
}

void Seating::fit_bots(const RoomOptions& options, int most_bots) {
    if (std::exchange(usual_skill_, options.bot_skill) != options.bot_skill) bot_skills_ = {};
    most_bots = std::max(most_bots, 0);
    fit_bots_in(seats_for(Wish::runner), options.bots, minimum_, most_bots);
    if (seats_have_roles_) fit_bots_in(seats_for(Wish::ghost), options.ghost_bots, 0, most_bots);
}

void Seating::fit_bots_in(Range range, int wanted, int minimum, int& allowance) {
    int people = 0;
    int bots = 0;
    for (Seat seat = range.first; seat < range.end; ++seat) {
        people += places_[seat].person ? 1 : 0;
        bots += places_[seat].bot ? 1 : 0;
    }
    const int target = std::min({std::max(wanted, minimum - people), range.end - range.first - people, allowance});
    allowance -= target;

    for (Seat seat = range.end - 1; bots > target; --seat) {
        if (std::exchange(places_[seat].bot, false)) --bots;
    }
    for (; bots < target; ++bots) places_[find_seat(range)] = {.bot = true, .bot_colour = free_colour()};
}

RosterEntry Seating::entry(Seat seat) const {
    const Place& place = places_[seat];
    if (place.person) return {place.person->name, place.person->colour, false};
    return place.bot ? RosterEntry{std::string(bot_names[seat]), place.bot_colour, true} : RosterEntry{};
}

bool Seating::has_minimum() const {
    return std::ranges::count_if(std::span(places_).first(seats_for(Wish::runner).end), &Place::is_taken) >= minimum_;
}

bool Seating::shares_screen(const Person& person) const {
    return limits_sight_ && !person.is_seated() && std::ranges::count(people_, person.player, &Person::player) > 0;
}

Seating::Range Seating::seats_for(Wish wish) const {
    if (seats_have_roles_ && wish == Wish::runner) return {0, classic_runner_seats};
    if (seats_have_roles_ && wish == Wish::ghost) return {classic_runner_seats, seat_count_};
    return {0, seat_count_};
}

// An empty seat if there is one, else a bot's.
Seat Seating::find_seat(Range range) const {
    Seat bots_seat = no_seat;
    for (Seat seat = range.first; seat < range.end; ++seat) {
        if (!places_[seat].is_taken()) return seat;
        if (places_[seat].bot) bots_seat = seat;
    }
    return bots_seat;
}

int Seating::free_colour() const {
    std::array<bool, colour_count> used{};
    for (const Place& place : places_) {
        if (place.is_taken()) used[place.person ? place.person->colour : place.bot_colour] = true;
    }
    return static_cast<int>(std::ranges::find(used, false) - used.begin());
}

void Seating::sit(Person& person, Seat seat) {
    places_[seat] = {};
    if (std::ranges::count(people_, person.colour, &Person::colour) > 0) person.colour = free_colour();
    places_[seat].person = &person;
    person.seat = seat;
    list_people();
    set_colour(person, person.colour);
}

void Seating::sit_by_wish(Person& person) {
    const Seat wished = find_seat(seats_for(person.wish == Wish::any ? Wish::runner : person.wish));
    sit(person, wished != no_seat ? wished : find_seat(seats_for(Wish::any)));
}

void Seating::stand(Person& person) {
    places_[person.seat] = {};
    person.seat = no_seat;
    list_people();
}

void Seating::list_people() {
    people_.clear();
    for (const Place& place : places_) {
        if (place.person) people_.push_back(place.person);
    }
}

void Seating::number_queue() {
    int place = 0;
    for (Person* person : queue_) person->queue_place = ++place;
}

}  // namespace gobblenet::rooms
