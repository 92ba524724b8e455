// Who may come in, speak and moderate. The lists and the calendar are outside the GameServer, which only asks.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "common/net/server_endpoint.hpp"

namespace gobblenet::rooms {

// What a moderator did in the game.
struct ModeratorAction {
    enum class Kind : std::uint8_t { ban, mute, unmute };

    Kind kind = Kind::mute;
    PublicKey target;
    std::string target_name;
    std::string reason;
    std::optional<std::chrono::seconds> length;  // Without one, until it is lifted.
    PublicKey moderator;
    std::string moderator_name;
};

// Every call comes on the tick thread and returns at once. Each text is a sentence for the player.
class AccessControl {
public:
    virtual ~AccessControl() = default;

    // For someone who wants to come in: a ban, the allow-list, or bans that cannot be read.
    virtual std::optional<Goodbye> refusal(const Peer& peer) = 0;

    // For someone who is in, or whose seat is held.
    virtual std::optional<Goodbye> ban_on(const Peer& peer) const = 0;
    virtual std::optional<std::string> mute_on(const Peer& peer) const = 0;
    virtual bool is_moderator(const PublicKey& key) const = 0;

    // It holds when this returns, and is stored later.
    virtual void record(const ModeratorAction& action) = 0;
};

}  // namespace gobblenet::rooms
