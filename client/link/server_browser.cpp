#include "client/link/server_browser.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>

#include "common/socket/resolver.hpp"
#include "common/socket/survey.hpp"

namespace gobblenet::link {
namespace {

using namespace std::chrono_literals;

// Wi-Fi drops broadcasts readily, so the first second asks often.
constexpr Duration first_search = 1s;
constexpr Duration eager_interval = 200ms;
constexpr Duration steady_interval = 1s;
constexpr Duration forget_after = 3'500ms;
constexpr Duration stop_check_interval = 30ms;

// The two kinds of question have a socket each, so a favourite that answers is not thereby on the LAN.
struct Inquiry {
    void listen_until(Time deadline) {
        for (const FoundServer& answer : survey.listen_until(deadline)) {
            heard[answer.address] = {answer, deadline};
        }
        std::erase_if(heard, [&](const auto& entry) { return deadline - entry.second.at > forget_after; });
    }

    struct Heard {
        FoundServer server;
        Time at;
    };

    Survey survey;
    std::map<Address, Heard> heard;
};

}  // namespace

struct ServerBrowser::Parts {
    void run() {
        const Time start = std::chrono::steady_clock::now();
        Time next_question = start;
        for (Time now = start; !stopping; now = std::chrono::steady_clock::now()) {
            const bool searched = now - start >= first_search;
            if (now >= next_question) {
                networks = searched_networks();
                lan.survey.ask(lan_targets());
                named.survey.ask(favourite_addresses());
                next_question = now + (searched ? steady_interval : eager_interval);
            }
            lan.listen_until(now + stop_check_interval);
            named.listen_until(now);
            publish(searched);
        }
    }

    std::vector<Address> favourite_addresses() const {
        std::vector<Address> addresses;
        for (const Lookup& lookup : favourites) {
            if (is_done(lookup)) std::ranges::copy(lookup.get().addresses, std::back_inserter(addresses));
        }
        return addresses;
    }

    std::optional<FoundServer> answer_of(const Lookup& favourite) const {
        if (!is_done(favourite)) return std::nullopt;
        for (const Address& address : favourite.get().addresses) {
            if (const auto found = named.heard.find(address); found != named.heard.end()) return found->second.server;
        }
        return std::nullopt;
    }

    void publish(bool searched) {
        const std::scoped_lock lock(mutex);
        std::erase_if(listing.lan, [&](const FoundServer& listed) {
            const auto found = lan.heard.find(listed.address);
            return found == lan.heard.end() || found->second.server.info.process_id != listed.info.process_id;
        });
        for (const auto& [address, heard] : lan.heard) merge_answer(listing.lan, heard.server);
        for (std::size_t i = 0; i < favourites.size(); ++i) listing.favourites[i] = answer_of(favourites[i]);
        listing.searched = searched;
        listing.networks = networks;
    }

    std::vector<Lookup> favourites;
    std::vector<Subnet> networks;
    Inquiry lan;
    Inquiry named;
    std::atomic<bool> stopping = false;
    std::mutex mutex;  // Guards the listing.
    Listing listing;
    std::thread thread;
};

ServerBrowser::ServerBrowser(const std::vector<HostAndPort>& favourites) : parts_(std::make_unique<Parts>()) {
    std::ranges::transform(favourites, std::back_inserter(parts_->favourites), look_up);
    parts_->listing.favourites.resize(favourites.size());
    parts_->thread = std::thread([this] { parts_->run(); });
}

ServerBrowser::~ServerBrowser() {
    parts_->stopping = true;
    parts_->thread.join();
}

ServerBrowser::Listing ServerBrowser::listing() const {
    const std::scoped_lock lock(parts_->mutex);
    return parts_->listing;
}

}  // namespace gobblenet::link
