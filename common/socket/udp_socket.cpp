#include "common/socket/udp_socket.hpp"

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

#include <boost/asio/ip/udp.hpp>
#include <boost/asio/ip/v6_only.hpp>

#include "common/net/asio_address.hpp"
#include "common/socket/linux_udp.hpp"
#include "common/socket/poller_parts.hpp"

namespace gobblenet::inline socket {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;
using boost::system::error_code;

// The system grants what it will; the server's loop adapts to that.
constexpr int wanted_buffer_size = 4 << 20;

// Windows reports an ICMP "port unreachable" as a reset.
bool is_refusal(const error_code& error) {
    return error == asio::error::connection_refused || error == asio::error::connection_reset;
}

void throw_if(const error_code& error) {
    if (error) throw std::system_error(error);
}

#ifdef _WIN32
// Windows would let another program bind the same port on one address, and take the datagrams sent there. It would also
// fail a receive for each earlier datagram that found its client gone.
void keep_port_to_itself(udp::socket& socket) {
    const BOOL on = TRUE;
    setsockopt(socket.native_handle(), SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on), sizeof on);
    BOOL off = FALSE;
    DWORD unused = 0;
    WSAIoctl(socket.native_handle(), SIO_UDP_CONNRESET, &off, sizeof off, nullptr, 0, &unused, nullptr, nullptr);
}
#endif

}  // namespace

struct UdpSocket::Parts {
    explicit Parts(asio::io_context& io) : socket(io) {}
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() { watched(); }  // NOLINT(bugprone-exception-escape): it uses error codes. Asio closes the socket.

    // Asio watches every socket that it holds, so one that is not to be watched is on loan to `batches`.
    udp::socket& watched() {
#ifdef __linux__
        if (batches && !socket.is_open()) {
            error_code ignored;
            socket.assign(is_v6 ? udp::v6() : udp::v4(), batches->descriptor(), ignored);
            socket.non_blocking(true, ignored);
        }
#endif
        return socket;
    }

    error_code open(bool v6) {
        error_code error;
        is_v6 = v6;
        socket.open(v6 ? udp::v6() : udp::v4(), error);
        if (!error) socket.non_blocking(true, error);
        return error;
    }

    void use_fastest_calls([[maybe_unused]] bool listening) {
#ifdef __linux__
        batches.emplace(socket.native_handle(), is_v6, listening);
#endif
    }

    udp::endpoint endpoint_of(const Address& address) const {
        return {is_v6 ? to_asio_v6(address.ip) : to_asio(address.ip), address.port};
    }

    bool receive_one(DatagramSlot& slot) {
        // Of a datagram that does not fit, Windows tells neither the size nor the sender.
        static thread_local std::array<char, 65'536> overflow;
        const std::array room{asio::buffer(slot.buffer), asio::buffer(overflow)};
        // An error here is about one earlier datagram, not about the socket.
        for (int tries = 0; tries < 1'000; ++tries) {
            udp::endpoint from;
            error_code error;
            slot.size = std::min(socket.receive_from(room, from, 0, error), slot.buffer.size());
            if (error == asio::error::would_block) break;
            refused = refused || is_refusal(error);
            if (error) continue;
            slot.path = {{from_asio(from.address()), from.port()}};
            slot.waited = {};
            return true;
        }
        return false;
    }

    bool send_one(const Address& remote, std::string_view bytes) {
        error_code error;
        watched().send_to(asio::buffer(bytes), endpoint_of(remote), 0, error);
        return !error;
    }

    udp::socket socket;
    bool is_v6 = false;
    bool refused = false;
    bool waiting = false;
#ifdef __linux__
    std::optional<LinuxUdp> batches;
#endif
};

UdpSocket::UdpSocket(std::shared_ptr<Parts> parts) : parts_(std::move(parts)) {}
UdpSocket::UdpSocket(UdpSocket&& other) noexcept = default;
UdpSocket& UdpSocket::operator=(UdpSocket&& other) noexcept = default;
UdpSocket::~UdpSocket() = default;

UdpSocket UdpSocket::listen(Poller& poller, const std::optional<Ip>& address, std::uint16_t port, SocketCalls calls) {
    auto parts = std::make_shared<Parts>(poller.parts_->io);
    error_code error = parts->open(!address || !address->is_v4());
    if (error && !address) error = parts->open(false);
    throw_if(error);

    udp::socket& socket = parts->socket;
    error_code ignored;
    if (parts->is_v6) socket.set_option(asio::ip::v6_only(false), ignored);
    socket.set_option(udp::socket::receive_buffer_size(wanted_buffer_size), ignored);
    socket.set_option(udp::socket::send_buffer_size(wanted_buffer_size), ignored);
#ifdef _WIN32
    keep_port_to_itself(socket);
#endif
    if (calls == SocketCalls::fastest) parts->use_fastest_calls(true);

    const Ip any = parts->is_v6 ? Ip{} : Ip::v4(0, 0, 0, 0);
    socket.bind(parts->endpoint_of({address.value_or(any), port}), error);
    throw_if(error);
    return UdpSocket(std::move(parts));
}

UdpSocket UdpSocket::connect(Poller& poller, const Address& remote) {
    auto parts = std::make_shared<Parts>(poller.parts_->io);
    error_code error = parts->open(!remote.ip.is_v4());
    if (!error) parts->socket.connect(parts->endpoint_of(remote), error);
    throw_if(error);
    parts->use_fastest_calls(false);
    return UdpSocket(std::move(parts));
}

void UdpSocket::allow_broadcast() {
    parts_->watched().set_option(udp::socket::broadcast(true));
}

std::span<DatagramSlot> UdpSocket::receive(std::span<DatagramSlot> slots) {
#ifdef __linux__
    if (parts_->batches) {
        const LinuxUdp::Outcome received = parts_->batches->receive(slots);
        parts_->refused = parts_->refused || received.refused;
        return slots.first(received.count);
    }
#endif
    std::size_t count = 0;
    while (count < slots.size() && parts_->receive_one(slots[count])) ++count;
    return slots.first(count);
}

std::size_t UdpSocket::send(std::span<const DatagramSlot> slots) {
#ifdef __linux__
    if (parts_->batches) return parts_->batches->send(slots);
#endif
    std::size_t failures = 0;
    for (const DatagramSlot& slot : slots) {
        if (!parts_->send_one(slot.path.remote, slot.bytes())) ++failures;
    }
    return failures;
}

void UdpSocket::send_to(const Address& remote, std::string_view bytes) {
    if (parts_->is_v6 || remote.ip.is_v4()) parts_->send_one(remote, bytes);
}

void UdpSocket::send(std::string_view bytes) {
#ifdef __linux__
    if (parts_->batches) {
        parts_->refused = parts_->batches->send(bytes).refused || parts_->refused;
        return;
    }
#endif
    error_code error;
    parts_->socket.send(asio::buffer(bytes), 0, error);
    parts_->refused = parts_->refused || is_refusal(error);
}

bool UdpSocket::take_refusal() {
    return std::exchange(parts_->refused, false);
}

void UdpSocket::when_readable(const std::function<void()>& callback) {
    if (std::exchange(parts_->waiting, true)) return;
    parts_->watched().async_wait(udp::socket::wait_read, [weak = std::weak_ptr(parts_), callback](const error_code&) {
        if (const auto parts = weak.lock()) {
            parts->waiting = false;
            callback();
        }
    });
}

void UdpSocket::stop_watching() {
#ifdef __linux__
    if (parts_->batches && parts_->socket.is_open()) parts_->socket.release();
#endif
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on Linux it needs a member.
bool UdpSocket::times_arrivals() const {
#ifdef __linux__
    return parts_->batches.has_value();
#else
    return false;
#endif
}

Address UdpSocket::local_address() const {
    const udp::endpoint local = parts_->watched().local_endpoint();
    return {from_asio(local.address()), local.port()};
}

std::size_t UdpSocket::receive_buffer_size() const {
    udp::socket::receive_buffer_size size;
    parts_->watched().get_option(size);
    return size.value();
}

}  // namespace gobblenet::inline socket
