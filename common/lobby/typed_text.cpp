#include "common/lobby/typed_text.hpp"

#include <algorithm>

#include "common/text/lookalikes.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::inline lobby {
namespace {

std::string checked_text(std::string_view typed, std::size_t longest, const char* what, NoticeKind kind) {
    std::string text = tidy_text(typed);
    if (!is_plain_text(text, longest)) {
        throw Denial(std::string(what) + " can have at most " + std::to_string(longest) +
                         " characters of UTF-8, and no control characters.",
                     kind);
    }
    return text;
}

}  // namespace

std::string checked_name(std::string_view typed) {
    const std::string name = checked_text(typed, max_name_length, "A name", NoticeKind::denied);
    return skeleton(name).empty() || is_reserved_name(name) ? "Player" : name;
}

bool is_reserved_name(std::string_view name) {
    return rough_skeleton(name) == rough_skeleton(operator_name);
}

std::string checked_chat(std::string_view typed) {
    return checked_text(typed, max_chat_length, "A chat line", NoticeKind::denied);
}

Moderation checked_moderation(Moderation request) {
    request.reason = checked_text(request.reason, max_reason_length, "A reason", NoticeKind::denied);
    return request;
}

JoinRequest checked_join(JoinRequest request) {
    request.room = checked_text(request.room, max_name_length, "A room's name", NoticeKind::join_refused);
    if (skeleton(request.room).empty()) request.room.clear();
    if (request.tv) request.wish = Wish::spectator;
    if (request.password.size() > max_room_password_size) {
        throw Denial("A room's password can have at most " + std::to_string(max_room_password_size) + " bytes.",
                     NoticeKind::join_refused);
    }
    return request;
}

std::string seconds_until(Time then, Time now) {
    return std::to_string(std::chrono::ceil<std::chrono::seconds>(std::max(then, now) - now).count()) + " s";
}

}  // namespace gobblenet::inline lobby
