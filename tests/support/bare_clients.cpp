#include "tests/support/bare_clients.hpp"

#include <utility>

#include "tests/support/lossy_link.hpp"

namespace gobblenet {

BareClient::BareClient(int number, Time now) : endpoint({test_identity(number), 0, simulation_version}, *this, now) {}

BareClients::BareClients(const rooms::ServerSettings& settings, const rooms::Services& services)
    : server_(settings, test_identity(-1), *this, services) {}

BareClient& BareClients::connect(int number) {
    constexpr int handshake_round_trips = 3;
    clients_.push_back(std::make_unique<BareClient>(number, now_));
    run(handshake_round_trips);
    return *clients_.back();
}

void BareClients::run(int ticks, Duration spacing) {
    for (; ticks > 0; --ticks) {
        now_ += spacing;
        for (std::size_t index = 0; index < clients_.size(); ++index) {
            BareClient& client = *clients_[index];
            const NetPath path{{Ip::v4(10, 0, 0, 1), static_cast<std::uint16_t>(index + 1)}};
            client.endpoint.flush(now_);
            for (const std::string& bytes : std::exchange(client.outbound_, {})) server_.receive({path, bytes}, now_);
        }
        server_.tick(now_);
        for (const auto& client : clients_) {
            for (const std::string& bytes : std::exchange(client->inbound_, {})) client->endpoint.receive(bytes, now_);
        }
    }
}

void BareClients::send(const NetPath& path, std::string_view bytes) {
    clients_.at(path.remote.port - 1)->inbound_.emplace_back(bytes);
}

}  // namespace gobblenet
