// The server's open WebSockets, each known to the game only as a NetPath.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string_view>
#include <unordered_map>

#include "common/net/datagram.hpp"
#include "common/socket/web_socket.hpp"
#include "server/web/web_settings.hpp"

namespace gobblenet::web {

class WebSocketTable {
public:
    using Receiver = std::function<void(const NetPath& path, std::string_view bytes)>;

    WebSocketTable(const WebLimits& limits, Receiver receiver);
    ~WebSocketTable();
    WebSocketTable(const WebSocketTable&) = delete;
    WebSocketTable& operator=(const WebSocketTable&) = delete;

    // One that is past a limit is told so, and closed.
    void add(TcpSocket socket, std::string_view key, const Address& visitor);

    // What is for a WebSocket that has gone is lost.
    void send(const NetPath& path, std::string_view bytes, Time now);

    void set_limits(const WebLimits& limits) { limits_ = limits; }
    void cut_overdue(Time now);
    void close_all();
    std::size_t size() const { return entries_.size(); }

private:
    class Entry;

    WebLimits limits_;
    Receiver receiver_;
    std::uint64_t last_route_ = 0;
    std::size_t leaving_ = 0;
    std::map<Ip, std::size_t> admitted_by_origin_;
    std::unordered_map<std::uint64_t, std::unique_ptr<Entry>> entries_;
};

}  // namespace gobblenet::web
