// The server's endpoint, against strangers and against a client that holds real keys and seals what it likes.
#include <cstdlib>
#include <string>

#include "common/net/handshake/handshake.hpp"
#include "tests/fuzz/fuzz_script.hpp"
#include "tests/support/transport_rig.hpp"

namespace gobblenet {
namespace {

// A stranger must never get more than it sent.
void inject_unsealed(TransportRig& rig, const std::string& datagram, const Address& from) {
    rig.sent_down.clear();
    rig.inject(datagram, from);
    std::size_t replied = 0;
    for (const auto& reply : rig.sent_down) replied += reply.bytes.size();
    if (replied > datagram.size()) std::abort();
}

void fuzz_server(FuzzScript script) {
    static const Identity identity = test_identity(1);
    TransportRig rig;
    rig.info = {"A server", "classic"};
    rig.on_message = [&](ConnectionId id, std::string_view bytes) {
        if (bytes == "bye") rig.server.close(id, {}, rig.now);
        rig.server.send_message(id, bytes);
    };
    Address address{Ip::v4(203, 0, 113, 1), 1};
    auto client = rig.exchange_keys(identity, address);
    std::string last;
    while (script.has_more()) {
        switch (script.byte() % 8) {
            case 0:
                rig.inject(last = client.seal(client.login), address);
                break;
            case 1:
                inject_unsealed(rig, std::string(script.text()), address);
                break;
            case 2: {
                pb::OpenMessage padding;
                inject_unsealed(rig, write_open(padding, min_hello_size).append(script.text()), address);
                break;
            }
            case 3:
                rig.inject(last, address);
                break;
            case 4:
                address.port = static_cast<std::uint16_t>(script.byte());
                break;
            case 5:
                rig.now += std::chrono::milliseconds(script.byte() * 50);
                rig.server.flush(rig.now);
                break;
            case 6:
                rig.server.send_message(0, std::string(static_cast<std::size_t>(script.byte()) * 257, 'm'));
                rig.server.send_payload(0, "payload", rig.now);
                break;
            default:
                rig.inject(last = client.seal(script.text()), address);
        }
        rig.sent_down.clear();
    }
}

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    gobblenet::fuzz_server({data, size});
    return 0;
}
