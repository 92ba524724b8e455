#include "server/rooms/room/chat.hpp"

#include "common/lobby/typed_text.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::seconds short_stay{10};
constexpr std::size_t recent_lines_kept = 50;

}  // namespace

void Chat::say(const Member& sender, std::string_view typed, const Secrecy& secrecy, Time now) {
    const std::string text = checked_chat(typed);
    if (text.empty()) return;
    check_may_speak(sender, now);
    std::erase_if(senders_, [&](const auto& entry) { return std::ranges::max(entry.second) <= now; });
    Time& free_at = *std::ranges::min_element(senders_[sender.player]);
    if (now < free_at) throw Denial("Chat takes at most five lines in 10 seconds.");
    free_at = now + std::chrono::seconds(10);

    const bool is_apart = secrecy.speaks_apart(sender);
    const Person& person = sender.first();
    if (recent_.size() == recent_lines_kept) recent_.pop_front();
    recent_.push_back({is_apart ? Channel::spectators : Channel::room, person.id, person.name, person.colour, text,
                       profile_of(sender.player.key)});
    const std::string message = chat_message(recent_.back());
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

void Chat::announce_move(const Member& member, const std::string& text, Time now) const {
    if (short_stays_.allows(member.address.ip, now)) announce(member.first().name + text);
}

void Chat::note_departure(const Member& member, Time now) {
    const Ip& ip = member.address.ip;
    if (now - member.connected_at < short_stay && short_stays_.allows(ip, now)) short_stays_.spend(ip, now);
}

void Chat::check_may_speak(const Member& member, Time now) const {
    if (member.first().on_probation) throw Denial("You can chat once you have been let in.");
    if (now - member.connected_at >= short_stay || short_stays_.allows(member.address.ip, now)) return;
    throw Denial("Many have come and gone from your address. Wait " +
                 seconds_until(member.connected_at + short_stay, now) + ".");
}

void Chat::send_recent(const Member& moderator, const Secrecy& secrecy) const {
    const bool is_in_match = secrecy.playing && moderator.is_seated();
    for (const ChatLine& line : recent_) {
        if (line.channel == Channel::room || !is_in_match) messenger_.send(*moderator.connection, chat_message(line));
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
