#include "client/link/line.hpp"

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

namespace gobblenet::link {
namespace {

constexpr Duration lookup_check_interval = std::chrono::milliseconds(5);
constexpr Duration redial_after = std::chrono::seconds(2);

// So that a flood cannot keep the thread from its other work.
constexpr int max_batches_per_pump = 32;

}  // namespace

Line::Line(Poller& poller, Lookup server, const session::SessionSettings& settings, Time now,
           std::function<void()> on_arrival)
    : poller_(poller),
      server_(std::move(server)),
      on_arrival_(std::move(on_arrival)),
      next_dial_(now),
      session_(settings, [this](std::string_view datagram) { transmit(datagram); }, now) {}

void Line::pump(Time now) {
    receive(now);
    if (!has_ended() && now >= next_dial_) dial(now);
    if (now >= session_.next_update()) session_.update(now);
    report_refusals(now);
    if (has_ended()) ways_.clear();
    for (Way& way : ways_) on_arrival_ ? way.socket.when_readable(on_arrival_) : way.socket.stop_watching();
}

Time Line::next_pump() const {
    return has_ended() ? Time::max() : std::min(next_dial_, session_.next_update());
}

bool Line::has_ended() const {
    return session_.status().stage == session::SessionStatus::Stage::ended;
}

void Line::transmit(std::string_view datagram) {
    if (!dialled_) first_datagram_ = datagram;
    for (Way& way : ways_) way.socket.send(datagram);
}

void Line::dial(Time now) {
    if (!is_done(server_)) {
        next_dial_ = now + lookup_check_interval;
        return;
    }
    next_dial_ = now + redial_after;
    std::erase_if(ways_, [](const Way& way) { return !way.answered; });
    std::string problem = server_.get().error;
    for (const Address& address : server_.get().addresses) {
        try {
            ways_.push_back({UdpSocket::connect(poller_, address)});
        } catch (const std::system_error& error) {
            problem = "Cannot reach " + address.to_string() + ": " + error.code().message() +
                      ". Check the address, and that this computer is online.";
        }
    }
    // Only the first failure is final: a network that has gone may well come back.
    if (std::exchange(dialled_, true)) return;
    if (ways_.empty()) session_.fail(problem, now);
    if (!first_datagram_.empty()) transmit(std::exchange(first_datagram_, {}));
}

void Line::receive(Time now) {
    static thread_local std::array<DatagramSlot, 4> slots;
    std::span<DatagramSlot> received;
    const auto heard = std::ranges::find_if(ways_, [&](Way& way) {
        received = way.socket.receive(slots);
        return !received.empty();
    });
    if (heard == ways_.end()) return;
    std::iter_swap(ways_.begin(), heard);
    ways_.erase(ways_.begin() + 1, ways_.end());
    Way& way = ways_.front();
    way.answered = true;
    way.refused = false;
    next_dial_ = now + redial_after;

    for (int batch = 1;; ++batch) {
        for (const DatagramSlot& slot : received) session_.receive(slot.bytes(), now, slot.waited);
        if (received.size() < slots.size() || batch == max_batches_per_pump) return;
        received = way.socket.receive(slots);
    }
}

// With "localhost", ::1 may refuse while 127.0.0.1 is about to answer.
void Line::report_refusals(Time now) {
    for (Way& way : ways_) way.refused = way.socket.take_refusal() || way.refused;
    if (ways_.empty() || !std::ranges::all_of(ways_, &Way::refused)) return;
    for (Way& way : ways_) way.refused = false;
    session_.port_closed(now);
}

}  // namespace gobblenet::link
