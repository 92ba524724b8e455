#include "server/daemon/ban_list.hpp"

#include <stdexcept>
#include <utility>

#include "server/daemon/tick_thread.hpp"

namespace gobblenet::daemon {

std::vector<store::Ban> BanList::all() const {
    return on_tick_thread(host_, [](host::ServerHost& host) { return host.bans(); });
}

int BanList::add(const store::Ban& ban) {
    std::vector<store::Ban> bans = all_but(ban.target);
    bans.push_back(ban);
    const int dropped = enforce(bans);
    save([ban](store::Records& records) { records.add_ban(ban); });
    return dropped;
}

void BanList::remove(const std::string& target) {
    enforce(all_but(target));
    save([target](store::Records& records) { records.remove_ban(target); });
}

void BanList::reload() {
    store::Records records(host_.data_dir());
    save_backlog(records);
    enforce(records.bans());
}

std::vector<store::Ban> BanList::all_but(const std::string& target) const {
    std::vector<store::Ban> bans = all();
    std::erase_if(bans, [&](const store::Ban& ban) { return ban.target == target; });
    return bans;
}

int BanList::enforce(const std::vector<store::Ban>& bans) {
    return on_tick_thread(host_, [bans](host::ServerHost& host) { return host.set_bans(bans); });
}

void BanList::save(Change change) try {
    unsaved_.push_back(std::move(change));
    store::Records records(host_.data_dir());
    save_backlog(records);
} catch (const store::StoreError& error) {
    throw std::runtime_error(std::string("Done, but only until the server restarts: ") + error.what() +
                             " Then `reload` saves it.");
}

void BanList::save_backlog(store::Records& records) {
    for (; !unsaved_.empty(); unsaved_.pop_front()) unsaved_.front()(records);
}

}  // namespace gobblenet::daemon
