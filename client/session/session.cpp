#include "client/session/session.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "client/session/connection.hpp"
#include "client/session/lobby_state.hpp"
#include "common/lobby/lobby_wire.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/wire/wire_error.hpp"

namespace gobblenet::session {
namespace {

constexpr std::size_t most_unsent_requests = 32;
constexpr std::chrono::seconds room_search_interval{1};
constexpr std::chrono::seconds wake_interval{5};
constexpr std::chrono::milliseconds urgent_wake_interval{200};

std::vector<std::string> checked_names(std::vector<std::string> names) {
    names.resize(std::clamp<std::size_t>(names.size(), 1, max_local_players));
    for (std::string& name : names) name = checked_name(name);
    return names;
}

bool refuses_join(const pb::ServerMessage& message) {
    const pb::Notice::Kind kind = message.notice().kind();
    return kind == pb::Notice::NO_SUCH_ROOM || kind == pb::Notice::WRONG_PASSWORD || kind == pb::Notice::JOIN_REFUSED;
}

}  // namespace

class Session::Parts : private Connection::Listener {
public:
    Parts(const SessionSettings& settings, Transmit transmit, Time now)
        : connection(settings, std::move(transmit), *this, now), automated_(settings.automated) {}

    // `fill` writes a request. If it throws a Denial, that becomes a notice, just as if the server had refused.
    template <typename Filler>
    void request(Filler fill) {
        try {
            pb::ClientMessage message;
            fill(message);
            if (connection.is_online()) {
                connection.endpoint().send_message(message.SerializeAsString());
            } else if (!message.has_introduce() && !message.has_join() && unsent_.size() < most_unsent_requests) {
                unsent_.push_back(message.SerializeAsString());
            }
        } catch (const Denial& denial) {
            lobby.add_notice(denial.notice());
        }
    }

    void introduce(const std::vector<std::string>& typed) {
        request([&](pb::ClientMessage& message) {
            names_ = checked_names(typed);
            if (std::ranges::any_of(typed, is_reserved_name)) {
                lobby.add_notice(
                    {NoticeKind::info,
                     "Only the operator speaks as \"Server\", so you are called Player. Pick another name."});
            }
            message.mutable_introduce()->mutable_names()->Add(names_.begin(), names_.end());
            message.mutable_introduce()->set_automated(automated_);
        });
    }

    void join(const JoinRequest& asked) {
        request([&](pb::ClientMessage& message) {
            joining = checked_join(asked);
            ask_again_at = Time::max();
            unsent_before_join_ = unsent_.size();
            if (!joining->password.empty() && connection.server_key()) {
                joining->proof = prove_password(joining->password, *connection.server_key());
            }
            *message.mutable_join() = encode_join(*joining);
        });
    }

    void stop_joining(Time now) {
        joining.reset();
        ask_again_at = Time::max();
        connection.set_remark({}, now);
    }

    void send_input(Time now) {
        if (!steers()) return;
        if (const auto payload = lobby.match.poll_input(now)) connection.endpoint().send_payload(*payload, now);
    }

    bool steers() const { return connection.is_online() && lobby.is_playing(); }

    Connection connection;
    LobbyState lobby;
    std::optional<JoinRequest> joining;
    std::optional<JoinRequest> tv_request;  // A TV whose room closes waits for the next.
    Time ask_again_at = Time::max();
    Time last_wake;

private:
    void on_connected(Time /*now*/) override {
        introduce(std::vector(names_));
        room_is_stale_ = lobby.room.has_value();
        // In the order asked, or leaving the last room would undo joining the next.
        const std::vector<std::string> unsent = std::exchange(unsent_, {});
        const std::size_t before_join = std::exchange(unsent_before_join_, 0);
        send_each(std::span(unsent).first(before_join));
        if (joining) {
            join(JoinRequest(*joining));
        } else if (tv_request) {
            join(JoinRequest(*tv_request));
        } else if (lobby.room) {
            join(way_back(*lobby.room));
        }
        send_each(std::span(unsent).subspan(before_join));
    }

    // The server gives a held seat back by itself. This is for when it holds none, or has restarted. A request with a
    // proof never leads into a room without a password, so one is sent even if the password is not known here.
    JoinRequest way_back(const RoomInfo& room) const {
        const PersonInfo& own = room.own.front();
        JoinRequest request{room.name, {}, JoinPolicy::join_or_open, own.wish, own.ready, room.options};
        if (room.has_password) request.proof = room_proof_.value_or(PasswordProof{});
        if (room.has_password && !room_proof_) request.policy = JoinPolicy::join_only;
        return request;
    }

    void send_each(std::span<const std::string> messages) {
        for (const std::string& bytes : messages) connection.endpoint().send_message(bytes);
    }

    void on_message(std::string_view bytes, Time now) override {
        try {
            pb::ServerMessage message;
            if (!message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) throw WireError("unreadable");
            if (joining && refuses_join(message) && waits_after(message.notice(), now)) return;
            if (!automated_) lobby.match.keep_replays();
            lobby.apply(message, now);
            if (message.has_notice() && message.notice().kind() == pb::Notice::REMOVED) tv_request.reset();
            if (message.has_left() && tv_request && !joining) join(JoinRequest(*tv_request));
            if (message.has_room() || refuses_join(message)) end_join(message.has_room(), now);
        } catch (const WireError& error) {
            connection.end({Goodbye::Reason::protocol_error,
                            std::string("The server sent something that this game cannot accept (") + error.what() +
                                "). Check that both have the same version."},
                           now);
        }
    }

    void on_payload(std::string_view bytes, Time now) override {
        lobby.match.receive_update(bytes, now, connection.endpoint().stats().round_trip);
    }

    // A spectator opens no room, so one who comes before the players keeps asking.
    bool waits_after(const pb::Notice& refusal, Time now) {
        if (std::exchange(room_is_stale_, false)) lobby.forget_room();
        if (refusal.kind() != pb::Notice::NO_SUCH_ROOM || joining->policy != JoinPolicy::join_or_open) return false;
        ask_again_at = now + room_search_interval;
        connection.set_remark(joining->room.empty() ? "Nobody is playing here yet. Waiting for a game to watch…"
                                                    : "Waiting for the room \"" + joining->room + "\" to open…",
                              now);
        return true;
    }

    void end_join(bool entered, Time now) {
        room_is_stale_ = false;
        if (!joining) return;
        if (entered) room_proof_ = joining->proof;
        tv_request = entered && joining->tv ? joining : std::nullopt;
        stop_joining(now);
    }

    std::vector<std::string> names_;
    bool automated_;
    std::optional<PasswordProof> room_proof_;
    bool room_is_stale_ = false;       // It is from before a reconnection, and the server has yet to confirm it.
    std::vector<std::string> unsent_;  // Requests made while there was no connection.
    std::size_t unsent_before_join_ = 0;
};

Session::Session(const SessionSettings& settings, Transmit transmit, Time now)
    : parts_(std::make_unique<Parts>(settings, std::move(transmit), now)) {
    set_names(settings.names);
    if (settings.join) join(*settings.join);
    const std::vector<Notice>& notices = parts_->lobby.notices;
    const auto refusal =
        std::ranges::find_if(notices, [](const Notice& notice) { return notice.kind != NoticeKind::info; });
    if (refusal == notices.end()) return;
    fail(refusal->text, now);
    take_notices();
}

Session::~Session() = default;

void Session::receive(std::string_view datagram, Time now, Duration waited) {
    parts_->connection.receive(datagram, now, waited);
}

void Session::update(Time now) {
    if (now >= parts_->ask_again_at) parts_->join(JoinRequest(*parts_->joining));
    parts_->send_input(now);
    parts_->connection.update(now);
}

Time Session::next_update() const {
    if (status().stage == SessionStatus::Stage::ended) return Time::max();
    const auto input = parts_->steers() ? parts_->lobby.match.next_input_time() : std::nullopt;
    return std::min({parts_->connection.next_update(), parts_->ask_again_at, input.value_or(Time::max())});
}

void Session::port_closed(Time now) {
    parts_->connection.port_closed(now);
}

void Session::resumed(Time now) {
    parts_->connection.resumed(now);
}

void Session::fail(std::string text, Time now) {
    parts_->connection.end({Goodbye::Reason::no_answer, std::move(text)}, now);
}

void Session::close(Time now) {
    // A name that was just put to a result, or a last line of chat, leaves before the goodbye.
    parts_->connection.endpoint().flush(now);
    parts_->connection.end({Goodbye::Reason::left, "You left the server."}, now);
}

const SessionStatus& Session::status() const {
    return parts_->connection.status();
}

const std::optional<PublicKey>& Session::server_key() const {
    return parts_->connection.server_key();
}

const std::optional<Welcome>& Session::welcome() const {
    return parts_->lobby.welcome;
}

const std::optional<RoomList>& Session::room_list() const {
    return parts_->lobby.room_list;
}

const std::optional<Leaderboard>& Session::leaderboard() const {
    return parts_->lobby.leaderboard;
}

bool Session::is_joining() const {
    return parts_->joining.has_value();
}

const std::optional<RoomInfo>& Session::room() const {
    return parts_->lobby.room;
}

const std::optional<Results>& Session::results() const {
    return parts_->lobby.results;
}

const Cup& Session::cup() const {
    return parts_->lobby.cup;
}

const std::deque<ChatLine>& Session::chat() const {
    return parts_->lobby.chat;
}

std::int64_t Session::chat_count() const {
    return parts_->lobby.chat_count;
}

std::vector<Notice> Session::take_notices() {
    return std::exchange(parts_->lobby.notices, {});
}

sync::MatchSync& Session::match() {
    return parts_->lobby.match;
}

const ConnectionStats& Session::network() const {
    return parts_->connection.endpoint().stats();
}

void Session::steer(int player, Direction direction, Time now) {
    match().set_joystick(player, direction, now);
    parts_->send_input(now);
}

void Session::wake(Time now) {
    if (!room() || !parts_->connection.is_online()) return;
    const bool is_urgent = room()->paused || std::ranges::any_of(room()->own, &PersonInfo::idle);
    if (now - parts_->last_wake < (is_urgent ? Duration(urgent_wake_interval) : wake_interval)) return;
    parts_->last_wake = now;
    parts_->request([](auto& message) { message.mutable_wake(); });
}

void Session::set_names(const std::vector<std::string>& names) {
    parts_->introduce(names);
}

void Session::list_rooms() {
    parts_->request([](auto& message) { message.mutable_list_rooms(); });
}

void Session::ask_leaderboard(const Board& board) {
    parts_->lobby.leaderboard.reset();
    parts_->request([&](auto& message) { *message.mutable_ask_leaderboard() = encode_board(board); });
}

void Session::join(const JoinRequest& request) {
    parts_->join(request);
}

void Session::leave_room() {
    parts_->tv_request.reset();
    parts_->stop_joining(network().last_heard);
    if (!parts_->connection.is_online()) parts_->lobby.forget_room();
    parts_->request([](auto& message) { message.mutable_leave(); });
}

void Session::set_wish(int player, Wish wish) {
    parts_->request([&](auto& message) {
        message.mutable_wish()->set_player(player);
        message.mutable_wish()->set_wish(encode_wish(wish));
    });
}

void Session::set_colour(int player, int colour) {
    parts_->request([&](auto& message) {
        message.mutable_colour()->set_player(player);
        message.mutable_colour()->set_colour(colour);
    });
}

void Session::set_ready(bool ready) {
    parts_->request([&](auto& message) { message.set_ready(ready); });
}

void Session::vote_for_game(int offer) {
    parts_->request([&](auto& message) { message.set_next_game(offer + 1); });
}

void Session::say(std::string_view text) {
    parts_->request([&](auto& message) { message.set_chat(checked_chat(text)); });
}

void Session::set_paused(bool paused) {
    parts_->request([&](auto& message) { message.set_pause(paused); });
}

void Session::kick(PersonId person) {
    parts_->request([&](auto& message) { message.set_kick(person); });
}

void Session::vote(bool yes) {
    parts_->request([&](auto& message) { message.set_vote(yes); });
}

void Session::name_result(std::string_view name) {
    parts_->request([&](auto& message) { message.set_name_result(checked_name(name)); });
}

void Session::set_muted(PersonId person, bool muted) {
    parts_->lobby.set_muted(person, muted);
}

bool Session::is_muted(PersonId person) const {
    return parts_->lobby.is_muted(person);
}

void Session::set_handicap(PersonId person, int stars) {
    parts_->request([&](auto& message) {
        message.mutable_handicap()->set_person(person);
        message.mutable_handicap()->set_stars(stars);
    });
}

void Session::set_bot_skill(Seat seat, Skill skill) {
    parts_->request([&](auto& message) {
        message.mutable_bot_skill()->set_seat(seat);
        message.mutable_bot_skill()->set_skill(encode_skill(skill));
    });
}

void Session::admit(PersonId person) {
    parts_->request([&](auto& message) { message.set_admit(person); });
}

void Session::moderate(const Moderation& request) {
    parts_->request(
        [&](auto& message) { *message.mutable_moderate() = encode_moderation(checked_moderation(request)); });
}

void Session::configure(const RoomOptions& options) {
    parts_->request([&](auto& message) { *message.mutable_configure() = encode_options(options); });
}

void Session::start_match() {
    parts_->request([](auto& message) { message.mutable_start(); });
}

void Session::stop_match() {
    parts_->request([](auto& message) { message.mutable_stop(); });
}

}  // namespace gobblenet::session
