#include "common/socket/linux_udp.hpp"

#ifdef __linux__

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include <netinet/in.h>
#include <sys/socket.h>

namespace gobblenet::inline socket {
namespace {

constexpr std::size_t v4_offset = 12;

// What one mmsghdr points to.
struct Envelope {
    union {
        sockaddr_in v4;
        sockaddr_in6 v6;
    } name;
    iovec content;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(timespec)) + CMSG_SPACE(sizeof(in6_pktinfo)) +
                                          CMSG_SPACE(sizeof(in_pktinfo))> control;

    mmsghdr header(const char* bytes, std::size_t size) {
        content = {const_cast<char*>(bytes), size};
        mmsghdr message{};
        message.msg_hdr.msg_name = &name;
        message.msg_hdr.msg_namelen = sizeof name;
        message.msg_hdr.msg_iov = &content;
        message.msg_hdr.msg_iovlen = 1;
        message.msg_hdr.msg_control = control.data();
        message.msg_hdr.msg_controllen = control.size();
        return message;
    }
};

Ip ip_of(const in_addr& address) {
    Ip ip = Ip::v4(0, 0, 0, 0);
    std::memcpy(&ip.bytes[v4_offset], &address, sizeof address);
    return ip;
}

Ip ip_of(const in6_addr& address, std::uint32_t scope) {
    Ip ip{.scope = scope};
    std::memcpy(ip.bytes.data(), &address, sizeof address);
    return ip;
}

template <class Value>
Value control_value(const cmsghdr* control) {
    Value value{};
    std::memcpy(&value, CMSG_DATA(control), sizeof value);
    return value;
}

template <class Value>
void set_control(msghdr& header, int level, int type, const Value& value) {
    header.msg_controllen = CMSG_SPACE(sizeof value);
    std::memset(header.msg_control, 0, header.msg_controllen);
    cmsghdr* control = CMSG_FIRSTHDR(&header);
    control->cmsg_level = level;
    control->cmsg_type = type;
    control->cmsg_len = CMSG_LEN(sizeof value);
    std::memcpy(CMSG_DATA(control), &value, sizeof value);
}

// Arrivals are stamped by the wall clock, so a step in it is kept within bounds.
Duration age_of(const timespec& stamp, std::chrono::system_clock::time_point now) {
    const auto arrived = std::chrono::seconds(stamp.tv_sec) + std::chrono::nanoseconds(stamp.tv_nsec);
    return std::clamp<Duration>(now.time_since_epoch() - arrived, Duration{}, std::chrono::seconds(10));
}

void read_controls(msghdr& header, std::chrono::system_clock::time_point now, DatagramSlot& slot) {
    slot.path.local = {};
    slot.waited = {};
    for (cmsghdr* control = CMSG_FIRSTHDR(&header); control; control = CMSG_NXTHDR(&header, control)) {
        if (control->cmsg_level == SOL_SOCKET && control->cmsg_type == SCM_TIMESTAMPNS) {
            slot.waited = age_of(control_value<timespec>(control), now);
        } else if (control->cmsg_level == IPPROTO_IP && control->cmsg_type == IP_PKTINFO) {
            // For a broadcast this is the interface's own address, which IPV6_PKTINFO would not tell.
            slot.path.local = ip_of(control_value<in_pktinfo>(control).ipi_spec_dst);
        } else if (control->cmsg_level == IPPROTO_IPV6 && control->cmsg_type == IPV6_PKTINFO) {
            const in6_addr local = control_value<in6_pktinfo>(control).ipi6_addr;
            if (!IN6_IS_ADDR_V4MAPPED(&local) && !IN6_IS_ADDR_MULTICAST(&local)) slot.path.local = ip_of(local, 0);
        }
    }
}

void write_source(const NetPath& path, msghdr& header) {
    if (path.local == Ip{}) {
        header.msg_controllen = 0;
    } else if (path.local.is_v4()) {
        in_pktinfo info{};
        std::memcpy(&info.ipi_spec_dst, &path.local.bytes[v4_offset], sizeof info.ipi_spec_dst);
        set_control(header, IPPROTO_IP, IP_PKTINFO, info);
    } else {
        in6_pktinfo info{};
        std::memcpy(&info.ipi6_addr, path.local.bytes.data(), sizeof info.ipi6_addr);
        info.ipi6_ifindex = path.remote.ip.scope;
        set_control(header, IPPROTO_IPV6, IPV6_PKTINFO, info);
    }
}

// Linux takes an IPv4 destination on either kind of socket.
void write_destination(const Address& remote, Envelope& envelope) {
    if (remote.ip.is_v4()) {
        envelope.name.v4 = {AF_INET, htons(remote.port), {}, {}};
        std::memcpy(&envelope.name.v4.sin_addr, &remote.ip.bytes[v4_offset], sizeof(in_addr));
    } else {
        envelope.name.v6 = {AF_INET6, htons(remote.port), 0, {}, remote.ip.scope};
        std::memcpy(&envelope.name.v6.sin6_addr, remote.ip.bytes.data(), sizeof(in6_addr));
    }
}

}  // namespace

LinuxUdp::LinuxUdp(int socket, bool is_v6, bool listening) : socket_(socket), is_v6_(is_v6) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_TIMESTAMPNS, &on, sizeof on);
    if (listening) setsockopt(socket, IPPROTO_IP, IP_PKTINFO, &on, sizeof on);
    if (listening && is_v6) setsockopt(socket, IPPROTO_IPV6, IPV6_RECVPKTINFO, &on, sizeof on);
}

LinuxUdp::Outcome LinuxUdp::receive(std::span<DatagramSlot> slots) const {
    std::array<Envelope, max_batch_size> envelopes;
    std::array<mmsghdr, max_batch_size> messages;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        messages.at(i) = envelopes.at(i).header(slots[i].buffer.data(), slots[i].buffer.size());
    }
    const auto receive_batch = [&] {
        return recvmmsg(socket_, messages.data(), static_cast<unsigned>(slots.size()), 0, nullptr);
    };
    int count = receive_batch();
    // An ICMP error is reported once, ahead of datagrams that came before it, such as the server's goodbye.
    const bool refused = count < 0 && errno == ECONNREFUSED;
    if (count < 0 && errno != EAGAIN) count = receive_batch();
    if (count <= 0) return {0, refused};

    const auto now = std::chrono::system_clock::now();
    for (int i = 0; i < count; ++i) {
        const auto& name = envelopes[i].name;
        slots[i].size = messages[i].msg_len;
        slots[i].path.remote = is_v6_
                                   ? Address{ip_of(name.v6.sin6_addr, name.v6.sin6_scope_id), ntohs(name.v6.sin6_port)}
                                   : Address{ip_of(name.v4.sin_addr), ntohs(name.v4.sin_port)};
        read_controls(messages[i].msg_hdr, now, slots[i]);
    }
    return {static_cast<std::size_t>(count), refused};
}

LinuxUdp::Outcome LinuxUdp::send(std::string_view bytes) const {
    if (::send(socket_, bytes.data(), bytes.size(), 0) >= 0) return {1, false};
    return {0, errno == ECONNREFUSED};
}

std::size_t LinuxUdp::send(std::span<const DatagramSlot> slots) const {
    std::array<Envelope, max_batch_size> envelopes;
    std::array<mmsghdr, max_batch_size> messages;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        messages.at(i) = envelopes.at(i).header(slots[i].buffer.data(), slots[i].size);
        write_destination(slots[i].path.remote, envelopes[i]);
        write_source(slots[i].path, messages[i].msg_hdr);
    }
    std::size_t failures = 0;
    for (std::size_t done = 0; done < slots.size();) {
        const int sent = sendmmsg(socket_, &messages[done], static_cast<unsigned>(slots.size() - done), 0);
        // One unreachable client must not cost those behind it their packets.
        if (sent <= 0) ++failures;
        done += std::max(sent, 1);
    }
    return failures;
}

}  // namespace gobblenet::inline socket

#endif
