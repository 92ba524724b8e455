#include "common/net/crypto/cipher.hpp"

#include "common/net/crypto/sodium.hpp"

namespace gobblenet::inline net {
namespace {

constexpr std::uint64_t counter_span = 0x8000;
constexpr std::uint64_t replay_window = 64;
constexpr std::size_t header_to_client = 2;
constexpr std::size_t header_to_server = 4;
constexpr std::size_t tag_size = crypto_aead_chacha20poly1305_ietf_ABYTES;
constexpr std::size_t nonce_size = crypto_aead_chacha20poly1305_ietf_NPUBBYTES;
static_assert(max_sealing_overhead == header_to_server + tag_size);

std::uint16_t word_at(std::string_view datagram, std::size_t offset) {
    return static_cast<std::uint16_t>(as_bytes(datagram)[offset] << 8 | as_bytes(datagram)[offset + 1]);
}

std::string_view start_of(const DatagramBuffer& buffer, std::size_t size) {
    return as_text(buffer).substr(0, size);
}

}  // namespace

bool is_sealed(std::string_view datagram) {
    return datagram.size() >= header_to_client + tag_size && datagram.size() <= max_datagram_size &&
           word_at(datagram, 0) >= counter_span;
}

std::optional<std::uint16_t> connection_id_of(std::string_view datagram) {
    if (!is_sealed(datagram)) return std::nullopt;
    return word_at(datagram, header_to_client);
}

std::string_view Cipher::seal(std::string_view plaintext, DatagramBuffer& buffer) {
    const std::size_t header = own_id_ ? header_to_server : header_to_client;
    const std::size_t size = header + plaintext.size() + tag_size;
    if (size > buffer.size()) throw std::length_error("a packet does not fit in a datagram");
    ++last_sent_;
    std::ranges::copy(big_endian<2>(counter_span | last_sent_), buffer.begin());
    if (own_id_) std::ranges::copy(big_endian<2>(*own_id_), buffer.begin() + header_to_client);
    crypto_aead_chacha20poly1305_ietf_encrypt(buffer.data() + header, nullptr, as_bytes(plaintext), plaintext.size(),
                                              buffer.data(), header, nullptr, big_endian<nonce_size>(last_sent_).data(),
                                              keys_.send.data());
    return start_of(buffer, size);
}

std::optional<Cipher::Opened> Cipher::open(std::string_view datagram, DatagramBuffer& buffer) {
    const std::size_t header = own_id_ ? header_to_client : header_to_server;
    if (!is_sealed(datagram) || datagram.size() < header + tag_size) return std::nullopt;

    // The first counter with these low bits that the replay window has not left behind.
    const std::uint64_t oldest = newest_ - std::min(newest_, replay_window - 1);
    const std::uint64_t counter = oldest + (word_at(datagram, 0) - oldest) % counter_span;
    const bool newest = counter > newest_;
    if (!newest && (seen_ >> (newest_ - counter) & 1) != 0) return std::nullopt;

    const std::string_view sealed = datagram.substr(header);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(buffer.data(), nullptr, nullptr, as_bytes(sealed), sealed.size(),
                                                  as_bytes(datagram), header, big_endian<nonce_size>(counter).data(),
                                                  keys_.receive.data()) != 0) {
        return std::nullopt;
    }
    if (newest) {
        seen_ = counter - newest_ < replay_window ? seen_ << (counter - newest_) : 0;
        newest_ = counter;
    }
    seen_ |= std::uint64_t{1} << (newest_ - counter);
    return Opened{start_of(buffer, sealed.size() - tag_size), counter, newest};
}

}  // namespace gobblenet::inline net
