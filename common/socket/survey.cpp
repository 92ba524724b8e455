#include "common/socket/survey.hpp"

#include <algorithm>
#include <set>

#include "common/net/identity.hpp"
#include "common/socket/this_machine.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::inline socket {
namespace {

constexpr std::size_t max_listed_servers = 256;

bool can_be_shown(const ServerInfo& info) {
    return is_plain_text(info.name, max_server_name_length) && is_plain_text(info.mode, max_name_length);
}

}  // namespace

std::vector<Subnet> searched_networks() {
    std::set<Subnet> networks;
    for (const LocalAddress& local : local_addresses()) {
        if (local.broadcast) networks.insert(local.network);
    }
    return {networks.begin(), networks.end()};
}

std::vector<Address> lan_targets() {
    std::set<Ip> ips{Ip::v4(127, 0, 0, 1)};
    for (const LocalAddress& local : local_addresses()) {
        if (local.broadcast) ips.insert(*local.broadcast);
    }
    std::vector<Address> targets;
    for (const Ip& ip : ips) {
        for (int i = 0; i < discovery_port_count; ++i)
            targets.push_back({ip, static_cast<std::uint16_t>(default_port + i)});
    }
    return targets;
}

void merge_answer(std::vector<FoundServer>& servers, const FoundServer& answer) {
    const auto known = std::ranges::find_if(
        servers, [&](const FoundServer& server) { return server.info.process_id == answer.info.process_id; });
    if (known == servers.end()) {
        if (servers.size() < max_listed_servers) servers.push_back(answer);
    } else if (known->address == answer.address || known->address.ip.is_loopback()) {
        // A listing keeps its address, except for one that would also mean something on a friend's computer.
        *known = answer;
    } else {
        known->info = answer.info;
    }
}

Survey::Survey() : socket_(UdpSocket::listen(poller_, std::nullopt, 0)), first_nonce_(secure_random()) {
    socket_.allow_broadcast();
}

void Survey::ask(std::span<const Address> targets) {
    const std::string query = write_query(first_nonce_ + rounds_);
    asked_at_[rounds_++ % asked_at_.size()] = std::chrono::steady_clock::now();
    for (const Address& target : targets) socket_.send_to(target, query);
}

std::vector<FoundServer> Survey::listen_until(Time deadline) {
    std::vector<FoundServer> answers;
    std::vector<DatagramSlot> slots(max_batch_size);
    for (Time now; answers.empty() && now < deadline;) {
        socket_.when_readable([] {});
        poller_.wait_until(deadline);
        const auto received = socket_.receive(slots);
        now = std::chrono::steady_clock::now();
        for (const DatagramSlot& slot : received) {
            const auto answer = read_answer(slot.bytes());
            if (!answer || !can_be_shown(answer->info)) continue;
            const std::uint64_t round = answer->nonce - first_nonce_;
            if (round >= rounds_ || rounds_ - round > asked_at_.size()) continue;
            const Duration ping = now - slot.waited - answer->delay - asked_at_[round % asked_at_.size()];
            answers.push_back({slot.path.remote, answer->info, std::max(ping, Duration{})});
        }
    }
    return answers;
}

}  // namespace gobblenet::inline socket
