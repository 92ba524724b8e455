#include "common/net/handshake/handshake.hpp"

#include "common/net/crypto/sodium.hpp"
#include "common/net/datagram.hpp"

namespace gobblenet::inline net {
namespace {

constexpr std::string_view open_magic = "GOBN";

std::string labelled(std::string label, const Transcript& transcript) {
    label += as_text(big_endian<4>(protocol_version));
    label += as_text(big_endian<4>(transcript.simulation_version));
    label += as_text(big_endian<2>(transcript.connection_id));
    label += as_text(transcript.client_key);
    label += as_text(transcript.server_key);
    label += as_text(transcript.server_identity.bytes);
    return label;
}

}  // namespace

std::string write_open(pb::OpenMessage& message, std::size_t min_size) {
    message.set_protocol_version(protocol_version);
    const std::size_t size = open_magic.size() + message.ByteSizeLong();
    if (size < min_size) message.mutable_padding()->assign(min_size - size, '\0');
    return std::string(open_magic) + message.SerializeAsString();
}

bool read_open(std::string_view datagram, pb::OpenMessage& message) {
    if (!datagram.starts_with(open_magic) || datagram.size() > max_datagram_size) return false;
    datagram.remove_prefix(open_magic.size());
    return message.ParseFromArray(datagram.data(), static_cast<int>(datagram.size()));
}

KeyExchange::KeyExchange() {
    start_sodium();
    crypto_kx_keypair(public_key_.data(), secret_.data());
}

KeyExchange::KeyExchange(const ExchangeKey& secret) : secret_(secret) {
    start_sodium();
    crypto_scalarmult_base(public_key_.data(), secret_.data());
}

KeyExchange::~KeyExchange() {
    sodium_memzero(secret_.data(), secret_.size());
}

std::optional<SessionKeys> KeyExchange::client_keys(const ExchangeKey& server) const {
    SessionKeys keys;
    const int result = crypto_kx_client_session_keys(keys.receive.data(), keys.send.data(), public_key_.data(),
                                                     secret_.data(), server.data());
    return result == 0 ? std::optional(keys) : std::nullopt;
}

std::optional<SessionKeys> KeyExchange::server_keys(const ExchangeKey& client) const {
    SessionKeys keys;
    const int result = crypto_kx_server_session_keys(keys.receive.data(), keys.send.data(), public_key_.data(),
                                                     secret_.data(), client.data());
    return result == 0 ? std::optional(keys) : std::nullopt;
}

std::string Transcript::signed_by_server() const {
    return labelled("gobblenet server", *this);
}

std::string Transcript::signed_by_client() const {
    return labelled("gobblenet client", *this);
}

}  // namespace gobblenet::inline net
