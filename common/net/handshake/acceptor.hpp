// The server's side of the handshake and of discovery. It keeps nothing for an address until a cookie has proven it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "common/net/handshake/handshake.hpp"
#include "common/net/password.hpp"
#include "common/net/rate_limit.hpp"
#include "common/net/server_endpoint.hpp"

namespace gobblenet::inline net {

class Acceptor {
public:
    // The outcome of a key exchange, which waits for the client's login.
    struct Accepted {
        SessionKeys keys;
        Transcript transcript;
        std::string server_hello;
    };

    Acceptor(const Identity& identity, const EndpointSettings& settings);

    std::string info_reply(std::uint64_t nonce, const ServerInfo& info, Duration waited) const;

    // Whether the hello has our versions, and a cookie that this address was given lately.
    bool is_proven(const pb::OpenMessage& hello, const Address& from, Time now) const;
    std::string cookie_reply(std::uint64_t nonce, const Address& to, Time now) const;

    // Key exchanges are the one costly thing that a stranger can ask for. One that is turned down is asked for again.
    bool take_exchange_turn(const Ip& from, Time now);
    std::optional<Accepted> exchange_keys(std::uint64_t nonce, const ExchangeKey& client_key, ConnectionId id) const;

    std::optional<Goodbye> check_password(const pb::Login& login, const Ip& from, Time now);

    const std::optional<PasswordProof>& password() const { return password_; }
    void set_password(const std::optional<PasswordProof>& password) { password_ = password; }

private:
    pb::OpenMessage reply_to(std::uint64_t nonce) const;
    std::string cookie(const Address& address, std::int64_t period) const;

    Identity identity_;
    std::uint32_t simulation_version_;
    std::optional<PasswordProof> password_;
    std::uint64_t process_id_ = secure_random();
    std::array<std::uint8_t, 16> cookie_key_{};
    RateLimit exchanges_;
    OriginLimit exchanges_by_origin_;
    OriginLimit wrong_passwords_;
};

}  // namespace gobblenet::inline net
