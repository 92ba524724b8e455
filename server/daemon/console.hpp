// Commands on standard input, one a line, for a terminal or a hosting panel. At the end of input it stays idle.
#pragma once

#include <memory>

#include "server/admin/commands/admin.hpp"
#include "server/daemon/log.hpp"

namespace gobblenet::daemon {

class Console {
public:
    Console(admin::Admin& admin, const Log& log);

    // Waits for a command in progress, but not for the next line.
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

private:
    struct Link;
    std::shared_ptr<Link> link_;
};

// Call it before anything is opened, or a socket could take the place of a standard stream that is closed.
void claim_standard_streams();

}  // namespace gobblenet::daemon
