// A client that never runs `step`, written from nothing but docs/client-writers/snapshots.md and the messages as
// 0.2.0 had them.
#include <map>

#include <gtest/gtest.h>

#include "proto/match.pb.h"
#include "tests/unit/game/table.hpp"
#include "tests/unit/sync/match_rig.hpp"

namespace gobblenet {
namespace {

class PlainClient : public match::MatchOutbox {
public:
    struct Picture {
        int tick = 0;
        std::array<int, 16> x{};
        std::array<int, 16> y{};
        std::array<pb::Actor, 16> actors;
    };

    explicit PlainClient(const LinkQuality& link) : up(link, 1), down(link, 2) {}

    void send_reliable(const pb::MatchMessage& message) override {
        if (message.has_start()) match_ = message.start().id();
    }
    void send_update(std::string_view payload) override { down.send(payload, now); }

    void read(const std::string& payload) {
        pb::Snapshot message = parsed(payload);
        ASSERT_TRUE(message.has_number());
        changes_received_ = std::max(changes_received_, message.changes_received());
        if (message.has_part()) {
            auto& parts = parts_[message.number()];
            parts[message.part().index()] = message.part().data();
            if (parts.size() < message.part().count()) return;
            std::string bytes;
            for (const auto& part : parts) bytes += part.second;
            message = parsed(bytes);
        }
        ASSERT_LE(message.base_age(), 40U);
        if (!pictures.empty() && message.number() <= pictures.rbegin()->first) return;
        const auto base = pictures.find(message.number() - message.base_age());
        if (message.has_base_age() ? base == pictures.end() : message.match() != match_) return;
        Picture picture = message.has_base_age() ? base->second : Picture{};
        picture.tick += message.ticks();
        for (int seat = 0; seat < message.x_size(); ++seat) picture.x[seat] += message.x(seat);
        for (int seat = 0; seat < message.y_size(); ++seat) picture.y[seat] += message.y(seat);
        for (const pb::Actor& actor : message.actors()) picture.actors[actor.seat()].MergeFrom(actor);
        pictures[message.number()] = picture;
    }

    // It stamps each change with the newest snapshot's tick, and repeats it until the server has it.
    void write() {
        if (pictures.empty()) return;
        pb::Input input;
        input.set_match(match_);
        input.set_acknowledged(pictures.rbegin()->first);
        input.set_tick(newest().tick);
        input.set_first_change(changes_received_);
        for (std::size_t index = changes_received_; index < changes.size(); ++index) {
            input.add_changes()->set_direction(changes[index]);
        }
        up.send(input.SerializeAsString(), now);
    }

    const Picture& newest() const { return pictures.rbegin()->second; }

    Time now;
    LossyLink up;
    LossyLink down;
    std::map<std::uint32_t, Picture> pictures;
    std::vector<pb::Direction> changes;

private:
    std::uint32_t match_ = 0;
    std::uint32_t changes_received_ = 0;
    std::map<std::uint32_t, std::map<std::uint32_t, std::string>> parts_;
};

TEST(PlainClient, GetsEverySnapshotAndScoresBesideAPredictingOne) {
    using namespace std::chrono_literals;
    for (const LinkQuality& link : {lan_link, far_link, LinkQuality{2s}}) {
        MatchRig rig(plan_for({}, seats_of({0, 1})));
        const MatchRig::Client& predicting = rig.add(1);
        PlainClient client(link);
        match::Viewer viewer;
        viewer.set_seats(local_seats(0));
        std::vector<State> states{rig.match.state()};
        for (int tick = 1; tick <= 600; ++tick) {
            client.now = rig.now;
            while (const auto arrival = client.up.receive(rig.now)) rig.match.receive_input(viewer, arrival->bytes);
            rig.match.relay(viewer, client);
            rig.run_ticks(1);
            states.push_back(rig.match.state());
            rig.match.send(viewer, client);
            while (const auto arrival = client.down.receive(rig.now)) client.read(arrival->bytes);
            if (tick == 200 || tick == 300)
                client.changes.push_back(tick == 200 ? pb::DIRECTION_RIGHT : pb::DIRECTION_UP);
            if (tick % 2 == 0) client.write();
        }
        EXPECT_GT(client.pictures.size(), 260U);
        for (const auto& [number, picture] : client.pictures) {
            const Actor& real = states[picture.tick].actors[0];
            ASSERT_EQ((Pixel{picture.x[0], picture.y[0]}), real.position);
            ASSERT_EQ(picture.actors[0].score(), real.score);
        }
        EXPECT_EQ(client.newest().actors[0].joystick(), pb::DIRECTION_UP);
        EXPECT_GT(client.newest().actors[0].score(), 0U);
        EXPECT_EQ(predicting.sync.confirmed()->actors[0].joystick, Direction::up);
    }
}

}  // namespace
}  // namespace gobblenet
