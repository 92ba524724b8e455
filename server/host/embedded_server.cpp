#include "server/host/embedded_server.hpp"

#include <mutex>
#include <thread>
#include <utility>

#include "server/host/own_addresses.hpp"
#include "server/host/server_host.hpp"

namespace gobblenet::host {
namespace {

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
        settings.web.enabled = false;
    }
    return settings;
}

}  // namespace

struct EmbeddedServer::Parts {
    explicit Parts(const HostSettings& settings)
        : host(settings, [this](rooms::LogLevel level, const std::string& line) { note(level, line); }) {}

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
    return addresses_for_others(parts_->host.address(), local_addresses());
}

std::vector<std::string> EmbeddedServer::links() const {
    return addresses().empty() ? std::vector<std::string>() : parts_->host.transports().links();
}

std::string EmbeddedServer::why_no_links() const {
    const std::string& why = parts_->host.transports().why_no_links();
    return why.empty() && addresses().empty() ? "This computer is on no network. Connect it to Wi-Fi or a cable." : why;
}

void EmbeddedServer::allow_internet(bool allowed) {
    parts_->host.post([&host = parts_->host, allowed] { host.game().set_private_only(!allowed); });
}

std::vector<Ip> EmbeddedServer::take_turned_away() {
    return parts_->host.own_network().take_turned_away();
}

void EmbeddedServer::let_in(const Ip& ip) {
    parts_->host.own_network().let_in(ip);
}

std::vector<std::string> EmbeddedServer::take_problems() {
    const std::scoped_lock lock(parts_->mutex);
    return std::exchange(parts_->problems, {});
}

}  // namespace gobblenet::host
