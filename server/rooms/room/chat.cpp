#include "server/rooms/room/chat.hpp"

#include "common/lobby/typed_text.hpp"

namespace gobblenet::rooms {

void Chat::say(const Member& sender, std::string_view typed, const Secrecy& secrecy, Time now) {
    const std::string text = checked_chat(typed);
    if (text.empty()) return;
    std::erase_if(senders_, [&](const auto& entry) { return std::ranges::max(entry.second) <= now; });
    Time& free_at = *std::ranges::min_element(senders_[sender.player]);
    if (now < free_at) throw Denial("Chat takes at most five lines in 10 seconds.");
    free_at = now + std::chrono::seconds(10);

    const bool is_apart = secrecy.speaks_apart(sender);
    const Person& person = sender.first();
    const std::string message =
        chat_message({is_apart ? Channel::spectators : Channel::room, person.id, person.name, person.colour, text});
    bool is_owed_later = false;
    for (const auto& member : members_) {
        if (!member->connection || (is_apart && !secrecy.is_spectator(*member))) continue;
        if (!is_apart && secrecy.is_delayed(*member)) {
            is_owed_later = true;
        } else {
            messenger_.send(*member->connection, message);
        }
    }
    if (is_owed_later) late_lines_.push_back({now + match::spectator_lag, message});
}

void Chat::announce(const std::string& text) const {
    const std::string message = chat_message({.channel = Channel::event, .name = {}, .text = text});
    for (const auto& member : members_) {
        if (member->connection) messenger_.send(*member->connection, message);
    }
}

void Chat::tell(const Member& member, const Notice& notice) const {
    if (member.connection) messenger_.notify(*member.connection, notice);
}

void Chat::deliver_late_lines(const Secrecy& secrecy, Time now) {
    for (; !late_lines_.empty() && late_lines_.front().due <= now; late_lines_.pop_front()) {
        for (const auto& member : members_) {
            if (member->connection && secrecy.is_delayed(*member)) {
                messenger_.send(*member->connection, late_lines_.front().message);
            }
        }
    }
}

}  // namespace gobblenet::rooms
