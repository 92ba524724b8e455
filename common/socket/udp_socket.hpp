#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "common/socket/datagram_slot.hpp"
#include "common/socket/poller.hpp"

namespace gobblenet::inline socket {

// `fastest` is batches on Linux, where it also tells how long a datagram waited and which address it was sent to.
// `portable` is what other systems get: Asio's calls, one datagram at a time.
enum class SocketCalls : std::uint8_t { fastest, portable };

// It never blocks, and once it is open no error stops it: what cannot be sent is lost, as it might be on the way.
class UdpSocket {
public:
    // Without an address it listens on all, IPv4 and (where the machine has it) IPv6. Port 0 takes any that is free.
    // Both throw std::system_error.
    static UdpSocket listen(Poller& poller, const std::optional<Ip>& address, std::uint16_t port,
                            SocketCalls calls = SocketCalls::fastest);
    static UdpSocket connect(Poller& poller, const Address& remote);

    UdpSocket(UdpSocket&& other) noexcept;
    UdpSocket& operator=(UdpSocket&& other) noexcept;
    ~UdpSocket();

    void allow_broadcast();

    // Fills slots from the front, at most max_batch_size. If it leaves any unfilled, nothing more was waiting.
    std::span<DatagramSlot> receive(std::span<DatagramSlot> slots);

    // At most max_batch_size. Returns how many the system did not take.
    std::size_t send(std::span<const DatagramSlot> slots);
    void send_to(const Address& remote, std::string_view bytes);

    // For a connected socket.
    void send(std::string_view bytes);
    // Whether the system has reported, since this was last asked, that nothing listens at the other end.
    bool take_refusal();

    // Has the poller call this, once, when there is something to receive. While one call is pending, more do nothing.
    void when_readable(const std::function<void()>& callback);
    // For a socket that is read by the clock: until the next `when_readable` the system tells the poller of no
    // datagram, which makes each one cheaper.
    void stop_watching();

    // Whether DatagramSlot::waited is known.
    bool times_arrivals() const;

    Address local_address() const;
    std::size_t receive_buffer_size() const;

private:
    struct Parts;
    explicit UdpSocket(std::shared_ptr<Parts> parts);

    std::shared_ptr<Parts> parts_;  // A pending wait refers to it weakly.
};

}  // namespace gobblenet::inline socket
