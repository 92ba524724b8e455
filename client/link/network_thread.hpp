// A Session on a network thread of its own, so that a window that is dragged, minimised or slow drops nothing.
#pragma once

#include <memory>

#include "client/platform/server_link.hpp"
#include "common/net/address.hpp"

namespace gobblenet::link {

class NetworkThread final : public platform::ServerLink {
public:
    // Returns at once. Every failure, an unknown host name too, shows in the session's status.
    NetworkThread(const HostAndPort& server, const session::SessionSettings& settings);
    ~NetworkThread() override;
    NetworkThread(const NetworkThread&) = delete;
    NetworkThread& operator=(const NetworkThread&) = delete;

private:
    session::Session& lock() override;
    void unlock() override;

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::link
