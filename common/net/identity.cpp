#include "common/net/identity.hpp"

#include "common/net/crypto/sodium.hpp"

namespace gobblenet::inline net {
namespace {

using KeyBytes = std::array<std::uint8_t, 32>;

constexpr std::string_view key_file_label = "gobblenet-secret-key-1 ";

std::string hex_of(const KeyBytes& bytes) {
    std::array<char, 65> text{};
    return sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
}

std::optional<KeyBytes> bytes_of_hex(std::string_view text) {
    KeyBytes bytes{};
    std::size_t size = 0;
    const int result = sodium_hex2bin(bytes.data(), bytes.size(), text.data(), text.size(), " \t\r\n", &size, nullptr);
    if (result != 0 || size != bytes.size()) return std::nullopt;
    return bytes;
}

}  // namespace

std::optional<PublicKey> PublicKey::from_hex(std::string_view text) {
    const auto key = bytes_of_hex(text);
    if (!key) return std::nullopt;
    return PublicKey{*key};
}

std::string PublicKey::to_hex() const {
    return hex_of(bytes);
}

std::string PublicKey::fingerprint() const {
    return to_hex().substr(0, 16);
}

bool PublicKey::verify(std::string_view message, std::string_view signature) const {
    return signature.size() == crypto_sign_BYTES &&
           crypto_sign_verify_detached(as_bytes(signature), as_bytes(message), message.size(), bytes.data()) == 0;
}

Identity::Identity(const Seed& seed) {
    start_sodium();
    crypto_sign_seed_keypair(public_key_.bytes.data(), secret_.data(), seed.data());
}

Identity Identity::generate() {
    start_sodium();
    Seed seed{};
    randombytes_buf(seed.data(), seed.size());
    return Identity(seed);
}

std::string Identity::to_text() const {
    Seed seed{};
    crypto_sign_ed25519_sk_to_seed(seed.data(), secret_.data());
    return std::string(key_file_label) + hex_of(seed) + '\n';
}

std::optional<Identity> Identity::from_text(std::string_view text) {
    // Searching, so that an editor's byte-order mark does no harm.
    const auto label = text.find(key_file_label);
    if (label == std::string_view::npos) return std::nullopt;
    const auto seed = bytes_of_hex(text.substr(label + key_file_label.size()));
    if (!seed) return std::nullopt;
    return Identity(*seed);
}

std::string Identity::sign(std::string_view message) const {
    std::array<std::uint8_t, crypto_sign_BYTES> signature{};
    crypto_sign_detached(signature.data(), nullptr, as_bytes(message), message.size(), secret_.data());
    return std::string(as_text(signature));
}

std::uint64_t secure_random() {
    start_sodium();
    std::uint64_t value = 0;
    randombytes_buf(&value, sizeof value);
    return value;
}

}  // namespace gobblenet::inline net
