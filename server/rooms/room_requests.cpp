// What a member may ask of the room.
#include "common/lobby/lobby_wire.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/wire/wire_error.hpp"
#include "server/rooms/room.hpp"

namespace gobblenet::rooms {
namespace {

Person& own_person(Member& member, std::uint32_t player) {
    if (player >= member.person_count) throw Denial("There is no second player at this computer.");
    return member.persons[player];
}

}  // namespace

void Room::handle(Member& member, const pb::ClientMessage& message, Time now) {
    using Message = pb::ClientMessage;
    last_active_ = now;
    for (Person& person : member.people()) mark_active(person, now);
    if (message.has_wake()) return;
    member.owed_state = member.owed_state || !message.has_chat();
    review_due_ = true;

    switch (message.kind_case()) {
        case Message::kLeave:
            remove(member, now);
            break;
        case Message::kWish:
            set_wish(own_person(member, message.wish().player()), decode_wish(message.wish().wish()), now);
            break;
        case Message::kColour:
            set_colour(own_person(member, message.colour().player()), message.colour().colour());
            break;
        case Message::kReady:
            member.ready = message.ready() && !is_playing();
            if (member.is_seated()) touch();
            break;
        case Message::kChat:
            chat(member, message.chat(), now);
            break;
        case Message::kPause:
            message.pause() ? ask_pause(member, now) : ask_resume(member, now);
            break;
        case Message::kKick:
            ask_kick(member, message.kick(), now);
            break;
        case Message::kVote:
            ballot_.cast(member.player.key, message.vote(), seating_);
            touch();
            break;
        case Message::kNameResult:
            name_result(member, message.name_result());
            break;
        default:
            handle_for_owner(member, message, now);
    }
}

void Room::set_wish(Person& person, Wish wish, Time now) {
    if (!person.is_seated()) {
        wish == Wish::spectator ? seating_.remove(person) : seating_.enqueue(person);
        person.wish = wish;
        drifted_ = true;
        review_seats(now);
        explain_waiting(person, now);
        return;
    }
    if (wish == Wish::spectator) {
        check_space_to_watch();
        give_up_seat(person, now);
    } else if (!seating_.suits(person.seat, wish)) {
        change_role(person, wish, now);
    } else if (is_playing() && options_.game.mode != Mode::classic && wish != Wish::any) {
        throw Denial("In this mode you change roles by making a catch.");
    }
    person.wish = wish;
    touch();
}

void Room::change_role(Person& person, Wish wish, Time now) {
    if (options_.locked && person.member != owner_) throw Denial("The owner has locked the seats.");
    if (!may_sit(person, now)) {
        throw Denial("You can change seat again in " + seconds_until(person.may_change_seat, now) + ".");
    }
    if (!seating_.change_role(person, wish)) {
        throw Denial("Every " + std::string(wish_names[static_cast<int>(wish)]) + "'s seat is taken.");
    }
    if (is_in_play()) person.may_change_seat = now + seat_change_cooldown;
}

void Room::set_colour(Person& person, std::uint32_t colour) {
    if (colour >= colour_count) throw WireError("invalid colour");
    if (!person.is_seated()) throw Denial("Take a seat before you pick a colour.");
    if (is_playing()) throw Denial("Colours change only between matches.");
    if (!seating_.set_colour(person, static_cast<int>(colour))) throw Denial("Someone else has that colour.");
    touch();
}

void Room::chat(Member& member, std::string_view typed, Time now) {
    const std::string text = checked_chat(typed);
    if (text.empty()) return;
    if (!member.client->chat.take(now)) throw Denial("Chat takes at most five lines in 10 seconds.");
    deliver_chat(member, text, now);
}

void Room::ask_pause(const Member& member, Time now) {
    if (!is_in_play()) throw Denial("There is no match to pause.");
    if (!member.is_seated()) throw Denial("Only players can pause.");
    if (pause_) return;
    const PublicKey& key = member.player.key;
    if (is_solo() || voters_in(seating_) == std::set{key}) {
        set_pause(Pause{now, key}, now);
    } else if (ballot_.motion() && ballot_.motion()->kick == nobody) {
        if (!ballot_.has_voted(key)) ballot_.cast(key, true, seating_);
    } else {
        ballot_.call({key, member.first().name}, seating_, now);
    }
    touch();
}

void Room::ask_resume(const Member& member, Time now) {
    if (!pause_) return;
    const bool is_alone = is_solo() && member.is_seated();
    if (!is_alone && pause_->caller != member.player.key && &member != owner_) {
        throw Denial("Only the room's owner, or whoever asked for the pause, can end it early.");
    }
    set_pause(std::nullopt, now);
}

void Room::ask_kick(const Member& member, PersonId id, Time now) {
    const Person* person = find_person(id);
    if (!person) throw Denial("That person is no longer in the room.");
    Member& target = *person->member;
    if (&target == &member) throw Denial("You cannot kick yourself. Leave the room instead.");
    const PublicKey& key = member.player.key;
    if (&member == owner_) {
        expel(target, key, "by its owner", now);
    } else if (ballot_.motion() && ballot_.motion()->kick == id) {
        ballot_.cast(key, true, seating_);
    } else {
        ballot_.call({key, member.first().name, id, target.player.key, person->name}, seating_, now);
    }
    touch();
}

void Room::name_result(const Member& member, std::string_view typed) {
    if (!may_name_result(member)) throw Denial("Only a solo result that is on the leaderboard can be given a name.");
    sheet_->rename(checked_name(typed));
}

void Room::handle_for_owner(const Member& member, const pb::ClientMessage& message, Time now) {
    const bool stops_own_game = message.has_stop() && is_solo() && member.is_seated();
    if (&member != owner_ && !stops_own_game) throw Denial("Only the room's owner can do that.");
    if (message.has_configure()) {
        configure(decode_options(message.configure()), now);
    } else if (message.has_start() && !is_playing()) {
        owner_said_start_ = true;
    } else if (message.has_stop() && is_in_play()) {
        if (!is_solo()) announce(member.first().name + " stopped the match.");
        stop_match(now);
    }
}

void Room::configure(const RoomOptions& asked, Time now) {
    const RoomOptions next = commons_.checked_options(asked, NoticeKind::denied);
    RoomOptions switches_only = options_;
    switches_only.locked = next.locked;
    switches_only.live_spectators = next.live_spectators;
    if (is_playing() && next != switches_only) throw Denial("Settings change only between matches.");

    if (next.live_spectators) deliver_late_lines(Time::max());
    const RoomOptions old = std::exchange(options_, next);
    if (next.locked != old.locked) announce(next.locked ? "The seats are locked." : "The seats are open again.");
    if (next.live_spectators != old.live_spectators) {
        announce(next.live_spectators ? "Spectators see the game live."
                                      : "Spectators are delayed while sight is limited.");
        if (is_playing()) match_->match().set_delays_spectators(delays_spectators(options_, seating_));
    }
    if (next.game != old.game) rearrange([&] { seating_.set_game(next.game); }, now);
    // Whoever got ready for another game gets the full 20 s to think again.
    if (half_ready_since_ && next != switches_only) half_ready_since_ = now;
    touch();
}

}  // namespace gobblenet::rooms
