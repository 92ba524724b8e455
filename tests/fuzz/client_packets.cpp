// The client's endpoint, against a server that holds real keys and sends what it likes.
#include <string>
#include <utility>

#include "common/net/client_endpoint.hpp"
#include "common/net/handshake/acceptor.hpp"
#include "tests/fuzz/fuzz_script.hpp"
#include "tests/support/lossy_link.hpp"

namespace gobblenet {
namespace {

// Stops the run if events come out of order, or anything is larger than it may be.
struct StrictOwner final : ClientEvents {
    void transmit(std::string_view datagram) override {
        require(datagram.size() <= max_datagram_size);
        if (pb::OpenMessage message; read_open(datagram, message)) hello = message;
    }
    void connected(Time /*now*/) override { require(!std::exchange(open, true) && !ended); }
    void message(std::string_view bytes, Time /*now*/) override { require(open && bytes.size() <= max_message_size); }
    void payload(std::string_view /*bytes*/, Time /*now*/) override { require(open); }
    void disconnected(const Goodbye& goodbye, Time /*now*/) override {
        require(!std::exchange(ended, true) && !goodbye.text.empty());
        open = false;
    }

    pb::OpenMessage hello;
    bool open = false;
    bool ended = false;
};

Cipher finish_handshake(ClientEndpoint& client, const StrictOwner& owner, Time now) {
    static const Acceptor acceptor(test_identity(0), {});
    client.receive(acceptor.cookie_reply(owner.hello.nonce(), {}, now), now);
    ExchangeKey key{};
    owner.hello.client_hello().ephemeral_key().copy(reinterpret_cast<char*>(key.data()), key.size());
    const auto welcome = acceptor.exchange_keys(owner.hello.nonce(), key, 0);
    if (welcome) client.receive(welcome->server_hello, now);
    return Cipher::for_server(welcome ? welcome->keys : SessionKeys{});
}

void fuzz_client(FuzzScript script) {
    static const Identity identity = test_identity(1);
    StrictOwner owner;
    Time now;
    ClientEndpoint client({identity}, owner, now);
    client.flush(now);
    std::optional<Cipher> server;
    DatagramBuffer buffer;
    while (script.has_more()) {
        switch (script.byte() % 6) {
            case 0: {
                const std::string_view datagram = script.text();
                read_answer(datagram);
                client.receive(datagram, now);
                break;
            }
            case 1: {
                pb::OpenMessage right_nonce;
                right_nonce.set_nonce(owner.hello.nonce());
                const std::string datagram = write_open(right_nonce).append(script.text());
                read_answer(datagram);
                client.receive(datagram, now);
                break;
            }
            case 2:
                now += std::chrono::milliseconds(script.byte() * 50);
                client.flush(now);
                require(client.next_flush() > now);
                break;
            case 3:
                client.send_message(std::string(static_cast<std::size_t>(script.byte()) * 257, 'm'));
                client.send_payload("payload", now);
                break;
            default:
                if (!server) server = finish_handshake(client, owner, now);
                client.receive(server->seal(script.text(), buffer), now);
        }
    }
}

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    gobblenet::fuzz_client({data, size});
    return 0;
}
