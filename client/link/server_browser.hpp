// Keeps asking the LAN, and some named servers, what games there are. It has a thread of its own.
#pragma once

#include <memory>
#include <vector>

#include "client/platform/local_services.hpp"

namespace gobblenet::link {

class ServerBrowser {
public:
    using Listing = platform::GameListing;

    // Throws std::system_error if no socket can be opened.
    explicit ServerBrowser(const std::vector<HostAndPort>& favourites);
    ~ServerBrowser();
    ServerBrowser(const ServerBrowser&) = delete;
    ServerBrowser& operator=(const ServerBrowser&) = delete;

    // A server drops out a few seconds after its last answer.
    Listing listing() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::link
