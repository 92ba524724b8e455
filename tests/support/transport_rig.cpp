#include "tests/support/transport_rig.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/game/tick_length.hpp"
#include "common/net/handshake/handshake.hpp"

namespace gobblenet {
namespace {

ExchangeKey key_in(const std::string& bytes) {
    ExchangeKey key{};
    std::copy_n(bytes.begin(), key.size(), key.begin());
    return key;
}

void require_open(const Heard& heard) {
    if (heard.goodbye) throw std::logic_error("an event came for a connection that had ended");
}

}  // namespace

TransportRig::Client::Client(TransportRig& rig, const ClientCredentials& credentials, const Address& at)
    : address(at), endpoint(credentials, *this, rig.now), rig_(rig) {}

void TransportRig::Client::transmit(std::string_view datagram) {
    if (datagram.size() > max_sent_datagram_size) throw std::logic_error("a client sent an oversized datagram");
    if (rig_.capturing) rig_.sent_up.push_back({{address}, std::string(datagram)});
    rig_.up_.send(datagram, rig_.now, {address});
}

void TransportRig::Client::payload(std::string_view bytes, Time at) {
    heard.payloads.emplace_back(bytes);
    if (on_payload) on_payload(bytes, at);
}

TransportRig::TransportRig(const EndpointSettings& settings, const LinkQuality& quality)
    : server(test_identity(0), settings, *this, *this), up_(quality, 1), down_(quality, 2) {}

TransportRig::Client& TransportRig::add(const ClientCredentials& credentials, const Ip& ip) {
    return clients.emplace_back(*this, credentials, Address{ip, static_cast<std::uint16_t>(30'000 + clients.size())});
}

TransportRig::Client& TransportRig::join(const ClientCredentials& credentials, const Ip& ip) {
    Client& client = add(credentials, ip);
    while (client.endpoint.status() == ClientEndpoint::Status::connecting) run_for(tick_length);
    return client;
}

void TransportRig::set_quality(const LinkQuality& quality) {
    up_.set_quality(quality);
    down_.set_quality(quality);
}

void TransportRig::stall(Duration length, bool both_ways) {
    down_.stall(now + length);
    if (both_ways) up_.stall(now + length);
}

void TransportRig::run_for(Duration duration, const std::function<void()>& each_tick) {
    for (const Time end = now + duration; now < end;) {
        const Time tick = now + tick_length;
        for (Time next = next_client_event(); next < tick; next = next_client_event()) {
            now = std::max(now, next);
            run_clients();
        }
        now = tick;
        while (const auto arrival = up_.receive(now)) server.receive(arrival->read_at(now), now);
        if (each_tick) each_tick();
        server.flush(now);
    }
}

Time TransportRig::next_client_event() const {
    Time next = down_.next_arrival();
    for (const Client& client : clients) {
        if (!client.frozen) next = std::min(next, client.endpoint.next_flush());
    }
    return next;
}

void TransportRig::run_clients() {
    while (const auto arrival = down_.receive(now)) {
        const auto client = std::ranges::find(clients, arrival->path.remote, &Client::address);
        if (client != clients.end() && !client->frozen) client->endpoint.receive(arrival->bytes, now);
    }
    for (Client& client : clients) {
        if (!client.frozen) client.endpoint.flush(now);
    }
}

std::string TransportRig::Handmade::seal(std::string_view plaintext) {
    DatagramBuffer buffer;
    return std::string(cipher.seal(plaintext, buffer));
}

TransportRig::Handmade TransportRig::exchange_keys(const Identity& identity, const Address& from) {
    const KeyExchange exchange;
    pb::OpenMessage request;
    pb::OpenMessage reply;
    const auto ask = [&] {
        inject(write_open(request, min_hello_size), from);
        read_open(sent_down.back().bytes, reply);
    };
    pb::ClientHello& hello = *request.mutable_client_hello();
    ask();
    request.set_simulation_version(reply.simulation_version());
    hello.set_cookie(reply.cookie_reply().cookie());
    hello.mutable_ephemeral_key()->assign(exchange.public_key().begin(), exchange.public_key().end());
    ask();

    const Transcript transcript{reply.simulation_version(),
                                static_cast<std::uint16_t>(reply.server_hello().connection_id()), exchange.public_key(),
                                key_in(reply.server_hello().ephemeral_key()), test_identity(0).public_key()};
    pb::Login login;
    login.mutable_identity()->assign(identity.public_key().bytes.begin(), identity.public_key().bytes.end());
    login.set_signature(identity.sign(transcript.signed_by_client()));
    pb::SealedPacket packet;
    packet.add_fragments()->set_data(login.SerializeAsString());
    return {Cipher::for_client(exchange.client_keys(transcript.server_key).value(), transcript.connection_id),
            packet.SerializeAsString()};
}

void TransportRig::send(const NetPath& path, std::string_view bytes) {
    if (bytes.size() > max_sent_datagram_size) throw std::logic_error("the server sent an oversized datagram");
    if (capturing) sent_down.push_back({path, std::string(bytes)});
    down_.send(bytes, now, path);
}

void TransportRig::message(ConnectionId id, std::string_view bytes, Time /*now*/) {
    require_open(heard.at(id));
    heard.at(id).messages.emplace_back(bytes);
    if (on_message) on_message(id, bytes);
}

void TransportRig::payload(ConnectionId id, std::string_view bytes, Time /*now*/) {
    require_open(heard.at(id));
    heard.at(id).payloads.emplace_back(bytes);
}

void TransportRig::disconnected(ConnectionId id, const Goodbye& goodbye, Time /*now*/) {
    require_open(heard.at(id));
    heard.at(id).goodbye = goodbye;
}

}  // namespace gobblenet
