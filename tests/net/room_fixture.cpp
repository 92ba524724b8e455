#include "tests/net/room_fixture.hpp"

#include <algorithm>
#include <utility>

#include "tests/support/state_watcher.hpp"

namespace gobblenet {

void SlowScores::save(rooms::Score score, Stored done) {
    pending_.emplace_back([this, score = std::move(score), done] {
        if (!disk_is_full) {
            const auto earlier = std::ranges::find(stored, score.run, &rooms::Score::run);
            (earlier == stored.end() ? stored.emplace_back() : *earlier) = score;
        }
        done(disk_is_full ? std::nullopt : std::optional(rooms::StoredScore{std::ssize(stored) - 1, 7, true}));
    });
}

void SlowScores::discard(std::uint64_t run) {
    pending_.emplace_back([this, run] { std::erase_if(stored, [&](const auto& score) { return score.run == run; }); });
}

void SlowScores::leaderboard(Board board, PublicKey asker, std::function<void(Leaderboard)> done) {
    pending_.emplace_back([this, board, asker, done] {
        Leaderboard answer{board, {}, std::nullopt};
        for (const rooms::Score& score : stored) {
            if (score.board != board) continue;
            answer.rows.push_back({1, score.name, score.points, score.level, 1'700'000'000, score.key == asker});
            if (score.key == asker) answer.personal_best = answer.rows.back();
        }
        done(answer);
    });
}

void SlowScores::answer() {
    for (const auto& job : std::exchange(pending_, {})) job();
}

std::optional<Goodbye> FakeAccess::refusal(const Peer& peer) {
    return is_unreadable ? goodbye_for(Goodbye::Reason::unavailable) : ban_on(peer);
}

std::optional<Goodbye> FakeAccess::ban_on(const Peer& peer) const {
    if (!banned_keys.contains(peer.key) && !banned_addresses.contains(peer.address.ip)) return std::nullopt;
    return goodbye_for(Goodbye::Reason::banned);
}

std::optional<std::string> FakeAccess::mute_on(const Peer& peer) const {
    return muted.contains(peer.key) ? std::optional<std::string>("You are muted.") : std::nullopt;
}

void FakeAccess::record(const rooms::ModeratorAction& action) {
    using enum rooms::ModeratorAction::Kind;
    actions.push_back(action);
    if (action.kind == ban) banned_keys.insert(action.target);
    if (action.kind == mute) muted.insert(action.target);
    if (action.kind == unmute) muted.erase(action.target);
}

VirtualNetwork& RoomTest::net() {
    if (network_) return *network_;
    const auto record = [this](const match::MatchPlan& plan, std::string_view room) {
        plans.push_back(plan);
        return watch_states([this](int, const match::Match& match) { truth = match.state(); })
            .start_recording(plan, room);
    };
    const auto note = [this](rooms::LogLevel /*level*/, const std::string& line) { log += line + "\n"; };
    return network_.emplace(settings, rooms::Services{&scores, record, note, &access});
}

void RoomTest::wait_awake(Duration length, const Guest* silent) {
    for (const Time end = net().now() + length; net().now() < end; wait(std::min<Duration>(1s, end - net().now()))) {
        for (Guest* guest : guests_) {
            if (guest != silent && guest->session) guest->session->wake(net().now());
        }
    }
}

Guest& RoomTest::add(const session::SessionSettings& client, const LinkQuality& quality) {
    Guest& guest = *guests_.emplace_back(&net().add(client, quality));
    wait();
    return guest;
}

Guest& RoomTest::join_room(int number, const std::string& room, const std::string& password, Wish wish) {
    session::SessionSettings client = VirtualNetwork::player(number, wish);
    client.join->room = room;
    client.join->password = password;
    return add(client);
}

Guest& RoomTest::join_from(const Ip& ip, int number, const std::string& room) {
    session::SessionSettings client = VirtualNetwork::player(number);
    client.join->room = room;
    Guest& guest = *guests_.emplace_back(&net().add(client));
    guest.address.ip = ip;
    wait();
    return guest;
}

std::vector<Guest*> RoomTest::join_many(int count) {
    std::vector<Guest*> guests;
    for (int number = 1; number <= count; ++number) guests.push_back(&join(number));
    return guests;
}

void RoomTest::start(Guest& owner) {
    owner->start_match();
    ASSERT_TRUE(net().run_until([&] { return is_playing(owner); }, 20s)) << notices(owner);
    wait();
}

void RoomTest::configure(Guest& owner, const std::function<void(RoomOptions&)>& change) {
    RoomOptions options = owner->room().value().options;
    change(options);
    owner->configure(options);
    wait();
}

bool RoomTest::play_to_results(Guest& guest, Duration limit) {
    for (const Time end = net().now() + limit; is_playing(guest) && net().now() < end;) wait_awake(100ms);
    return guest->results().has_value();
}

int RoomTest::bots_in(const Guest& guest) {
    return static_cast<int>(std::ranges::count(guest->room().value().players, nobody, &PersonInfo::id));
}

std::string RoomTest::notices(const Guest& guest) {
    std::string all;
    for (const Notice& notice : guest->take_notices()) all += notice.text + "\n";
    return all;
}

std::string RoomTest::chat_of(const Guest& guest, Channel channel) {
    std::string all;
    for (const ChatLine& line : guest->chat()) {
        if (line.channel == channel) all += (line.name.empty() ? "" : line.name + ": ") + line.text + "\n";
    }
    return all;
}

}  // namespace gobblenet
