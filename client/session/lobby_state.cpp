#include "client/session/lobby_state.hpp"

#include <utility>

#include "common/lobby/lobby_wire.hpp"

namespace gobblenet::session {
namespace {

constexpr std::size_t chat_lines_kept = 100;
constexpr std::size_t notices_kept = 32;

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
            if (ChatLine line = decode_chat(message.chat()); !muted.contains(line.sender)) {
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

void LobbyState::mute(PersonId person) {
    if (person == nobody) return;
    muted.insert(person);
    std::erase_if(chat, [&](const ChatLine& line) { return line.sender == person; });
}

void LobbyState::forget_room() {
    room.reset();
    results.reset();
    chat.clear();
    muted.clear();
    match = sync::MatchSync();
}

}  // namespace gobblenet::session
