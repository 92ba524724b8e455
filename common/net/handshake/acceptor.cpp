#include "common/net/handshake/acceptor.hpp"

#include "common/net/crypto/sodium.hpp"

namespace gobblenet::inline net {
namespace {

using namespace std::chrono_literals;

// A cookie is good in the period that it was made in, and in the next.
constexpr Duration cookie_period = 10s;

// An exchange takes about 0.15 ms, so a flood of them gets a sixth of a core and cannot make a tick much later.
constexpr Rate exchange_rate{64, 1ms};
constexpr Rate exchange_rate_of_origin{64, 125ms};

// Enough for sixteen friends behind one router to get it wrong twice each.
constexpr Rate wrong_password_rate{33, 6s};

}  // namespace

Acceptor::Acceptor(const Identity& identity, const EndpointSettings& settings)
    : identity_(identity),
      simulation_version_(settings.simulation_version),
      exchanges_(exchange_rate),
      exchanges_by_origin_(exchange_rate_of_origin),
      wrong_passwords_(wrong_password_rate) {
    crypto_shorthash_keygen(cookie_key_.data());
    if (!settings.password.empty()) password_ = prove_password(settings.password, identity.public_key());
}

pb::OpenMessage Acceptor::reply_to(std::uint64_t nonce) const {
    pb::OpenMessage message;
    message.set_nonce(nonce);
    message.set_simulation_version(simulation_version_);
    return message;
}

std::string Acceptor::info_reply(std::uint64_t nonce, const ServerInfo& info, Duration waited) const {
    pb::OpenMessage message = reply_to(nonce);
    pb::InfoReply& reply = *message.mutable_info_reply();
    reply.set_name(info.name);
    reply.set_mode(info.mode);
    reply.set_players(info.players);
    reply.set_spectators(info.spectators);
    reply.set_rooms(info.rooms);
    reply.set_max_clients(info.max_clients);
    reply.set_needs_password(password_.has_value());
    reply.set_storage_trouble(!info.storage_ok);
    reply.set_process_id(process_id_);
    reply.set_delay_us(static_cast<std::uint32_t>(waited / 1us));
    return write_open(message);
}

std::string Acceptor::cookie(const Address& address, std::int64_t period) const {
    std::string facts(as_text(address.ip.bytes));
    facts += as_text(big_endian<2>(address.port));
    facts += as_text(big_endian<8>(period));
    std::array<std::uint8_t, crypto_shorthash_siphashx24_BYTES> mac{};
    crypto_shorthash_siphashx24(mac.data(), as_bytes(facts), facts.size(), cookie_key_.data());
    return std::string(as_text(mac));
}

bool Acceptor::is_proven(const pb::OpenMessage& hello, const Address& from, Time now) const {
    const std::string& given = hello.client_hello().cookie();
    const std::int64_t period = now.time_since_epoch() / cookie_period;
    const auto made_in = [&](std::int64_t when) {
        return crypto_verify_16(as_bytes(given), as_bytes(cookie(from, when))) == 0;
    };
    return hello.protocol_version() == protocol_version && hello.simulation_version() == simulation_version_ &&
           given.size() == crypto_verify_16_BYTES && (made_in(period) || made_in(period - 1));
}

std::string Acceptor::cookie_reply(std::uint64_t nonce, const Address& to, Time now) const {
    pb::OpenMessage message = reply_to(nonce);
    message.mutable_cookie_reply()->set_cookie(cookie(to, now.time_since_epoch() / cookie_period));
    return write_open(message);
}

bool Acceptor::take_exchange_turn(const Ip& from, Time now) {
    if (!exchanges_.allows(now) || !exchanges_by_origin_.allows(from, now)) return false;
    exchanges_.spend(now);
    if (!from.is_loopback()) exchanges_by_origin_.spend(from, now);
    return true;
}

std::optional<Acceptor::Accepted> Acceptor::exchange_keys(std::uint64_t nonce, const ExchangeKey& client_key,
                                                          ConnectionId id) const {
    const KeyExchange exchange;
    const auto keys = exchange.server_keys(client_key);
    if (!keys) return std::nullopt;
    const Transcript transcript{simulation_version_, id, client_key, exchange.public_key(), identity_.public_key()};
    pb::OpenMessage message = reply_to(nonce);
    pb::ServerHello& hello = *message.mutable_server_hello();
    hello.set_connection_id(id);
    hello.mutable_ephemeral_key()->assign(as_text(transcript.server_key));
    hello.mutable_identity()->assign(as_text(transcript.server_identity.bytes));
    hello.set_signature(identity_.sign(transcript.signed_by_server()));
    return Accepted{*keys, transcript, write_open(message)};
}

std::optional<Goodbye> Acceptor::check_password(const pb::Login& login, const Ip& from, Time now) {
    if (!password_) return std::nullopt;
    if (!login.plain_password().empty()) {
        return Goodbye{Goodbye::Reason::protocol_error,
                       "Your game sends passwords in a way that this server does not accept. Update the game."};
    }
    if (login.password_proof().empty())
        return Goodbye{Goodbye::Reason::wrong_password, "This server needs a password."};
    // Past the limit even the right password fails, or the refusal would still tell right from wrong.
    if (!wrong_passwords_.allows(from, now)) return goodbye_for(Goodbye::Reason::too_many_guesses);
    if (PasswordProof::from_bytes(login.password_proof()) == password_) return std::nullopt;
    wrong_passwords_.spend(from, now);
    return goodbye_for(Goodbye::Reason::wrong_password);
}

}  // namespace gobblenet::inline net
