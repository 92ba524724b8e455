// The stateless question behind LAN discovery and health checks. It is not encrypted, and its answer is not signed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/net/address.hpp"
#include "common/net/time.hpp"

namespace gobblenet::inline net {

inline constexpr std::size_t max_server_name_length = 48;  // Characters.

// What a server's owner says of it.
struct ServerInfo {
    std::string name;
    std::string mode;  // "classic", "tag" or "royale".
    int players = 0;
    int spectators = 0;
    int rooms = 0;
    bool storage_ok = true;

    // The endpoint fills in the rest.
    int max_clients = 0;
    bool needs_password = false;
    std::uint64_t process_id = 0;  // Random, so that answers from one server on several addresses can be merged.
    std::uint32_t protocol = 0;
    std::uint32_t simulation = 0;
};

struct QueryAnswer {
    std::uint64_t nonce = 0;
    Duration delay{};  // How long the query waited at the server, which ping leaves out.
    ServerInfo info;
};

struct FoundServer {
    Address address;
    ServerInfo info;  // Its name and mode are plain text (common/text/player_text.hpp).
    Duration ping{};
};

std::string write_query(std::uint64_t nonce);

// The text in the answer is a stranger's: check it before showing it.
std::optional<QueryAnswer> read_answer(std::string_view datagram);

}  // namespace gobblenet::inline net
