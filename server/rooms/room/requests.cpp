#include "server/rooms/room/requests.hpp"

#include "common/lobby/lobby_wire.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/wire/checked.hpp"

namespace gobblenet::rooms {
namespace {

Person& own_person(Member& member, std::uint32_t player) {
    if (player >= member.person_count) throw Denial("There is no such player at this computer.");
    return member.persons[player];
}

Person& find_person(Room& room, PersonId id) {
    Person* person = room.members().find(id);
    if (!person) throw Denial("That person is no longer in the room.");
    return *person;
}

void set_colour(Room& room, Person& person, std::uint32_t colour) {
    const int chosen = checked<int>("the colour", colour, 0, colour_count - 1);
    if (!person.is_seated()) throw Denial("Take a seat before you pick a colour.");
    if (room.cycle().phase() == RoomPhase::playing) throw Denial("Colours change only between matches.");
    room.members().seating().choose_colour(person, chosen);
}

void ask_pause(Room& room, const Member& member, Time now) {
    if (!room.cycle().is_in_play()) throw Denial("There is no match to pause.");
    if (!member.is_seated()) throw Denial("Only players can pause.");
    if (room.cycle().pause() && room.cycle().pause()->caller) return;
    const PublicKey& key = member.player.key;
    const auto voters = room.members().voters();
    if (room.members().is_solo() || (voters.size() == 1 && voters.contains(key))) {
        room.cycle().set_pause(Pause{now, key}, now);
    } else if (!room.ballot().is_about(nobody)) {
        room.chat().check_may_speak(member, now);
        room.ballot().call({key, member.first().name}, now);
    } else if (!room.ballot().has_voted(key)) {
        room.ballot().cast(key, true);
    }
}

void ask_resume(Room& room, const Member& member, Time now) {
    const std::optional<Pause> pause = room.cycle().pause();
    if (!pause) return;
    const bool is_alone = room.members().is_solo() && member.is_seated();
    if (!is_alone && pause->caller != member.player.key && &member != room.members().owner()) {
        throw Denial("Only the room's owner, or whoever asked for the pause, can end it early.");
    }
    room.cycle().set_pause(std::nullopt, now);
}

void ask_kick(Room& room, const Member& member, PersonId id, Time now) {
    const Person& person = find_person(room, id);
    const Member& target = room.members().of(person);
    if (&target == &member) throw Denial("You cannot kick yourself. Leave the room instead.");
    const PublicKey& key = member.player.key;
    if (target.player.key != key && (target.moderator || room.is_host(target.player.key))) {
        throw Denial(person.name + (target.moderator ? " is a moderator" : " is the host") + ", and cannot be kicked.");
    }
    if (&member == room.members().owner()) {
        room.expel(target, key, "by its owner", now);
    } else if (room.ballot().is_about(id)) {
        room.ballot().cast(key, true);
    } else {
        room.chat().check_may_speak(member, now);
        const bool is_owner =
            room.members().owner() != nullptr && room.members().owner()->player.key == target.player.key;
        room.ballot().call({key, member.first().name, id, target.player.key, person.name, target.origin(), is_owner},
                           now);
    }
}

void let_in(Room& room, const Member& member, PersonId id) {
    const bool may = member.moderator || (room.is_standing() ? member.is_seated() : &member == room.members().owner());
    if (!may)
        throw Denial(room.is_standing() ? "Only players can let someone in."
                                        : "Only the room's owner can let someone in.");
    room.kicks().vouch_for(find_person(room, id).player.key);
}

void name_result(Room& room, const Member& member, std::string_view typed) {
    ResultSheet* sheet = room.cycle().results();
    const auto is_theirs = [&](const Person& person) { return sheet->may_name(person.id); };
    if (sheet == nullptr || std::ranges::none_of(member.people(), is_theirs)) {
        throw Denial("Only a solo result that is on the leaderboard can be given a name.");
    }
    sheet->rename(checked_name(typed));
}

void vote_for_game(Room& room, Member& member, std::uint32_t choice) {
    const int number = checked<int>("the next game", choice, 1, games_on_offer);
    if (room.cycle().cup_table().cup().offers.empty()) throw Denial("There is no next game to vote on.");
    if (!member.is_seated()) throw Denial("Only people with a seat can vote.");
    member.next_game = number;
    member.ready = true;
}

void handle_for_owner(Room& room, const Member& member, const pb::ClientMessage& message, Time now) {
    Members& members = room.members();
    const bool stops_own_game = message.has_stop() && members.is_solo() && member.is_seated();
    if (&member != members.owner() && !stops_own_game) {
        throw Denial(room.is_standing() ? "Nobody owns this room. Its matches start when the players are ready."
                                        : "Only the room's owner can do that.");
    }
    if ((message.has_handicap() || message.has_bot_skill()) && room.cycle().phase() == RoomPhase::playing) {
        throw Denial("Handicaps and skills change only between matches.");
    }
    if (message.has_configure()) {
        room.configure(decode_options(message.configure()), now);
    } else if (message.has_handicap()) {
        const int stars = checked<int>("the handicap", message.handicap().stars(), 0, handicap::greatest);
        find_person(room, message.handicap().person()).handicap = stars;
    } else if (message.has_bot_skill()) {
        const Seat seat = checked<Seat>("the seat", message.bot_skill().seat(), 0, max_seats - 1);
        members.seating().set_bot_skill(seat, decode_skill(message.bot_skill().skill()));
    } else if (message.has_start()) {
        room.cycle().skip_countdown();
    } else if (message.has_stop() && room.cycle().is_in_play()) {
        if (!members.is_solo()) room.chat().announce(member.first().name + " stopped the match.");
        room.cycle().stop_match(now);
    }
}

}  // namespace

void handle_request(Room& room, Member& member, const pb::ClientMessage& message, Time now) {
    using Message = pb::ClientMessage;
    room.note_request(member, now);
    if (message.has_wake()) return;
    if (!message.has_chat()) member.told.phase.reset();

    switch (message.kind_case()) {
        case Message::kLeave:
            room.remove(member, now);
            break;
        case Message::kWish:
            room.set_wish(member, own_person(member, message.wish().player()), decode_wish(message.wish().wish()), now);
            break;
        case Message::kColour:
            set_colour(room, own_person(member, message.colour().player()), message.colour().colour());
            break;
        case Message::kReady:
            member.ready = message.ready() && room.cycle().phase() != RoomPhase::playing;
            break;
        case Message::kNextGame:
            vote_for_game(room, member, message.next_game());
            break;
        case Message::kChat:
            room.chat().say(member, message.chat(), room.cycle().secrecy(), now);
            break;
        case Message::kPause:
            message.pause() ? ask_pause(room, member, now) : ask_resume(room, member, now);
            break;
        case Message::kKick:
            ask_kick(room, member, message.kick(), now);
            break;
        case Message::kVote:
            room.ballot().cast(member.player.key, message.vote());
            break;
        case Message::kAdmit:
            let_in(room, member, message.admit());
            break;
        case Message::kNameResult:
            name_result(room, member, message.name_result());
            break;
        default:
            handle_for_owner(room, member, message, now);
    }
}

}  // namespace gobblenet::rooms
