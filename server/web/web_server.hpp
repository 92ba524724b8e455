// The game's TCP port: the page, and WebSockets that carry datagrams. It runs on a thread of its own, so that nothing a
// browser does can hold up a tick. Its methods are for the one thread that runs the game.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "common/socket/datagram_queue.hpp"
#include "server/web/site.hpp"
#include "server/web/web_settings.hpp"

namespace gobblenet::web {

struct WebServerSetup {
    Address address;
    WebSettings settings{};
    bool private_only = false;
    WebLimits limits{};
    std::span<const SiteFile> files{};
    std::function<void(const std::string& line)> log = [](const std::string&) {};  // Called on the server's thread.
};

class WebServer final : public DatagramSink {
public:
    // Throws std::system_error if it cannot have the port.
    explicit WebServer(WebServerSetup setup);

    // Gives what has been flushed a moment to leave.
    ~WebServer() override;
    WebServer(const WebServer&) = delete;
    WebServer& operator=(const WebServer&) = delete;

    // Replaces the queue's content with what has arrived. No path in it has the route 0.
    void receive(DatagramQueue& queue);

    // Calls this once, on either thread, when there is something to receive. An empty one stops the watch.
    void when_readable(std::function<void()> callback);

    // Datagrams leave on `flush`.
    void send(const NetPath& path, std::string_view bytes) override;
    void flush();

    // For any thread.
    void set_policy(bool private_only, const WebLimits& limits);  // For those who come from now on.
    const Address& address() const;
    std::size_t web_socket_count() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::web
