// Changes a running server's bans: at once in the game, and then in the database.
#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "server/host/server_host.hpp"

namespace gobblenet::daemon {

// For one thread other than the tick's. A change that cannot be saved throws std::runtime_error, but holds, and is
// saved along with the next.
class BanList {
public:
    explicit BanList(host::ServerHost& host) : host_(host) {}

    std::vector<store::Ban> all() const;
    int add(const store::Ban& ban);  // Gives how many clients that disconnected.
    void remove(const std::string& target);

    // Takes up what others have written to the database. Throws StoreError, and then nothing changes.
    void reload();

private:
    using Change = std::function<void(store::Records&)>;

    std::vector<store::Ban> all_but(const std::string& target) const;
    int enforce(const std::vector<store::Ban>& bans);
    void save(Change change);
    void save_backlog(store::Records& records);

    host::ServerHost& host_;
    std::deque<Change> unsaved_;
};

}  // namespace gobblenet::daemon
