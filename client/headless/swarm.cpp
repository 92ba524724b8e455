#include "client/headless/swarm.hpp"

#include <algorithm>
#include <memory>
#include <queue>
#include <set>
#include <thread>

#include "client/headless/web_socket_client.hpp"
#include "client/link/udp_client.hpp"
#include "common/game/tick_length.hpp"
#include "common/socket/this_machine.hpp"

namespace gobblenet::headless {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::microseconds arrival_spacing{500};
// Over two ticks, so that a spectator reads a snapshot or two each time.
constexpr Duration poll_interval = 5 * tick_length / 2;
constexpr std::chrono::milliseconds longest_sleep{100};  // Between looks at is_interrupted.
// Nobody sits waiting for a bot, so it gives a lost connection up sooner than a window does.
constexpr std::chrono::seconds bot_patience{20};

template <class Client>
class Swarm {
public:
    Swarm(const SwarmPlan& plan, const std::function<void(const std::string&)>& report, Time start)
        : plan_(plan), report_(report), lookup_(look_up(plan.server)), active_(plan.count) {
        clients_.reserve(plan.count);
        for (int index = 0; index < plan.count; ++index) {
            clients_.push_back({Autopilot(plan.skill, secure_random())});
            schedule(index, start + index * arrival_spacing);
        }
    }

    bool is_active() const { return active_ > 0; }

    void run_until(Time deadline) {
        for (const Time now = Clock::now(); !visits_.empty() && visits_.top().first <= now;) {
            const auto [due, index] = visits_.top();
            visits_.pop();
            if (clients_[index].due != due) continue;
            clients_[index].due = Time::max();
            visit(index);
        }
        const Time wake = visits_.empty() ? deadline : std::min(deadline, visits_.top().first);
        if (plan_.polls) {
            std::this_thread::sleep_until(wake);
            if (plan_.web_sockets) poller_.poll();
        } else {
            poller_.wait_until(wake);
        }
    }

    std::vector<PlayRecord> leave() {
        std::vector<PlayRecord> records;
        for (HeadlessClient& client : clients_) {
            if (client.line) client.pilot.play(client.line->session(), Clock::now());
            PlayRecord& record = records.emplace_back(client.pilot.record());
            if (!record.connected && record.failure.empty()) record.failure = why_not_in_a_room(client);
            tell(record.failure);
        }
        is_leaving_ = true;
        for (HeadlessClient& client : clients_) {
            if (client.line) client.line->session().close(Clock::now());
        }
        poller_.poll();  // A WebSocket's goodbye may still be waiting.
        return records;
    }

private:
    struct HeadlessClient {
        Autopilot pilot;
        std::unique_ptr<Client> line{};
        Time due = Time::max();
    };

    // An earlier visit makes a later one stale, and a visit that comes too early only plans the next.
    void schedule(int index, Time due) {
        if (due >= clients_[index].due) return;
        clients_[index].due = due;
        visits_.emplace(due, index);
    }

    void visit(int index) {
        HeadlessClient& client = clients_[index];
        if (is_leaving_ || client.pilot.is_finished()) return;
        const Time now = Clock::now();
        if (!client.line) connect(index, now);
        client.line->pump(now);
        client.pilot.play(client.line->session(), now);
        tell(client.pilot.record().failure);
        if (client.pilot.is_finished()) {
            client.line->session().close(now);
            --active_;
            return;
        }
        const Time next = std::min(client.line->next_pump(), client.pilot.next_turn());
        schedule(index, std::clamp(next, now, now + (plan_.polls ? poll_interval : std::chrono::seconds(1))));
    }

    void connect(int index, Time now) {
        JoinRequest request;
        request.room = plan_.room_size > 0 ? room_prefix_ + std::to_string(index / plan_.room_size + 1) : plan_.room;
        request.password = plan_.password;
        request.wish = plan_.wish;
        request.ready = true;
        const session::SessionSettings settings{.identity = Identity::generate(),
                                                .server_label = plan_.server.to_string(),
                                                .password = plan_.password,
                                                .names = {plan_.name},
                                                .automated = true,
                                                .join = request,
                                                .patience = bot_patience};
        std::function<void()> on_arrival;
        if (!plan_.polls) {
            on_arrival = [this, index] { visit(index); };
        } else if (plan_.web_sockets) {
            // Under load the poller may always have more, and that must not keep clients from answering.
            on_arrival = [this, index] {
                if (clients_[index].due <= Clock::now()) visit(index);
            };
        }
        clients_[index].line = std::make_unique<Client>(poller_, lookup_, settings, now, on_arrival);
    }

    std::string why_not_in_a_room(const HeadlessClient& client) const {
        if (client.line && client.line->session().welcome()) return "The time was up before there was a room to join.";
        return "The time was up before " + plan_.server.to_string() +
               " answered. Check the address and that the server is running.";
    }

    void tell(const std::string& failure) {
        if (!failure.empty() && told_.insert(failure).second) report_(failure);
    }

    using Visit = std::pair<Time, int>;

    const SwarmPlan& plan_;
    const std::function<void(const std::string&)>& report_;
    // Two swarms on one server keep to their own rooms.
    std::string room_prefix_ = "bots-" + std::to_string(secure_random() % 100'000) + "-";
    Poller poller_;
    Lookup lookup_;
    std::vector<HeadlessClient> clients_;
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> visits_;
    std::set<std::string> told_;
    int active_;
    bool is_leaving_ = false;
};

template <class Client>
std::vector<PlayRecord> run_swarm_of(const SwarmPlan& plan, const std::function<bool()>& is_interrupted,
                                     const std::function<void(const std::string&)>& report) {
    const Time start = Clock::now();
    const Time end = plan.length ? start + *plan.length : Time::max();
    Swarm<Client> swarm(plan, report, start);
    for (Time now = start; now < end && swarm.is_active() && !is_interrupted(); now = Clock::now()) {
        swarm.run_until(std::min(end, now + longest_sleep));
    }
    return swarm.leave();
}

}  // namespace

std::vector<PlayRecord> run_swarm(const SwarmPlan& plan, const std::function<bool()>& is_interrupted,
                                  const std::function<void(const std::string&)>& report) {
    raise_socket_limit();
    return (plan.web_sockets ? run_swarm_of<WebSocketClient> : run_swarm_of<link::UdpClient>)(plan, is_interrupted,
                                                                                              report);
}

}  // namespace gobblenet::headless
