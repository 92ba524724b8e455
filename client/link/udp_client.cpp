#include "client/link/udp_client.hpp"

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

namespace gobblenet::link {
namespace {

constexpr Duration lookup_check_interval = std::chrono::milliseconds(5);
constexpr Duration redial_after = std::chrono::seconds(2);
// A handshake belongs to its port, so on a slow link the socket must outlast it.
constexpr Duration longest_wait_for_answer = std::chrono::seconds(10);

// So that a flood cannot keep the thread from its other work.
constexpr int max_batches_per_pump = 32;

}  // namespace

UdpClient::UdpClient(Poller& poller, Lookup server, const session::SessionSettings& settings, Time now,
                     std::function<void()> on_arrival)
    : poller_(poller),
      server_(std::move(server)),
      label_(settings.server_label),
      on_arrival_(std::move(on_arrival)),
      next_dial_(now),
      session_(settings, [this](std::string_view datagram) { transmit(datagram); }, now) {}

void UdpClient::pump(Time now) {
    receive(now);
    if (!has_ended() && now >= next_dial_) dial(now);
    if (now >= session_.next_update()) session_.update(now);
    report_refusals(now);
    if (has_ended()) routes_.clear();
    for (Route& route : routes_) on_arrival_ ? route.socket.when_readable(on_arrival_) : route.socket.stop_watching();
}

Time UdpClient::next_pump() const {
    return has_ended() ? Time::max() : std::min(next_dial_, session_.next_update());
}

bool UdpClient::has_ended() const {
    return session_.status().stage == session::SessionStatus::Stage::ended;
}

void UdpClient::transmit(std::string_view datagram) {
    if (!dialled_) first_datagram_ = datagram;
    for (Route& route : routes_) route.socket.send(datagram);
}

void UdpClient::dial(Time now) {
    if (!is_done(server_)) {
        next_dial_ = now + lookup_check_interval;
        return;
    }
    next_dial_ = now + redial_after;
    std::erase_if(routes_,
                  [&](const Route& route) { return !route.answered && now - route.opened >= longest_wait_for_answer; });
    std::string problem = server_.get().error;
    for (const Address& address : server_.get().addresses) {
        const auto is_waiting = [&](const Route& route) { return !route.answered && route.address == address; };
        if (std::ranges::any_of(routes_, is_waiting)) continue;
        try {
            routes_.push_back({UdpSocket::connect(poller_, address), address, now});
        } catch (const std::system_error& error) {
            problem = "Cannot reach " + label_ + ": " + error.code().message() +
                      ". Check the address, and that this computer is online.";
        }
    }
    // Only the first failure is final: a network that has gone may well come back.
    if (std::exchange(dialled_, true)) return;
    if (routes_.empty()) session_.fail(problem, now);
    if (!first_datagram_.empty()) transmit(std::exchange(first_datagram_, {}));
}

void UdpClient::receive(Time now) {
    static thread_local std::array<DatagramSlot, 4> slots;
    std::span<DatagramSlot> received;
    const auto heard = std::ranges::find_if(routes_, [&](Route& route) {
        received = route.socket.receive(slots);
        return !received.empty();
    });
    if (heard == routes_.end()) return;
    std::iter_swap(routes_.begin(), heard);
    routes_.erase(routes_.begin() + 1, routes_.end());
    Route& route = routes_.front();
    route.answered = true;
    route.refused = false;
    next_dial_ = now + redial_after;

    for (int batch = 1;; ++batch) {
        for (const DatagramSlot& slot : received) session_.receive(slot.bytes(), now, slot.waited);
        if (received.size() < slots.size() || batch == max_batches_per_pump) return;
        received = route.socket.receive(slots);
    }
}

// With "localhost", ::1 may refuse while 127.0.0.1 is about to answer.
void UdpClient::report_refusals(Time now) {
    for (Route& route : routes_) route.refused = route.socket.take_refusal() || route.refused;
    if (routes_.empty() || !std::ranges::all_of(routes_, &Route::refused)) return;
    for (Route& route : routes_) route.refused = false;
    session_.port_closed(now);
}

}  // namespace gobblenet::link
