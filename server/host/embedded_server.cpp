#include "server/host/embedded_server.hpp"

#include <mutex>
#include <thread>
#include <utility>

#include "common/socket/this_machine.hpp"
#include "server/host/server_host.hpp"

namespace gobblenet::host {
namespace {

constexpr Ip loopback_ip = Ip::v4(127, 0, 0, 1);
constexpr std::size_t max_untold_problems = 20;

HostSettings settings_for(EmbeddedServer::Reach reach, rooms::ServerSettings server,
                          const std::filesystem::path& data_dir) {
    HostSettings settings{.server = std::move(server), .data_dir = data_dir};
    settings.server.private_only = true;
    if (reach == EmbeddedServer::Reach::lan) {
        settings.spare_ports = discovery_port_count - 1;
    } else {
        settings.bind = loopback_ip;
        settings.port = 0;
    }
    return settings;
}

}  // namespace

struct EmbeddedServer::Parts {
    explicit Parts(HostSettings settings)
        : host(std::move(settings), [this](rooms::LogLevel level, const std::string& line) { note(level, line); }) {}

    void note(rooms::LogLevel level, const std::string& line) {
        const std::scoped_lock lock(mutex);
        if (level == rooms::LogLevel::warning && problems.size() < max_untold_problems) problems.push_back(line);
    }

    std::mutex mutex;  // Guards the problems.
    std::vector<std::string> problems;
    ServerHost host;
    std::thread thread{[this] { host.run(); }};
};

EmbeddedServer::EmbeddedServer(Reach reach, rooms::ServerSettings settings, const std::filesystem::path& data_dir)
    : parts_(std::make_unique<Parts>(settings_for(reach, std::move(settings), data_dir))) {}

EmbeddedServer::~EmbeddedServer() {
    parts_->host.stop();
    parts_->thread.join();
}

HostAndPort EmbeddedServer::own_address() const {
    return {loopback_ip.to_string(), parts_->host.address().port};
}

std::vector<Address> EmbeddedServer::addresses() const {
    const Address& bound = parts_->host.address();
    std::vector<Address> addresses;
    if (bound.ip.is_loopback()) return addresses;
    for (const LocalAddress& local : local_addresses()) {
        // A link-local address names one of this computer's interfaces, so nobody else could type it.
        if (local.ip.scope == 0) addresses.push_back({local.ip, bound.port});
    }
    return addresses;
}

void EmbeddedServer::allow_internet(bool allowed) {
    parts_->host.post([&host = parts_->host, allowed] { host.game().set_private_only(!allowed); });
}

std::vector<std::string> EmbeddedServer::take_problems() {
    const std::scoped_lock lock(parts_->mutex);
    return std::exchange(parts_->problems, {});
}

}  // namespace gobblenet::host
