#include "common/net/client_endpoint.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "common/net/channel/secure_channel.hpp"
#include "common/net/crypto/sodium.hpp"
#include "common/net/handshake/handshake.hpp"
#include "common/net/password.hpp"

namespace gobblenet::inline net {
namespace {

std::string versions_in_words(std::uint32_t protocol, std::uint32_t simulation) {
    return "protocol " + std::to_string(protocol) + " and simulation " + std::to_string(simulation);
}

// It differs from player to player, so that a crowd that the server has put off does not return all at once.
Duration hello_interval(const ClientCredentials& credentials) {
    const std::uint32_t spread = credentials.identity.public_key().bytes[0] + credentials.slot * 97;
    return std::chrono::milliseconds(150 + spread % 256);
}

}  // namespace

struct ClientEndpoint::Parts {
    Parts(ClientCredentials given, ClientEvents& owner, Time now)
        : credentials(std::move(given)), events(owner), next_hello(now), give_up_at(now + silence_limit) {}

    void send_hello(Time now) {
        pb::OpenMessage message;
        message.set_nonce(nonce);
        message.set_simulation_version(credentials.simulation_version);
        pb::ClientHello& hello = *message.mutable_client_hello();
        hello.set_cookie(cookie);
        if (!cookie.empty()) hello.mutable_ephemeral_key()->assign(as_text(exchange->public_key()));
        events.transmit(write_open(message, min_hello_size));
        next_hello = now + hello_interval(credentials);
    }

    void send(std::string_view payload, Time now) {
        const auto output = [this](std::string_view bytes) { events.transmit(bytes); };
        payload.empty() ? channel->flush(now, output) : channel->send_payload(payload, now, output);
    }

    void receive_open(std::string_view datagram, Time now) {
        pb::OpenMessage message;
        if (!read_open(datagram, message) || message.nonce() != nonce) return;
        if (message.has_cookie_reply()) receive_cookie(message, now);
        if (message.has_server_hello()) receive_server_hello(message.server_hello(), now);
    }

    void receive_cookie(const pb::OpenMessage& message, Time now) {
        if (message.protocol_version() != protocol_version ||
            message.simulation_version() != credentials.simulation_version) {
            end({Goodbye::Reason::version_mismatch,
                 "The server has " + versions_in_words(message.protocol_version(), message.simulation_version()) +
                     "; this game has " + versions_in_words(protocol_version, credentials.simulation_version) +
                     ". Update whichever is older."},
                now);
            return;
        }
        constexpr std::size_t max_cookie_size = 64;
        const std::string& given = message.cookie_reply().cookie();
        if (given.empty() || given.size() > max_cookie_size) return;
        // A later cookie waits for the next retry, or the two ends could chase each other at full speed.
        if (!std::exchange(cookie, given).empty()) return;
        give_up_at = now + silence_limit;  // Each step has as long, however far away the server is.
        send_hello(now);
    }

    void receive_server_hello(const pb::ServerHello& hello, Time now) {
        const auto ephemeral = as_array<32>(hello.ephemeral_key());
        const auto identity = as_array<32>(hello.identity());
        if (!ephemeral || !identity || hello.connection_id() > std::numeric_limits<std::uint16_t>::max()) return;
        const Transcript transcript{credentials.simulation_version,
                                    static_cast<std::uint16_t>(hello.connection_id()),
                                    exchange->public_key(),
                                    *ephemeral,
                                    {*identity}};
        if (!transcript.server_identity.verify(transcript.signed_by_server(), hello.signature())) return;
        const auto keys = exchange->client_keys(*ephemeral);
        if (!keys) return;

        exchange.reset();
        server_key = transcript.server_identity;
        channel.emplace(Cipher::for_client(*keys, transcript.connection_id), scratch, now);
        if (credentials.expected_server_key && credentials.expected_server_key != server_key) {
            say_goodbye({}, now);
            end(goodbye_for(Goodbye::Reason::key_changed), now);
        } else {
            log_in(transcript, now);
        }
    }

    void log_in(const Transcript& transcript, Time now) {
        pb::Login login;
        login.mutable_identity()->assign(as_text(credentials.identity.public_key().bytes));
        login.set_signature(credentials.identity.sign(transcript.signed_by_client()));
        login.set_slot(credentials.slot);
        if (!credentials.password.empty()) {
            login.set_password_proof(prove_password(credentials.password, transcript.server_identity).to_bytes());
        }
        channel->queue_message(login.SerializeAsString());
        send({}, now);
    }

    void receive_sealed(std::string_view datagram, Time now, Duration waited) {
        const auto received = channel->receive(datagram, now, waited);
        if (!received) return;
        const pb::SealedPacket& packet = *received->packet;
        if (packet.has_farewell()) {
            end(read_farewell(packet.farewell()), now);
            return;
        }
        if (packet.path_challenge() != 0) {
            pb::SealedPacket response;
            response.set_path_response(packet.path_challenge());
            events.transmit(channel->seal(response, now));
        }
        // The server seals nothing but a farewell for a client that it has not admitted.
        if (std::exchange(status, Status::connected) == Status::connecting) events.connected(now);
        while (status == Status::connected) {
            const auto message = channel->next_message();
            if (!message) break;
            events.message(*message, now);
        }
        if (status == Status::connected && received->newest && !packet.payload().empty()) {
            events.payload(packet.payload(), now);
        }
    }

    void say_goodbye(const Goodbye& goodbye, Time now) {
        const pb::SealedPacket farewell = write_farewell(goodbye);
        for (int i = 0; i < goodbye_copies; ++i) events.transmit(channel->seal(farewell, now));
    }

    void end(const Goodbye& goodbye, Time now) {
        status = Status::closed;
        events.disconnected(goodbye, now);
    }

    void attend_handshake(Time now) {
        if (now >= give_up_at) {
            end(goodbye_for(Goodbye::Reason::no_answer), now);
        } else {
            send_hello(now);
        }
    }

    void attend_channel(Time now) {
        const auto failure = channel->failure(now);
        if (!failure) {
            send({}, now);
            return;
        }
        // After a timeout the player still wants the seat, and a goodbye would give it up.
        if (failure != Goodbye::Reason::timed_out) say_goodbye({*failure, {}}, now);
        end(goodbye_for(*failure), now);
    }

    ClientCredentials credentials;
    ClientEvents& events;
    Status status = Status::connecting;

    std::uint64_t nonce = secure_random();
    std::optional<KeyExchange> exchange{std::in_place};  // Until there is a channel.
    std::string cookie;
    Time next_hello;
    Time give_up_at;

    std::optional<PublicKey> server_key;
    PacketScratch scratch;
    std::optional<SecureChannel> channel;
};

ClientEndpoint::ClientEndpoint(const ClientCredentials& credentials, ClientEvents& events, Time now)
    : parts_(std::make_unique<Parts>(credentials, events, now)) {}

ClientEndpoint::~ClientEndpoint() = default;

void ClientEndpoint::receive(std::string_view datagram, Time now, Duration waited) {
    if (status() == Status::closed) return;
    if (parts_->channel) {
        parts_->receive_sealed(datagram, now, waited);
    } else {
        parts_->receive_open(datagram, now);
    }
}

void ClientEndpoint::send_message(std::string_view bytes) {
    if (status() == Status::connected) parts_->channel->queue_message(bytes);
}

void ClientEndpoint::send_payload(std::string_view bytes, Time now) {
    if (status() == Status::connected) parts_->send(bytes, now);
}

void ClientEndpoint::flush(Time now) {
    if (now < next_flush()) return;
    if (parts_->channel) {
        parts_->attend_channel(now);
    } else {
        parts_->attend_handshake(now);
    }
}

Time ClientEndpoint::next_flush() const {
    if (status() == Status::closed) return Time::max();
    return parts_->channel ? parts_->channel->next_due() : std::min(parts_->next_hello, parts_->give_up_at);
}

void ClientEndpoint::close(const Goodbye& goodbye, Time now) {
    if (std::exchange(parts_->status, Status::closed) != Status::closed && parts_->channel) {
        parts_->say_goodbye(goodbye, now);
    }
}

ClientEndpoint::Status ClientEndpoint::status() const {
    return parts_->status;
}

const std::optional<PublicKey>& ClientEndpoint::server_key() const {
    return parts_->server_key;
}

const ConnectionStats& ClientEndpoint::stats() const {
    static constexpr ConnectionStats none;
    return parts_->channel ? parts_->channel->stats() : none;
}

}  // namespace gobblenet::inline net
