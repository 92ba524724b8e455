// A Session and its way to the server, for one thread to drive. A thread can drive thousands.
//
// Until the server answers, and again whenever it falls silent, datagrams go from fresh sockets to every address that
// its name has, and the first socket to hear back is kept. That picks between IPv4 and IPv6 without a wait, and
// survives this computer's moving to another network.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client/session/session.hpp"
#include "common/socket/resolver.hpp"
#include "common/socket/udp_socket.hpp"

namespace gobblenet::link {

class UdpClient {
public:
    // Clients of one server can share a lookup. If `on_arrival` is given, the poller calls it when a datagram waits,
    // and the owner should pump; without it the owner pumps at a pace of its own, and never needs to run the poller.
    UdpClient(Poller& poller, Lookup server, const session::SessionSettings& settings, Time now,
              std::function<void()> on_arrival = {});
    UdpClient(const UdpClient&) = delete;
    UdpClient& operator=(const UdpClient&) = delete;

    // Hands the session what has arrived, and lets it send what is due. It never blocks.
    void pump(Time now);

    // When to pump if nothing arrives. Any use of the session may move it.
    Time next_pump() const;

    session::Session& session() { return session_; }
    const session::Session& session() const { return session_; }

private:
    struct Route {
        UdpSocket socket;
        Address address;
        Time opened;
        bool answered = false;
        bool refused = false;
    };

    bool has_ended() const;
    void transmit(std::string_view datagram);
    void dial(Time now);
    void receive(Time now);
    void report_refusals(Time now);

    Poller& poller_;
    Lookup server_;
    std::string label_;
    std::function<void()> on_arrival_;
    std::vector<Route> routes_;
    bool dialled_ = false;
    std::string first_datagram_;  // It waits for the lookup.
    Time next_dial_;
    session::Session session_;
};

}  // namespace gobblenet::link
