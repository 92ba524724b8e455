// Keeps asking the LAN, and some named servers, what games there are. It has a thread of its own.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "common/socket/survey.hpp"

namespace gobblenet::link {

class ServerBrowser {
public:
    struct Listing {
        std::vector<FoundServer> lan;                        // Each once, in the order that they were found.
        std::vector<std::optional<FoundServer>> favourites;  // In the order given; empty while one does not answer.
        bool searched = false;                               // Long enough that an empty list means something.
    };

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
