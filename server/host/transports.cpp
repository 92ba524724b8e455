#include "server/host/transports.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "common/socket/this_machine.hpp"
#include "server/host/own_addresses.hpp"

namespace gobblenet::host {
namespace {

web::WebLimits web_limits_for(const rooms::ServerSettings& server) {
    // Browsers must not use up the descriptors that the database and each room's replay need.
    const int allowed = raise_socket_limit();
    const int descriptors = std::max(allowed - 64 - server.max_rooms, allowed / 4);
    // A few more than the game admits, so that a full server still lets a player back to their seat.
    constexpr int spare = 16;
    web::WebLimits limits;
    limits.http_connections = std::min<std::size_t>(limits.http_connections, descriptors / 4);
    limits.web_sockets =
        std::min<std::size_t>(server.endpoint.max_clients + spare, descriptors - limits.http_connections);
    limits.web_sockets_per_address = server.endpoint.max_clients_per_address + spare;
    return limits;
}

}  // namespace

Transports::Transports(Poller& poller, UdpSocket udp, const web::WebSettings& web, const rooms::ServerSettings& server,
                       std::function<void(const std::string& line)> log)
    : poller_(poller), udp_(std::move(udp)), address_(udp_.address()), given_link_(web.link) {
    if (!web.enabled) {
        why_no_links_ = "Play in a browser is turned off.";
        return;
    }
    try {
        web_ = std::make_unique<web::WebServer>(web::WebServerSetup{
            address_, web, server.private_only, web_limits_for(server), web::built_in_site(), std::move(log)});
        if (web::built_in_site().empty()) why_no_links_ = web::how_to_add_site;
    } catch (const std::system_error& error) {
        why_no_links_ =
            "Browsers cannot join: TCP port " + std::to_string(address_.port) +
            (error.code() == std::errc::address_in_use ? " is in use. Stop the program that has it, and restart."
                                                       : " cannot be opened (" + error.code().message() + ").");
    }
}

void Transports::apply(const rooms::ServerSettings& server) {
    if (web_) web_->set_policy(server.private_only, web_limits_for(server));
}

void Transports::drain(const Receiver& receiver) {
    if (web_) web_->receive(from_web_);
    if (from_web_.empty()) {
        udp_.drain(receiver);
        return;
    }
    std::size_t next = 0;
    const auto add_from_web = [&](Duration least_wait, Time now) {
        while (next < from_web_.size() && from_web_.at(next, now).waited >= least_wait) {
            merged_.push_back(from_web_.at(next++, now));
        }
    };
    udp_.drain([&](std::span<const Datagram> batch, Time now) {
        merged_.clear();
        for (const Datagram& datagram : batch) {
            add_from_web(datagram.waited, now);
            merged_.push_back(datagram);
        }
        receiver(merged_, now);
    });
    const Time now = std::chrono::steady_clock::now();
    merged_.clear();
    add_from_web(Duration::min(), now);
    receiver(merged_, now);
}

void Transports::when_readable(const std::function<void()>& callback) {
    udp_.when_readable(callback);
    if (web_) web_->when_readable([this, callback] { poller_.post(callback); });
}

void Transports::stop_watching() {
    udp_.stop_watching();
    if (web_) web_->when_readable({});
}

void Transports::send(const NetPath& path, std::string_view bytes) {
    if (path.route == 0) {
        udp_.send(path, bytes);
    } else {
        web_->send(path, bytes);
    }
}

void Transports::flush() {
    udp_.flush();
    if (web_) web_->flush();
}

std::vector<std::string> Transports::links() const {
    if (!serves_page()) return {};
    if (given_link_) return {public_link()};
    std::vector<Address> addresses = addresses_for_others(address_, local_addresses());
    if (addresses.empty()) addresses.push_back({address_.ip.is_loopback() ? address_.ip : loopback_ip, address_.port});
    std::vector<std::string> links(addresses.size());
    std::ranges::transform(addresses, links.begin(),
                           [](const Address& at) { return "http://" + at.to_string() + '/'; });
    return links;
}

}  // namespace gobblenet::host
