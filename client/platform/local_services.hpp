// What only an installed game has: servers of its own, a search of the LAN, and a folder of scores, mazes and replays.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/lobby/lobby.hpp"
#include "common/maze/catalogue.hpp"
#include "common/net/identity.hpp"
#include "common/net/query.hpp"
#include "common/replay/replay.hpp"

namespace gobblenet::platform {

struct ServerPlan {
    bool for_lan = false;  // Otherwise only this computer can reach it.
    std::string name{};
    std::string password{};
    std::optional<PublicKey> host_key{};
    GameSettings game{};
    int cup_length = 0;
};

// It has one room. Destroying it tells the clients, and saves.
class LocalServer {
public:
    virtual ~LocalServer() = default;

    virtual HostAndPort own_address() const = 0;
    virtual std::vector<Address> addresses() const = 0;  // What friends would type, the likeliest first.
    virtual std::vector<std::string> links() const = 0;  // What they would open in a browser, likewise.
    virtual std::string why_no_links() const = 0;        // One line, with the mend; empty if browsers can join.
    virtual void allow_internet(bool allowed) = 0;
    virtual std::vector<Ip> take_turned_away() = 0;  // For being outside this computer's networks; each once.
    virtual void let_in(const Ip& ip) = 0;
    virtual std::vector<std::string> take_problems() = 0;  // Sentences to show, each given once.
};

struct GameListing {
    std::vector<FoundServer> lan;                        // Each once, in the order that they were found.
    std::vector<std::optional<FoundServer>> favourites;  // In the order given; empty while one does not answer.
    bool searched = false;                               // Long enough that an empty list means something.
    std::vector<Subnet> networks{};                      // Those that it searches.
};

struct LocalMazes {
    MazeCatalogue catalogue;
    std::vector<std::string> refusals;  // Why any of the player's files are not among them.
};

class LocalServices {
public:
    virtual ~LocalServices() = default;

    // It answers as soon as this returns. Throws std::runtime_error, with a sentence for the person.
    virtual std::unique_ptr<LocalServer> start_server(const ServerPlan& plan) = 0;

    // One line on how to add the browser client, if this program was built without it.
    virtual std::string why_no_page() const = 0;

    // The search goes on while the function exists, which gives what it has found. Throws std::system_error.
    virtual std::function<GameListing()> search(const std::vector<HostAndPort>& favourites) = 0;

    // The function gives nothing until the scores have been read.
    virtual std::function<std::optional<Leaderboard>()> read_scores(const Board& board, const PublicKey& asker) = 0;

    virtual LocalMazes mazes() = 0;

    virtual std::string replay_folder() const = 0;
    virtual std::vector<std::string> replay_files() = 0;      // In that folder, the newest first.
    virtual Replay open_replay(const std::string& file) = 0;  // Any file. Throws ReplayError.

    // These throw std::runtime_error. The name is anyone's text, and the file that it becomes is returned.
    virtual std::string rename_replay(const std::string& file, const std::string& name) = 0;
    virtual void delete_replay(const std::string& file) = 0;
};

}  // namespace gobblenet::platform
