#include "client/session/lobby_state.hpp"

#include <algorithm>
#include <utility>

#include "common/lobby/lobby_wire.hpp"

namespace gobblenet::session {
namespace {

constexpr std::size_t chat_lines_kept = 100;
constexpr std::size_t notices_kept = 32;

// Two windows on one profile can mute each other, but not themselves.
bool is_own(const std::optional<RoomInfo>& room, PersonId person) {
    return room && room->is_own(person);
}

// Of someone who is listed or has spoken, else 0.
ProfileId find_profile(const LobbyState& lobby, PersonId person) {
    if (!lobby.room) return 0;
    for (const auto* people : {&lobby.room->players, &lobby.room->watchers}) {
        const auto listed = std::ranges::find(*people, person, &PersonInfo::id);
        if (listed != people->end()) return listed->profile;
    }
    const auto line = std::ranges::find(lobby.chat, person, &ChatLine::sender);
    return line == lobby.chat.end() ? 0 : line->profile;
}

}  // namespace

void LobbyState::apply(const pb::ServerMessage& message, Time now) {
    using Message = pb::ServerMessage;
    switch (message.kind_case()) {
        case Message::kWelcome:
            welcome = decode_welcome(message.welcome());
            break;
        case Message::kRooms:
            room_list = decode_room_list(message.rooms());
            break;
        case Message::kLeaderboard:
            leaderboard = decode_leaderboard(message.leaderboard());
            break;
        case Message::kRoom:
            room = decode_room(message.room(), now);
            if (room->phase != RoomPhase::results) results.reset();
            break;
        case Message::kLeft:
            forget_room();
            break;
        case Message::kChat:
            if (ChatLine line = decode_chat(message.chat());
                !muted.contains(line.profile) || is_own(room, line.sender)) {
                chat.push_back(std::move(line));
                ++chat_count;
                if (chat.size() > chat_lines_kept) chat.pop_front();
            }
            break;
        case Message::kNotice:
            add_notice(decode_notice(message.notice()));
            break;
        case Message::kResults:
            results = decode_results(message.results());
            break;
        case Message::kCup:
            cup = decode_cup(message.cup());
            break;
        case Message::kMatch:
            match.receive_message(message.match());
            break;
        case Message::KIND_NOT_SET:  // From a newer server.
            break;
    }
}

void LobbyState::add_notice(Notice notice) {
    if (notices.size() == notices_kept) notices.erase(notices.begin());
    notices.push_back(std::move(notice));
}

void LobbyState::set_muted(PersonId person, bool is_muted) {
    const ProfileId profile = find_profile(*this, person);
    if (profile == 0) return;
    if (is_muted) {
        muted.insert(profile);
        std::erase_if(chat,
                      [&](const ChatLine& line) { return line.profile == profile && !is_own(room, line.sender); });
    } else {
        muted.erase(profile);
    }
}

bool LobbyState::is_muted(PersonId person) const {
    return muted.contains(find_profile(*this, person)) && !is_own(room, person);
}

void LobbyState::forget_room() {
    room.reset();
    results.reset();
    cup = {};
    chat.clear();
    match = sync::MatchSync();
}

}  // namespace gobblenet::session
