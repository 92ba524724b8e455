#include "common/net/password.hpp"

#include <algorithm>
#include <deque>
#include <new>

#include "common/net/crypto/sodium.hpp"

namespace gobblenet::inline net {
namespace {

// These are part of the protocol. They are as much as a phone's browser can spend without a pause that shows.
constexpr unsigned argon_passes = 2;
constexpr std::size_t argon_memory = std::size_t{19} << 20;

constexpr std::size_t proofs_remembered = 8;

struct RememberedProof {
    std::string password;
    PublicKey server;
    PasswordProof proof;
};

thread_local std::int64_t hash_count = 0;

PasswordProof hash_password(std::string_view password, const PublicKey& server) {
    start_sodium();
    ++hash_count;
    const std::string salted = std::string("gobblenet password").append(as_text(server.bytes));
    std::array<std::uint8_t, crypto_pwhash_SALTBYTES> salt{};
    crypto_generichash(salt.data(), salt.size(), as_bytes(salted), salted.size(), nullptr, 0);
    PasswordProof proof;
    if (crypto_pwhash(proof.bytes.data(), proof.bytes.size(), std::string(password).c_str(), password.size(),
                      salt.data(), argon_passes, argon_memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw std::bad_alloc();
    }
    return proof;
}

}  // namespace

std::optional<PasswordProof> PasswordProof::from_bytes(std::string_view given) {
    const auto array = as_array<32>(given);
    if (!array) return std::nullopt;
    return PasswordProof{*array};
}

std::string PasswordProof::to_bytes() const {
    return std::string(as_text(bytes));
}

bool PasswordProof::operator==(const PasswordProof& other) const {
    return crypto_verify_32(bytes.data(), other.bytes.data()) == 0;
}

PasswordProof prove_password(std::string_view password, const PublicKey& server) {
    static thread_local std::deque<RememberedProof> remembered;
    const auto found = std::ranges::find_if(
        remembered, [&](const RememberedProof& known) { return known.server == server && known.password == password; });
    if (found != remembered.end()) return found->proof;
    if (remembered.size() == proofs_remembered) remembered.pop_front();
    remembered.push_back({std::string(password), server, hash_password(password, server)});
    return remembered.back().proof;
}

std::int64_t password_hash_count() {
    return hash_count;
}

}  // namespace gobblenet::inline net
