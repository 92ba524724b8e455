// Loads a server on this machine's loopback with datagrams that are not play, at a fixed rate for a bounded time.
#include <algorithm>
#include <iostream>
#include <thread>
#include <vector>

#include "common/game/rules.hpp"
#include "common/maze/random.hpp"
#include "common/net/handshake/handshake.hpp"
#include "common/socket/udp_socket.hpp"

namespace gobblenet {
namespace {

using Clock = std::chrono::steady_clock;

class JunkSender {
public:
    explicit JunkSender(bool handshakes) : handshakes_(handshakes) {}

    void send_one() { socket_.send(handshakes_ ? hello() : noise(20 + random_.below(60))); }

    // With a cookie, each hello asks the server for a key exchange.
    void read_replies() {
        pb::OpenMessage reply;
        for (const DatagramSlot& slot : socket_.receive(slots_)) {
            if (read_open(slot.bytes(), reply) && reply.has_cookie_reply()) cookie_ = reply.cookie_reply().cookie();
        }
    }

private:
    std::string noise(int size) {
        std::string bytes(size, '\0');
        for (char& byte : bytes) byte = static_cast<char>(random_.next());
        return bytes;
    }

    std::string hello() {
        pb::OpenMessage message;
        message.set_nonce(random_.next());
        message.set_simulation_version(simulation_version);
        message.mutable_client_hello()->set_cookie(random_.chance(50) ? cookie_ : "");
        message.mutable_client_hello()->set_ephemeral_key(noise(32));
        return write_open(message, min_hello_size);
    }

    bool handshakes_;
    Poller poller_;
    UdpSocket socket_ = UdpSocket::connect(poller_, {Ip::v4(127, 0, 0, 1), default_port});
    std::vector<DatagramSlot> slots_{max_batch_size};
    Random random_;
    std::string cookie_;
};

std::int64_t send_junk(bool handshakes, int per_second, std::chrono::seconds length) {
    JunkSender sender(handshakes);
    std::int64_t sent = 0;
    const Time start = Clock::now();
    for (Time due = start; Clock::now() < start + length; due += std::chrono::milliseconds(1)) {
        std::this_thread::sleep_until(due);
        for (int count = 0; count < per_second / 1'000; ++count, ++sent) sender.send_one();
        sender.read_replies();
    }
    return sent;
}

}  // namespace
}  // namespace gobblenet

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != 3 || (arguments[0] != "noise" && arguments[0] != "handshakes")) {
        std::cerr << "Usage: junk-sender noise|handshakes PER_SECOND SECONDS\n";
        return 2;
    }
    std::cout << gobblenet::send_junk(arguments[0] == "handshakes", std::min(std::stoi(arguments[1]), 200'000),
                                      std::chrono::seconds(std::min(std::stoi(arguments[2]), 60)))
              << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << "junk-sender: " << error.what() << '\n';
    return 1;
}
