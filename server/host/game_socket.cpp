#include "server/host/game_socket.hpp"

#include <algorithm>
#include <utility>

namespace gobblenet::host {
namespace {

using namespace std::chrono_literals;

// What Linux charges a socket for a small datagram from a typical network card. It also grants twice the size
// that Asio reports, so what that size holds at this cost is half of the real buffer.
constexpr std::size_t buffer_cost_of_datagram = 2'304;

constexpr Duration shortest_interval = 500us;
constexpr Duration longest_interval = 40ms;  // More than two ticks, so that a quiet server wakes only to tick.
constexpr Duration longest_read = 4ms;
constexpr std::size_t max_set_aside = 8'192;

}  // namespace

DrainPace::DrainPace(std::size_t buffer_size)
    : comfortable_(std::max<std::int64_t>(static_cast<std::int64_t>(buffer_size / buffer_cost_of_datagram), 8)),
      interval_(longest_interval) {}

void DrainPace::drained(std::size_t datagrams, Time now) {
    const Duration elapsed = std::min(now - std::exchange(last_drain_, now), longest_interval);
    const auto count = static_cast<std::int64_t>(datagrams + std::exchange(unfinished_, 0));
    // Quick to shorten, slow to relax. If the buffer may have been full, more may have come than was seen.
    Duration wanted = count > comfortable_ ? elapsed * comfortable_ / count : interval_ + interval_ / 64;
    if (count >= 2 * comfortable_) wanted /= 4;
    interval_ = std::clamp(wanted, shortest_interval, longest_interval);
}

void DrainPace::left_some(std::size_t datagrams_read) {
    unfinished_ += datagrams_read;
    interval_ = std::max(interval_ / 2, shortest_interval);
}

GameSocket::GameSocket(UdpSocket socket) : socket_(std::move(socket)), pace_(socket_.receive_buffer_size()) {}

void GameSocket::drain(const Receiver& receiver) {
    draining_ = true;
    const Time now = std::chrono::steady_clock::now();
    for (std::size_t i = 0; i < set_aside_.size(); ++i) batch_.push_back(set_aside_.at(i, now));
    hand_over(receiver, now);
    set_aside_.clear();
    read(receiver);
    draining_ = false;
}

void GameSocket::read(const Receiver& receiver) {
    const Time start = std::chrono::steady_clock::now();
    std::size_t count = 0;
    while (true) {
        const auto received = socket_.receive(incoming_);
        const Time now = std::chrono::steady_clock::now();
        for (const DatagramSlot& slot : received) batch_.push_back(slot.datagram());
        hand_over(receiver, now);
        count += received.size();
        if (received.size() < incoming_.size()) break;
        if (now - start >= longest_read) {
            pace_.left_some(count);
            return;
        }
    }
    pace_.drained(count, start);
}

void GameSocket::hand_over(const Receiver& receiver, Time now) {
    if (!batch_.empty()) receiver(batch_, now);
    batch_.clear();
}

void GameSocket::send(const NetPath& path, std::string_view bytes) {
    outgoing_[outgoing_count_++].fill(path, bytes);
    if (outgoing_count_ < outgoing_.size()) return;
    flush();
    if (!draining_ && std::chrono::steady_clock::now() >= next_drain()) {
        read([this](std::span<const Datagram> batch, Time now) {
            for (const Datagram& datagram : batch) {
                if (set_aside_.size() < max_set_aside)
                    set_aside_.add(datagram.path, datagram.bytes, now - datagram.waited);
            }
        });
    }
}

void GameSocket::flush() {
    const auto batch = std::span(outgoing_).first(std::exchange(outgoing_count_, 0));
    if (!batch.empty()) send_failures_ += static_cast<std::int64_t>(socket_.send(batch));
}

}  // namespace gobblenet::host
