// A real GameServer and real Sessions, joined by seeded lossy links in virtual time.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/headless/autopilot.hpp"
#include "client/session/session.hpp"
#include "server/rooms/game_server.hpp"
#include "tests/support/lossy_link.hpp"

namespace gobblenet {

// One computer running one client.
struct Guest {
    Address address;  // Change it to move the computer to another network.
    LossyLink up;
    LossyLink down;
    std::unique_ptr<session::Session> session{};  // Reset it to kill the client.
    std::optional<headless::Autopilot> pilot{};

    session::Session* operator->() const { return session.get(); }
    void set_link(const LinkQuality& quality);
    void stall(Time until);  // Both ways.
};

class VirtualNetwork : private DatagramSink {
public:
    static constexpr int server_number = 1'000'000;  // For test_identity.

    explicit VirtualNetwork(rooms::ServerSettings settings = {}, rooms::Services services = {}, std::uint64_t seed = 1);

    // Settings for a client with the key of this number, which joins any room under the name "P<number>".
    static session::SessionSettings player(int number, Wish wish = Wish::any, bool ready = false);

    // Each guest gets a private address of its own. They last as long as the network.
    Guest& add(const session::SessionSettings& settings, const LinkQuality& quality = lan_link);

    // Time jumps from one thing that is due to the next: an arrival, a session's update or the server's tick.
    void run_for(Duration length);
    // Looks after every tick. False if `limit` went by first.
    bool run_until(const std::function<bool()>& is_done, Duration limit);

    void kill_server() { server_.reset(); }
    void start_server(int key_number = server_number);

    Time now() const { return now_; }
    rooms::GameServer& server() { return *server_; }

    std::function<void()> after_tick;

private:
    void send(const NetPath& path, std::string_view bytes) override;
    void attend(Guest& guest);
    void drain();
    void wake_server();
    static Time next_due(const Guest& guest);

    rooms::ServerSettings settings_;
    rooms::Services services_;
    std::uint64_t seed_;
    Time now_ = Time(std::chrono::hours(1));
    Time next_tick_ = now_;
    Time next_wake_ = now_;
    std::unique_ptr<rooms::GameServer> server_;
    std::vector<std::unique_ptr<Guest>> guests_;
};

}  // namespace gobblenet
