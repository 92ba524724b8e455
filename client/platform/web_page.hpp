// What only a page in a browser has. It came from a server, and talks to no other.
#pragma once

#include <string>

#include "common/net/address.hpp"

namespace gobblenet::platform {

// Where a tab was, for coming back after a reload. All empty outside a room.
struct Bookmark {
    std::string room{};
    std::string room_password{};
    std::string server_password{};
    bool solo = false;
    bool operator==(const Bookmark&) const = default;
};

class WebPage {
public:
    virtual ~WebPage() = default;

    virtual HostAndPort server() const = 0;

    virtual std::string link() const = 0;  // This page's address, without its query.
    // It is kept for this tab only, and given back to screens::open_link.
    virtual void keep(const Bookmark& bookmark) = 0;

    // Opens the file picker. The file goes to screens::open_file, between frames.
    virtual void pick_replay() = 0;
};

}  // namespace gobblenet::platform
