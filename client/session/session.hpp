// A client's whole dealings with one server: connection, reconnection, lobby and match. It has no socket, clock or
// thread. Everything that it hands out has been validated, and its text is plain (common/text/player_text.hpp).
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/sync/match_sync.hpp"
#include "common/lobby/lobby.hpp"
#include "common/net/connection_stats.hpp"
#include "common/net/goodbye.hpp"
#include "common/net/identity.hpp"

namespace gobblenet::session {

struct SessionSettings {
    Identity identity;
    std::uint32_t slot = 0;
    std::string server_label = "the server";  // How messages name it, such as "example.org:19800".
    std::string password{};                   // The server's.
    std::optional<PublicKey> expected_server_key{};
    std::vector<std::string> names{"Player"};  // One to max_local_players people.
    bool automated = false;
    // Sent on connecting. Without it the session stays outside any room, unless the server is holding its seat.
    std::optional<JoinRequest> join{};
    Duration patience = seat_hold;  // How long it tries to get a lost connection back.
};

struct SessionStatus {
    enum class Stage : std::uint8_t {
        connecting,
        online,
        reconnecting,  // The room and the match stay as last seen.
        ended,         // For good; make a new Session to try again.
    };

    Stage stage = Stage::connecting;
    // What is happening or went wrong, and the mend. While online it is empty, unless the server has gone quiet or a
    // spectator is waiting for a room to open.
    std::string text;
    // Why it ended. For wrong_password ask for one; for key_changed ask whether to trust server_key().
    Goodbye::Reason reason = Goodbye::Reason::left;
    int drops = 0;  // Times the connection was lost.
};

class Session {
public:
    using Transmit = std::function<void(std::string_view datagram)>;

    Session(const SessionSettings& settings, Transmit transmit, Time now);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    // For whoever holds the socket. Call `update` at next_update, which any other call may move into the past.
    void receive(std::string_view datagram, Time now, Duration waited = {});
    void update(Time now);
    Time next_update() const;               // Time::max() once ended.
    void port_closed(Time now);             // The system reports that nothing listens at the server's address.
    void resumed(Time now);                 // This computer has slept, for a time that `now` leaves out.
    void fail(std::string text, Time now);  // Ends it with this sentence, as when the host name is not found.
    void close(Time now);                   // Says goodbye, which frees the seat.

    const SessionStatus& status() const;
    const std::optional<PublicKey>& server_key() const;
    const std::optional<Welcome>& welcome() const;
    const std::optional<RoomList>& room_list() const;
    const std::optional<Leaderboard>& leaderboard() const;  // Empty from ask_leaderboard until its answer.
    bool is_joining() const;                                // A JoinRequest is still to be answered.
    const std::optional<RoomInfo>& room() const;            // Empty outside a room.
    const std::optional<Results>& results() const;          // Of the room's last match, until the next starts.
    const Cup& cup() const;                                 // The room's, as of its last match.
    const std::deque<ChatLine>& chat() const;               // The room's last 100 lines, less the muted ones.
    std::int64_t chat_count() const;                        // Lines ever added, to tell which are new.
    std::vector<Notice> take_notices();                     // Each is given once; show them all.

    // For drawing. It keeps its last frame after a match, and is emptied on leaving the room.
    sync::MatchSync& match();
    const ConnectionStats& network() const;

    // Sends at once. `player` counts the people at this computer from 0.
    void steer(int player, Direction direction, Time now);
    // Call it for any other key or click: it keeps this player from being idle and takes a seat back from the AI.
    void wake(Time now);

    // Requests. The answer is a change in the state above, or a notice.
    void set_names(const std::vector<std::string>& names);
    void list_rooms();
    void ask_leaderboard(const Board& board);
    void join(const JoinRequest& request);
    void leave_room();
    void set_wish(int player, Wish wish);  // Changes seat, stands up to watch, or joins the queue.
    void set_colour(int player, int colour);
    void set_ready(bool ready);
    void vote_for_game(int offer);  // An index into Cup::offers. It also makes this computer ready.
    void say(std::string_view text);
    void set_paused(bool paused);  // At once when solo; otherwise pausing calls a vote.
    void kick(PersonId person);    // At once for the owner; otherwise it calls a vote.
    void vote(bool yes);
    void name_result(std::string_view name);      // If Results::may_name.
    void set_muted(PersonId person, bool muted);  // It follows their key, in any room and through a server's restart.
    bool is_muted(PersonId person) const;

    // For the room's owner.
    void configure(const RoomOptions& options);
    void start_match();
    void stop_match();
    void set_handicap(PersonId person, int stars);
    void set_bot_skill(Seat seat, Skill skill);
    void admit(PersonId person);  // Ends their probation.

    void moderate(const Moderation& request);  // If Welcome::moderator.

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::session
