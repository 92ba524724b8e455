// Any number of headless clients on one thread, each with its own socket and key.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/headless/autopilot.hpp"
#include "common/net/address.hpp"

namespace gobblenet::headless {

struct SwarmPlan {
    HostAndPort server;
    int count = 1;
    std::string room;
    int room_size = 0;  // If not 0, the clients open rooms of this many.
    Wish wish = Wish::any;
    Skill skill = Skill::normal;
    std::string password;
    std::string name = "Bot";
    std::optional<Duration> length;
    bool web_sockets = false;
    bool polls = false;  // Reads each socket once a tick, so that the server never pays for waking a client.
};

// Returns when the time is up, `is_interrupted` says so, or every client has failed. `report` is told at once of each
// different failure. Throws std::system_error.
std::vector<PlayRecord> run_swarm(const SwarmPlan& plan, const std::function<bool()>& is_interrupted,
                                  const std::function<void(const std::string&)>& report);

}  // namespace gobblenet::headless
