// The real server on a thread, for the client's Solo and Host.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "common/net/address.hpp"
#include "server/rooms/server_settings.hpp"

namespace gobblenet::host {

class EmbeddedServer {
public:
    enum class Reach : std::uint8_t {
        this_computer,  // Loopback only, on a port that discovery does not ask.
        lan,            // The first free discovery port; its own networks only until allow_internet.
    };

    // The folder holds its key, scores, replays and `mazes/`; several servers may share one. It answers as soon as
    // this returns. Throws std::runtime_error, with a sentence for the person, if it can get no port.
    EmbeddedServer(Reach reach, rooms::ServerSettings settings, const std::filesystem::path& data_dir);

    // Tells the clients, and saves.
    ~EmbeddedServer();
    EmbeddedServer(const EmbeddedServer&) = delete;
    EmbeddedServer& operator=(const EmbeddedServer&) = delete;

    // Where this computer's own Link connects.
    HostAndPort own_address() const;

    // What friends would type, the likeliest first. Empty for this_computer, or with no network.
    std::vector<Address> addresses() const;

    // Where their browsers can play, in the same order. If there is none, `why_no_links` has a sentence for the host.
    std::vector<std::string> links() const;
    std::string why_no_links() const;

    void allow_internet(bool allowed);

    // Those who were refused for being outside this computer's networks, each once.
    std::vector<Ip> take_turned_away();
    void let_in(const Ip& ip);

    // Sentences to show, each given once: a refused maze file, scores that cannot be saved.
    std::vector<std::string> take_problems();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::host
