#include "server/rooms/room/room.hpp"

#include <utility>

#include "common/game/step.hpp"
#include "common/lobby/typed_text.hpp"
#include "proto/lobby.pb.h"

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::milliseconds review_interval{250};

}  // namespace

Room::Room(std::string name, const std::optional<PasswordProof>& password, const RoomOptions& options,
           const ServerSettings& settings, const Services& services, MatchScheduler& scheduler,
           const Messenger& messenger)
    : name_(std::move(name)),
      password_(password),
      settings_(settings),
      scheduler_(scheduler),
      messenger_(messenger),
      members_(options.game),
      cycle_(name_, options, members_, chat_, settings, services, scheduler, messenger) {}

RoomSummary Room::summary() const {
    return {.name = name_,
            .game = cycle_.options().game,
            .players = members_.player_count(),
            .seats = members_.seating().seat_count(),
            .spectators = members_.watcher_count(),
            .playing = cycle_.match() != nullptr,
            .has_password = password_.has_value(),
            .locked = cycle_.options().locked,
            .standing = is_standing()};
}

void Room::set_standing(const StandingRoom* setup) {
    standing_options_ = setup ? std::optional(setup->options) : std::nullopt;
    cycle_.set_maze_rotation(setup ? setup->maze_rotation : std::vector<std::string>());
    if (setup) password_ = setup->password;
    if (setup) members_.remove_owner();
    review_soon();
}

KickList::Verdict Room::judge(const ClientInfo& client, Time now) const {
    if (client.moderator || is_host(client.player.key)) return KickList::Verdict::welcome;
    return kicks_.judge(client.player.key, client.address.ip.origin(), now);
}

bool Room::is_host(const PublicKey& key) const {
    return key == settings_.host_key;
}

void Room::configure(const RoomOptions& options, Time now) {
    cycle_.set_options(checked_options(options, settings_.mazes, NoticeKind::denied), now);
}

bool Room::has_seats_for(std::size_t people) const {
    const Seating& seating = members_.seating();
    const std::size_t claimed = seating.people().size() + seating.queue().size();
    return !cycle_.options().locked && std::cmp_less_equal(claimed + people, seating.seat_count());
}

void Room::check_space_to_watch(std::size_t people, NoticeKind kind) const {
    if (members_.has_space_to_watch(people)) return;
    throw Denial("The room \"" + name_ + "\" already has its limit of 1,000 spectators.", kind);
}

void Room::tick(Time now) {
    if (now >= next_review_) review(now);
    if (cycle_.start_if_due(now)) review(now);
    cycle_.run_match(now);
}

void Room::review(Time now) {
    review_members(now);
    review_vote(now);
    review_owner(now);
    // Until a cup is over, its votes choose the games.
    const Cup& cup = cycle_.cup_table().cup();
    const bool is_in_cup = cup.length > 0 && cup.played > 0 && !cup.is_over();
    if (standing_options_ && cycle_.phase() != RoomPhase::playing && !is_in_cup) {
        cycle_.set_options(*standing_options_, now);
    }
    cycle_.review(now);
    if (cycle_.phase() != RoomPhase::playing && ballot_.is_about(nobody)) ballot_.withdraw();
    if (cycle_.is_in_play() && !cycle_.pause()) last_active_ = now;
    reporter_.report(summary(), now);
    next_review_ = std::min(now + review_interval, reporter_.next_report());
}

// Ends the probations and the holding of seats whose time is up. TVs alone keep no room open.
void Room::review_members(Time now) {
    const bool is_closing = scheduler_.is_draining() && cycle_.match() == nullptr;
    const bool has_only_tvs = !is_standing() && members_.are_all_tvs();
    std::vector<Member*> lapsed;
    for (const auto& member : members_) {
        if (member->first().on_probation) {
            member->set_on_probation(kicks_.judge(member->player.key, member->origin(), now) !=
                                     KickList::Verdict::welcome);
        }
        if (member->connection && !has_only_tvs) continue;
        if (now >= member->held_until || !member->is_seated() || is_closing) lapsed.push_back(member.get());
    }
    for (Member* member : lapsed) remove(*member, now);
}

void Room::review_owner(Time now) {
    if (is_standing() || !members_.review_owner(settings_.host_key, now)) return;
    const Member& heir = *members_.owner();
    if (members_.size() == 1 || heir.automated || !owner_news_.allows(now)) return;
    owner_news_.spend(now);
    chat_.announce(heir.first().name + " now owns the room.");
}

void Room::review_vote(Time now) {
    const auto outcome = ballot_.count(now);
    if (!outcome) return;
    const Ballot::Motion& motion = outcome->motion;
    if (!outcome->passed) {
        chat_.announce(motion.kick == nobody ? "The vote to pause failed."
                                             : "The vote to kick " + motion.target_name + " failed.");
    } else if (motion.kick == nobody) {
        cycle_.set_pause(Pause{now, motion.caller}, now);
    } else {
        // By key, since leaving and coming back under a new id must not dodge the vote.
        const auto target = std::ranges::find(members_, motion.target, [](const auto& m) { return m->player.key; });
        target == members_.end() ? kicks_.add(motion.target, motion.target_origin, now)
                                 : expel(**target, PublicKey{}, "by a vote", now);
    }
}

std::weak_ptr<Member> Room::admit(const ClientInfo& client, PersonId first_id, const JoinRequest& request, Time now) {
    const bool on_probation = judge(client, now) == KickList::Verdict::probation;
    const std::shared_ptr<Member> member = members_.add(client, first_id, request.wish, cycle_.seat_policy(now));
    member->set_on_probation(on_probation);
    member->tv = request.tv;
    connect(*member, client, now);
    review_owner(now);
    seat_or_explain(*member, member->people(), now);
    if (member->is_seated()) chat_.announce_move(*member, " joined.", now);
    if (on_probation)
        chat_.announce_move(*member, " has the address of someone who was removed, and waits to be let in.", now);
    if (client.moderator) chat_.send_recent(*member, cycle_.secrecy());
    messenger_.log_in_room(name_,
                           in_quotes(member->first().name) + (member->is_seated() ? " took a seat" : " is watching"));
    return member;
}

std::weak_ptr<Member> Room::take_back(const ClientInfo& client, Time now) {
    const std::shared_ptr<Member> member = members_.find_held(client.player);
    if (!member) return {};
    connect(*member, client, now);
    rename(*member, client.names, now);
    chat_.announce_move(*member, " is back.", now);
    messenger_.log_in_room(name_, in_quotes(member->first().name) + " is back");
    return member;
}

void Room::connect(Member& member, const ClientInfo& client, Time now) {
    member.connection = client.connection;
    member.connected_at = now;
    member.address = client.address;
    member.automated = client.automated;
    member.moderator = client.moderator;
    member.viewer = std::make_shared<match::Viewer>();
    member.told = {};
    for (Person& person : member.people()) person.joystick_moves = 0;
    member.wake(now);
    reporter_.measure_ping(member);
    last_active_ = now;
    review_soon();
}

void Room::answer_join(Member& member, const JoinRequest& request, Time now) {
    if (request.ready && cycle_.phase() != RoomPhase::playing) member.ready = true;
    member.tv |= request.tv;  // It may have come back to a seat that was held for it.
    member.told.phase.reset();
    review_soon();
    // Someone who is back keeps the seat that they had, whichever role they ask for now. The request speaks for the
    // first person at a computer, so the second follows only if it changes something.
    const bool wants_to_watch = request.wish == Wish::spectator;
    if (wants_to_watch == (member.first().wish == Wish::spectator)) return;
    for (Person& person : member.people()) {
        if (wants_to_watch != (person.wish == Wish::spectator)) set_wish(member, person, request.wish, now);
    }
}

void Room::rename(Member& member, const std::vector<std::string>& names, Time now) {
    const std::size_t kept = std::min(member.person_count, names.size());
    const Wish wish = member.first().wish == Wish::spectator ? Wish::spectator : Wish::any;
    members_.set_names(member, names, wish, cycle_.seat_policy(now));
    seat_or_explain(member, member.people().subspan(kept), now);
    member.told.phase.reset();
    review_soon();
}

void Room::seat_or_explain(const Member& member, std::span<const Person> people, Time now) {
    cycle_.fill_seats(now);
    for (const Person& person : people) {
        if (person.queue_place == 0) continue;
        chat_.tell(member, {NoticeKind::info, members_.seating().why_waiting(person, cycle_.seat_policy(now))});
    }
}

void Room::lose_connection(Member& member, Time now) {
    member.connection.reset();
    member.still_watching = false;
    if (!member.is_seated()) {
        remove(member, now);
        return;
    }
    member.held_until = now + seat_hold;
    cycle_.show_match_to_members();
    chat_.announce_move(member, " lost the connection. Their seat is held for 2 minutes.", now);
    chat_.note_departure(member, now);
    review_soon();
}

void Room::remove(Member& member, Time now) {
    if (member.is_seated()) chat_.announce_move(member, " left.", now);
    chat_.note_departure(member, now);
    messenger_.log_in_room(name_, in_quotes(member.first().name) + " left");
    if (member.connection) {
        pb::ServerMessage message;
        message.mutable_left();
        messenger_.send(*member.connection, message);
    }
    members_.remove(member, cycle_.seat_policy(now));
    cycle_.show_match_to_members();
    review_soon();
}

// A bar goes by key, so it would shut out an owner who kicks their own second window. That one is only removed.
void Room::expel(const Member& target, const PublicKey& by, const std::string& how, Time now) {
    const PublicKey key = target.player.key;
    std::vector<Member*> leaving;
    for (const auto& member : members_) {
        if (member.get() == &target || (key != by && member->player.key == key)) leaving.push_back(member.get());
    }
    std::string reason = "You were removed from the room " + how + ".";
    if (key != by) {
        bar(target, now);
        reason += " You can come back in 10 minutes.";
    }
    chat_.announce(target.first().name + " was removed " + how + ".");
    for (Member* member : leaving) {
        chat_.tell(*member, {NoticeKind::removed, reason});
        remove(*member, now);
    }
}

void Room::receive_input(Member& member, std::string_view payload, Time now) {
    LiveMatch* match = cycle_.match();
    if (!match || !match->receive_input(*member.viewer, payload)) return;
    for (std::size_t index = 0; index < member.person_count; ++index) {
        const std::int64_t moves = member.viewer->activity(static_cast<int>(index));
        Person& person = member.persons[index];
        if (std::exchange(person.joystick_moves, moves) == moves) continue;
        if (person.idle || cycle_.pause()) review_soon();
        person.wake(now);
    }
}

void Room::note_request(Member& member, Time now) {
    last_active_ = now;
    member.wake(now);
    review_soon();
}

void Room::set_wish(Member& member, Person& person, Wish wish, Time now) {
    Seating& seating = members_.seating();
    if (member.tv && wish != Wish::spectator) throw Denial("A TV only watches.");
    if (!person.is_seated()) {
        person.wish = wish;
        seating.add(person);
        seat_or_explain(member, {&person, 1}, now);
        return;
    }
    if (wish == Wish::spectator) {
        check_space_to_watch();
        seating.give_up(person, cycle_.seat_policy(now));
    } else if (!seating.suits(person.seat, wish)) {
        seating.change_role(person, wish, cycle_.seat_policy(now));
    } else if (cycle_.phase() == RoomPhase::playing && !seats_have_roles(cycle_.options().game.mode) &&
               wish != Wish::any) {
        throw Denial("In this mode you change roles by making a catch.");
    }
    person.wish = wish;
}

}  // namespace gobblenet::rooms
