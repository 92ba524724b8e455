// The limit that the server is measured against: UDP at a game's rates with no game and no encryption, in batches.
// Linux only. Both ends use loopback and stop by themselves.
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstring>
#include <iostream>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

#include <netinet/in.h>
#include <sys/epoll.h>
#include <sys/socket.h>

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint16_t port = 19800;
constexpr int rounds_per_second = 30;
constexpr Clock::duration period = Clock::duration(std::chrono::seconds(1)) / rounds_per_second;
constexpr std::size_t up_size = 40;
constexpr std::size_t down_size = 60;
constexpr unsigned batch_size = 256;

// Picks an even share of the turns, to send at a lower rate than one for each client in each round.
class Pace {
public:
    explicit Pace(double per_second) : share_(std::clamp(per_second / rounds_per_second, 0.0, 1.0)) {}

    bool takes_turn() {
        credit_ += share_;
        if (credit_ < 1) return false;
        credit_ -= 1;
        return true;
    }

    // So that the same clients are not picked in every round.
    void next_round() { credit_ = start_ = std::fmod(start_ + share_, 1); }

private:
    double share_;
    double start_ = 0;
    double credit_ = 0;
};

int checked(int result, const char* call) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), call);
    return result;
}

// `attach` is bind or connect.
int open_socket(int (*attach)(int, const sockaddr*, socklen_t)) {
    const int descriptor = checked(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0), "socket");
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    checked(attach(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address), "bind or connect");
    return descriptor;
}

void read_all(int descriptor) {
    std::array<char, 128> bytes{};
    while (recv(descriptor, bytes.data(), bytes.size(), 0) > 0) {
    }
}

void wait_and_read(const std::vector<int>& sockets, Clock::time_point end) {
    const int waiter = checked(epoll_create1(0), "epoll_create1");
    for (const int descriptor : sockets) {
        epoll_event wanted{EPOLLIN, {.fd = descriptor}};
        checked(epoll_ctl(waiter, EPOLL_CTL_ADD, descriptor, &wanted), "epoll_ctl");
    }
    std::array<epoll_event, batch_size> events{};
    while (Clock::now() < end) {
        const int count = epoll_wait(waiter, events.data(), batch_size, 100);
        for (int index = 0; index < count; ++index) read_all(events[index].data.fd);
    }
}

// One socket each, evenly spread over the period. If they poll, the server never pays to wake one.
void run_clients(unsigned count, bool polling, Pace pace, Clock::time_point end) {
    std::vector<int> sockets(count);
    for (int& descriptor : sockets) descriptor = open_socket(connect);
    const std::jthread reader = polling ? std::jthread() : std::jthread(wait_and_read, std::cref(sockets), end);
    std::array<char, 128> bytes{};
    for (auto round = Clock::now(); Clock::now() < end; round += period) {
        pace.next_round();
        for (unsigned id = 0; id < count; ++id) {
            if (!pace.takes_turn()) continue;
            std::this_thread::sleep_until(round + period * id / count);
            std::memcpy(bytes.data(), &id, sizeof id);
            send(sockets[id], bytes.data(), up_size, 0);
            if (polling) read_all(sockets[id]);
        }
    }
}

class BareServer {
public:
    BareServer(unsigned count, Pace pace) : pace_(pace), peers_(count), outgoing_(count) {
        const int buffer_size = 4 << 20;  // It must hold a period's input; net.core.rmem_max caps it.
        setsockopt(socket_, SOL_SOCKET, SO_RCVBUF, &buffer_size, sizeof buffer_size);
        setsockopt(socket_, SOL_SOCKET, SO_SNDBUF, &buffer_size, sizeof buffer_size);
        for (unsigned index = 0; index < batch_size; ++index) {
            Slot& slot = slots_[index];
            slot.vector = {slot.bytes.data(), slot.bytes.size()};
            incoming_[index].msg_hdr = {&slot.from, sizeof slot.from, &slot.vector, 1, nullptr, 0, 0};
        }
    }

    void run(Clock::time_point end) {
        std::vector<Clock::duration> lateness;
        for (auto due = Clock::now(); due < end; due += period) {
            std::this_thread::sleep_until(due);
            lateness.push_back(Clock::now() - due);
            drain();
            send_to_all();
        }
        std::ranges::sort(lateness);
        std::cout << R"({"received": )" << received_ << R"(, "sent": )" << sent_ << R"(, "late_p99_us": )"
                  << lateness.at(lateness.size() * 99 / 100) / std::chrono::microseconds(1) << "}\n";
    }

private:
    struct Slot {
        std::array<char, 128> bytes{};
        sockaddr_in from{};
        iovec vector{};
    };

    void drain() {
        for (int count = batch_size; count == batch_size;) {
            count = recvmmsg(socket_, incoming_.data(), batch_size, 0, nullptr);
            for (int index = 0; index < count; ++index) {
                unsigned id = 0;
                std::memcpy(&id, slots_[index].bytes.data(), sizeof id);
                if (id < peers_.size()) peers_[id] = slots_[index].from;
                ++received_;
            }
        }
    }

    void send_to_all() {
        iovec payload{payload_.data(), payload_.size()};
        unsigned count = 0;
        pace_.next_round();
        for (sockaddr_in& peer : peers_) {
            if (pace_.takes_turn() && peer.sin_port != 0)
                outgoing_[count++].msg_hdr = {&peer, sizeof peer, &payload, 1, nullptr, 0, 0};
        }
        for (unsigned first = 0; first < count; first += batch_size) {
            sent_ += std::max(0, sendmmsg(socket_, &outgoing_[first], std::min(batch_size, count - first), 0));
        }
    }

    int socket_ = open_socket(bind);
    Pace pace_;
    std::vector<sockaddr_in> peers_;
    std::vector<mmsghdr> outgoing_;
    std::array<char, down_size> payload_{};
    std::array<Slot, batch_size> slots_{};
    std::array<mmsghdr, batch_size> incoming_{};
    std::int64_t received_ = 0;
    std::int64_t sent_ = 0;
};

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != 4 ||
        (arguments[0] != "server" && arguments[0] != "polling" && arguments[0] != "blocking")) {
        std::cerr << "Usage: bare-udp server|polling|blocking COUNT SECONDS PACKETS_PER_SECOND\n";
        return 2;
    }
    const auto count = static_cast<unsigned>(std::clamp(std::stoi(arguments[1]), 1, 10'000));
    const auto end = Clock::now() + std::chrono::seconds(std::clamp(std::stoi(arguments[2]), 1, 600));
    const Pace pace(std::stod(arguments[3]));
    if (arguments[0] == "server") {
        BareServer(count, pace).run(end);
    } else {
        run_clients(count, arguments[0] == "polling", pace, end);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "bare-udp: " << error.what() << '\n';
    return 1;
}
