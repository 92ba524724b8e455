// The server's one UDP port. Waking up costs more than reading, so it is read only as often as its buffer requires.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "common/socket/datagram_queue.hpp"
#include "common/socket/udp_socket.hpp"

namespace gobblenet::host {

// How long a socket may go unread: short enough that the traffic seen lately fills well under its buffer.
class DrainPace {
public:
    explicit DrainPace(std::size_t buffer_size);

    void drained(std::size_t datagrams, Time now);
    // A read that ran out of time. The next is due at once, and they count as one.
    void left_some(std::size_t datagrams_read);
    Time next_drain() const { return unfinished_ > 0 ? last_drain_ : last_drain_ + interval_; }

private:
    std::int64_t comfortable_;  // Datagrams.
    Duration interval_;
    Time last_drain_;
    std::size_t unfinished_ = 0;
};

class GameSocket final : public DatagramSink {
public:
    using Receiver = std::function<void(std::span<const Datagram> batch, Time now)>;

    explicit GameSocket(UdpSocket socket);

    // Hands over what has arrived. Under a flood it stops after a few milliseconds, and is due again at once.
    void drain(const Receiver& receiver);
    Time next_drain() const { return pace_.next_drain(); }
    void when_readable(const std::function<void()>& callback) { socket_.when_readable(callback); }
    void stop_watching() { socket_.stop_watching(); }
    bool times_arrivals() const { return socket_.times_arrivals(); }

    // Datagrams leave in batches, the last of them on `flush`.
    void send(const NetPath& path, std::string_view bytes) override;
    void flush();

    Address address() const { return socket_.local_address(); }
    std::int64_t send_failures() const { return send_failures_; }

private:
    void read(const Receiver& receiver);
    void hand_over(const Receiver& receiver, Time now);

    UdpSocket socket_;
    DrainPace pace_;
    std::vector<DatagramSlot> incoming_{max_batch_size};
    std::vector<Datagram> batch_;
    std::vector<DatagramSlot> outgoing_{max_batch_size};
    std::size_t outgoing_count_ = 0;
    std::int64_t send_failures_ = 0;

    // With thousands of clients, more arrives during one tick than the socket holds.
    bool draining_ = false;
    DatagramQueue set_aside_;
};

}  // namespace gobblenet::host
