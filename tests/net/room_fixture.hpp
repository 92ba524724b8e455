#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "tests/support/virtual_network.hpp"

namespace gobblenet {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Stage = session::SessionStatus::Stage;

// Answers nothing until it is told to, like a slow disk.
class SlowScores : public rooms::ScoreKeeper {
public:
    void save(rooms::Score score, Stored done) override;
    void discard(std::uint64_t run) override;
    void leaderboard(Board board, PublicKey asker, std::function<void(Leaderboard)> done) override;

    void answer();

    std::vector<rooms::Score> stored;
    bool disk_is_full = false;

private:
    std::vector<std::function<void()>> pending_;
};

// Bans and mutes by key or address, which never end.
class FakeAccess : public rooms::AccessControl {
public:
    std::optional<Goodbye> refusal(const Peer& peer) override;
    std::optional<Goodbye> ban_on(const Peer& peer) const override;
    std::optional<std::string> mute_on(const Peer& peer) const override;
    bool is_moderator(const PublicKey& key) const override { return moderators.contains(key); }
    void record(const rooms::ModeratorAction& action) override;

    bool is_unreadable = false;
    std::set<PublicKey> banned_keys;
    std::set<Ip> banned_addresses;
    std::set<PublicKey> muted;
    std::set<PublicKey> moderators;
    std::vector<rooms::ModeratorAction> actions;
};

class RoomTest : public testing::Test {
protected:
    static constexpr Duration moment = 400ms;  // Long enough for a request and its answer on the LAN.

    // The server starts on first use, with `settings` as they are then.
    VirtualNetwork& net();
    void wait(Duration length = moment) { net().run_for(length); }
    // Everyone else presses a key now and then, so that only `silent` goes idle.
    void wait_awake(Duration length, const Guest* silent = nullptr);

    Guest& add(const session::SessionSettings& client, const LinkQuality& quality = lan_link);  // And waits a moment.
    Guest& join(int number, Wish wish = Wish::any) { return add(VirtualNetwork::player(number, wish)); }
    Guest& join_room(int number, const std::string& room, const std::string& password = {}, Wish wish = Wish::any);
    Guest& join_from(const Ip& ip, int number, const std::string& room = {});
    std::vector<Guest*> join_many(int count);  // Numbered from 1.

    void start(Guest& owner);
    void configure(Guest& owner, const std::function<void(RoomOptions&)>& change);
    bool play_to_results(Guest& guest, Duration limit = 20min);

    static const PersonInfo& self(const Guest& guest) { return guest->room().value().own.front(); }
    static bool is_playing(const Guest& guest) { return guest->room().value().phase == RoomPhase::playing; }
    static int bots_in(const Guest& guest);
    static std::string notices(const Guest& guest);
    static std::string chat_of(const Guest& guest, Channel channel);
    const Actor& actor_of(const Guest& guest) const { return truth.actors.at(self(guest).seat); }

    rooms::ServerSettings settings;
    SlowScores scores;
    FakeAccess access;
    std::vector<match::MatchPlan> plans;  // Of every match so far.
    State truth;                          // Of the match that ticked last.
    std::string log;

private:
    std::optional<VirtualNetwork> network_;
    std::vector<Guest*> guests_;
};

}  // namespace gobblenet
