#include "tests/support/lossy_tunnel.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace gobblenet {
namespace {

using Clock = std::chrono::steady_clock;

int open_tunnel() {
    const int device = open("/dev/net/tun", O_RDWR | O_NONBLOCK);
    const int control = ::socket(AF_INET, SOCK_DGRAM, 0);
    ifreq request{};
    const auto configure = [&](int descriptor, unsigned long what) {
        if (ioctl(descriptor, what, &request) != 0) throw std::system_error(errno, std::system_category(), "tunnel");
    };
    const auto set_address = [&](unsigned long which, const Ip& ip) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        std::memcpy(&address.sin_addr, &ip.bytes[12], 4);
        std::memcpy(&request.ifr_addr, &address, sizeof address);
        configure(control, which);
    };
    request.ifr_flags = IFF_TUN | IFF_NO_PI;
    configure(device, TUNSETIFF);
    set_address(SIOCSIFADDR, Ip::v4(10, 9, 0, 1));
    set_address(SIOCSIFDSTADDR, LossyTunnel::far_ip);
    request.ifr_flags = IFF_UP;
    configure(control, SIOCSIFFLAGS);
    close(control);
    return device;
}

void reflect(const std::stop_token& stop, int device, LossyLink link) {
    std::array<char, 2'048> packet{};
    while (!stop.stop_requested()) {
        pollfd readable{device, POLLIN, 0};
        const Time now = Clock::now();
        const Time wake = std::clamp(link.next_arrival(), now, now + std::chrono::milliseconds(100));
        const timespec wait{0, std::chrono::nanoseconds(wake - now).count()};
        ppoll(&readable, 1, &wait, nullptr);
        for (ssize_t size = 0; (size = read(device, packet.data(), packet.size())) > 0;) {
            // Swapping an IPv4 header's two addresses changes no checksum.
            std::swap_ranges(&packet[12], &packet[16], &packet[16]);
            if (packet[0] >> 4 == 4) link.send({packet.data(), static_cast<std::size_t>(size)}, Clock::now());
        }
        while (const auto arrival = link.receive(Clock::now())) {
            if (write(device, arrival->bytes.data(), arrival->bytes.size()) < 0) break;
        }
    }
    close(device);
}

}  // namespace

LossyTunnel::LossyTunnel(const LinkQuality& quality, std::uint64_t seed)
    : thread_(reflect, open_tunnel(), LossyLink(quality, seed)) {}

}  // namespace gobblenet
