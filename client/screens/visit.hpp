// One stay on a server, from connecting to leaving. Solo and Host differ from Join only in starting that server.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/link/network_thread.hpp"
#include "client/screens/screen.hpp"
#include "common/maze/catalogue.hpp"
#include "common/net/datagram.hpp"
#include "server/host/embedded_server.hpp"

namespace gobblenet::screens {

// In characters, each of which may take four bytes.
inline constexpr std::size_t max_typed_password = max_password_size / 4;

struct VisitPlan {
    enum class Kind : std::uint8_t { solo, host, remote };

    Kind kind = Kind::solo;
    HostAndPort address{};    // remote
    std::string game_name{};  // host
    std::string password{};
    std::optional<JoinRequest> join{};  // Without one the player picks a room, unless there is only one.
    Wish wish = Wish::any;
    bool two_players = false;
    bool from_command_line = false;  // Its failure is the program's.
};

VisitPlan solo_plan(App& app, bool two_players = false);
VisitPlan host_plan(App& app, const std::string& game_name = {}, std::string password = {});
std::string default_game_name(const App& app);

// What this computer's own server offers, and why it refuses any files of the player's.
struct LocalMazes {
    MazeCatalogue catalogue;
    std::vector<std::string> refusals;
};
LocalMazes local_mazes(App& app);

std::unique_ptr<Screen> make_visit(App& app, VisitPlan plan);

class Visit {
public:
    // Throws std::runtime_error if it has a server to start and cannot.
    Visit(App& app, VisitPlan plan);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit();

    // Starts again with a new session, after the plan has changed or the player wants another try.
    void connect();

    // One loan at a time.
    link::NetworkThread::Lock session() { return link_->borrow(); }

    VisitPlan& plan() { return plan_; }
    bool is(VisitPlan::Kind kind) const { return plan_.kind == kind; }
    host::EmbeddedServer* server() { return server_.get(); }              // Null if it is someone else's.
    const std::vector<Address>& addresses() const { return addresses_; }  // Where friends reach a hosted game.

    // Tells the server who is at this computer, if that has changed.
    void introduce(session::Session& session);
    void join(session::Session& session, const JoinRequest& request);

    // The key that the profile has for this server.
    std::optional<PublicKey> known_key() const;
    void trust(const PublicKey& key);

    // In streamer mode, the text without the server's address.
    std::string discreet(std::string text) const;

    std::string chat_draft;
    bool open_to_internet = false;
    bool leaving = false;  // Set it to leave the room once the present pass is over.

private:
    std::vector<std::string> names() const;
    std::string server_id() const;

    App& app_;
    VisitPlan plan_;
    std::vector<std::string> introduced_;
    std::unique_ptr<host::EmbeddedServer> server_;
    std::vector<Address> addresses_;
    std::unique_ptr<link::NetworkThread> link_;
};

}  // namespace gobblenet::screens
