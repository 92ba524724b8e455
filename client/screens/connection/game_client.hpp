// One stay on a server, from connecting to leaving, and the server itself if it is this computer's.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/connection/game_plan.hpp"
#include "client/screens/screen.hpp"

namespace gobblenet::screens {

using session::Session;

std::unique_ptr<Screen> make_game_screen(App& app, GamePlan plan);

class GameClient {
public:
    // Throws std::runtime_error if it has a server to start and cannot.
    GameClient(App& app, GamePlan plan);
    GameClient(const GameClient&) = delete;
    GameClient& operator=(const GameClient&) = delete;
    ~GameClient();

    // Starts again with a new session, after the plan has changed or the player wants another try.
    void connect();

    platform::ServerLink::Lock session() { return link_->borrow(); }

    GamePlan& plan() { return plan_; }
    const GameKind& kind() const { return plan_.kind; }
    platform::LocalServer* server() { return server_.get(); }  // Null if it is someone else's.

    // Where friends reach a hosted game.
    const std::vector<Address>& addresses() const { return addresses_; }
    // What they open in a browser to come to the session's room, or to open one; empty if no page is known.
    std::string link(const Session& session) const;

    // Tells the server who is at this computer, if that has changed.
    void introduce(Session& session);
    void join(Session& session, const JoinRequest& request);

    // The key of the server at this address that was last given a password, or that the player has just trusted.
    std::optional<PublicKey> known_key() const;
    bool doubts(const std::optional<PublicKey>& key) const { return key && known_key().value_or(*key) != *key; }
    void trust(const PublicKey& key) { trusted_key_ = key; }

    // Once a frame: has the profile and the page keep what they should of the session.
    void remember(const Session& session);

    // In streamer mode, the text without the server's name.
    std::string redacted(std::string text) const;

    SoloGoal goal;
    std::string chat_draft;
    bool open_to_internet = false;
    bool leaving = false;  // Set it to leave the room once the present pass is over.

private:
    std::vector<std::string> names() const;
    std::string server_id() const;
    bool gives_password() const;

    App& app_;
    GamePlan plan_;
    std::vector<std::string> introduced_;
    std::optional<PublicKey> trusted_key_;
    std::optional<PublicKey> remembered_key_;
    std::unique_ptr<platform::LocalServer> server_;
    std::vector<Address> addresses_;
    std::vector<std::string> links_;
    std::unique_ptr<platform::ServerLink> link_;
};

}  // namespace gobblenet::screens
