#include "client/screens/broadcast/room_finder.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/connection/connection_pages.hpp"

namespace gobblenet::screens {
namespace {

constexpr std::chrono::seconds time_between_tries{3};
constexpr std::chrono::seconds time_between_tries_when_banned{60};

}  // namespace

bool has_people(const RoomInfo& room) {
    return std::ranges::any_of(room.players, [](const PersonInfo& person) { return person.id != nobody; });
}

void RoomFinder::reconnect() {
    client_.plan().join = request_;
    client_.connect();
    has_ended_ = needs_answer_ = false;
    next_try_ = app_.now() + time_between_tries;
}

void RoomFinder::reconnect_if_due() {
    if (has_ended_ && !needs_answer_ && app_.now() >= next_try_) reconnect();
}

void RoomFinder::follow(Session& session, bool is_covered) {
    follow_status(session);
    if (has_ended_) return;
    for (const Notice& notice : session.take_notices()) hear(session, notice, is_covered);
    if (session.status().stage != session::SessionStatus::Stage::online) return;
    if (session.room() && !given_password().empty()) request_.password = given_password();
    if (app_.now() >= next_try_ && !session.is_joining() && !is_covered) find_players(session);
}

// It waits for a person only over a password or who gets it, or where coming back would throw out its twin.
void RoomFinder::follow_status(const Session& session) {
    using enum Goodbye::Reason;
    using Stage = session::SessionStatus::Stage;
    const session::SessionStatus& status = session.status();
    if (session.room() && status.stage == Stage::online) trouble_.clear();
    if (status.stage != Stage::ended || std::exchange(has_ended_, true)) return;
    note_trouble(status.text);
    needs_answer_ = status.reason == wrong_password || status.reason == key_changed || status.reason == replaced;
    next_try_ = app_.now() + (status.reason == banned ? time_between_tries_when_banned : time_between_tries);
}

void RoomFinder::hear(Session& session, const Notice& notice, bool is_covered) {
    using enum NoticeKind;
    if (notice.kind == info || notice.kind == denied || notice.kind == no_such_room) return;
    next_try_ = app_.now() + time_between_tries;
    if (notice.kind == wrong_password && !request_.password.empty() && given_password().empty()) {
        client_.join(session, request_);
        return;
    }
    note_trouble(notice.text);
    // Without a room's name, it may be anyone's private room that has refused.
    if (notice.kind == wrong_password && !request_.room.empty() && !is_covered)
        open_refusal(app_, client_, session, notice);
}

void RoomFinder::note_trouble(const std::string& text) {
    if (std::exchange(trouble_, text) != text) app_.log_error(text);
}

// Unless it was sent to one room, it leaves an empty one for wherever people are.
void RoomFinder::find_players(Session& session) {
    next_try_ = app_.now() + time_between_tries;
    if (!session.room()) {
        // The room may have opened again without a password, and would then refuse one.
        JoinRequest without_password = request_;
        without_password.password.clear();
        client_.join(session, without_password);
    } else if (request_.room.empty() && !has_people(*session.room())) {
        if (session.room_list()) move_to_busiest(session, session.room_list()->rooms);
        session.list_rooms();
    }
}

void RoomFinder::move_to_busiest(Session& session, const std::vector<RoomSummary>& rooms) const {
    const auto busiest =
        std::ranges::find_if(rooms, [](const RoomSummary& room) { return room.players > 0 && !room.has_password; });
    if (busiest == rooms.end() || busiest->name == session.room()->name) return;
    JoinRequest request = request_;
    request.room = busiest->name;
    request.policy = JoinPolicy::join_only;
    session.join(request);
}

std::string RoomFinder::given_password() const {
    return client_.plan().join ? client_.plan().join->password : "";
}

}  // namespace gobblenet::screens
