#include "common/net/query.hpp"

#include <algorithm>

#include "common/net/handshake/handshake.hpp"

namespace gobblenet::inline net {
namespace {

constexpr std::size_t query_size = 400;  // Room for the longest name.

int bounded_count(std::uint32_t count) {
    return static_cast<int>(std::min<std::uint32_t>(count, 1'000'000));
}

}  // namespace

std::string write_query(std::uint64_t nonce) {
    pb::OpenMessage message;
    message.set_nonce(nonce);
    message.mutable_info_request();
    return write_open(message, query_size);
}

std::optional<QueryAnswer> read_answer(std::string_view datagram) {
    pb::OpenMessage message;
    if (!read_open(datagram, message) || !message.has_info_reply()) return std::nullopt;
    const pb::InfoReply& reply = message.info_reply();
    return QueryAnswer{message.nonce(),
                       std::chrono::microseconds(reply.delay_us()),
                       {.name = reply.name(),
                        .mode = reply.mode(),
                        .players = bounded_count(reply.players()),
                        .spectators = bounded_count(reply.spectators()),
                        .rooms = bounded_count(reply.rooms()),
                        .storage_ok = !reply.storage_trouble(),
                        .max_clients = bounded_count(reply.max_clients()),
                        .needs_password = reply.needs_password(),
                        .process_id = reply.process_id(),
                        .protocol = message.protocol_version(),
                        .simulation = message.simulation_version()}};
}

}  // namespace gobblenet::inline net
