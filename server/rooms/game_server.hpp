// A whole server without sockets, clocks, threads or disk: datagrams and the time go in, datagrams come out.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/tick_length.hpp"
#include "common/lobby/lobby.hpp"
#include "common/net/server_endpoint.hpp"
#include "server/rooms/server_settings.hpp"
#include "server/rooms/services.hpp"

namespace gobblenet::rooms {

inline constexpr Duration relay_interval = tick_length / 4;

struct ClientStatus {
    ConnectionId id = 0;
    Peer peer;
    std::vector<std::string> names;  // As its room shows them. Empty until it has introduced itself.
    std::string room;                // Empty outside a room.
    bool seated = false;
    Duration round_trip{};
};

// Someone who has left, or has changed their name.
struct RecentVisitor {
    Peer peer;
    std::vector<std::string> names;
    Time left;
};

struct ServerCounts {
    int clients = 0;
    int players = 0;  // People in seats, held seats included.
    int spectators = 0;
    int rooms = 0;    // With anyone in them.
    int matches = 0;  // Running now.
    int bots = 0;     // In those matches.
    std::int64_t matches_finished = 0;
    std::int64_t room_refusals = 0;
};

class GameServer {
public:
    GameServer(ServerSettings settings, const Identity& identity, DatagramSink& sink, Services services = {});
    ~GameServer();
    GameServer(const GameServer&) = delete;
    GameServer& operator=(const GameServer&) = delete;

    void receive(const Datagram& datagram, Time now);

    // One tick of every room, and all that is to be sent. Call it every tick_length, and never to catch up a stall.
    void tick(Time now);

    // Whether matches are running and the next tick has a snapshot for none, so that it may be called a tick late.
    bool next_tick_can_wait() const;

    // Passes on the joystick changes that have been received. Call it last, whenever you have woken up.
    void relay(Time now);
    // Whether to wake up, receive and relay every relay_interval, and not only for ticks.
    bool relays_between_ticks(Time now) const;

    // With no connection and no room, nothing happens until the next datagram.
    bool is_idle() const;

    // Hands the scores of classic games in progress to the ScoreKeeper, and says goodbye to everyone.
    void shut_down(Time now);

    // These take time in proportion to the rooms, or to the clients.
    ServerCounts counts() const;
    std::vector<RoomSummary> rooms() const;
    std::vector<ClientStatus> clients() const;
    const EndpointCounters& counters() const;
    std::vector<RecentVisitor> recent_visitors() const;                             // The newest first.
    std::optional<std::vector<ChatLine>> recent_chat(std::string_view room) const;  // Empty if there is no such room.

    // Disconnects a client from `clients()` and frees its seats. It is barred from that room for 10 minutes.
    void kick(ConnectionId id, Time now, std::string_view reason = {});
    // Disconnects whoever Services::access now bans, takes back what they scored in their match, and gives their
    // number. It also takes up who is a moderator.
    int enforce_access(Time now);
    // To every client. False unless it is plain text of 1 to max_chat_length characters.
    bool say(std::string_view text);
    // Admits only those whose seat is held and starts no match; each room closes as soon as it has none running.
    void set_draining(bool draining);
    void set_storage_ok(bool is_ok);  // For health queries.
    void set_private_only(bool private_only);
    // Takes up all but snapshot_rate and endpoint.password, and drops nobody. A standing room that is gone becomes an
    // ordinary one. Running matches keep their mazes; a room whose maze is gone goes back to the default.
    void apply(ServerSettings settings, const std::optional<PasswordProof>& password);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::rooms
