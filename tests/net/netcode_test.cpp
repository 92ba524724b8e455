#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include <gtest/gtest.h>

#include "common/game/team_view.hpp"
#include "common/maze/builtin.hpp"
#include "tests/bench/netcode_trial.hpp"
#include "tests/support/state_watcher.hpp"
#include "tests/support/virtual_network.hpp"

namespace gobblenet {
namespace {

struct NetcodeGoal {
    const char* name;
    LinkQuality link;
    double applied_on_time;
    double ghost_error;
    double people_error;
    double people_over_a_tile;
};

class Netcode : public testing::TestWithParam<NetcodeGoal> {};

INSTANTIATE_TEST_SUITE_P(Links, Netcode,
                         testing::Values(NetcodeGoal{"lan", lan_link, 99.9, 0, 0.2, 0.3},
                                         NetcodeGoal{"wifi", wifi_link, 99.9, 0, 0.4, 1.5},
                                         NetcodeGoal{"far", far_link, 99, 1, 1, 5}),
                         [](const auto& goal) { return std::string(goal.param.name); });

TEST_P(Netcode, MeetsItsGoalsInVirtualTime) {
    const NetcodeGoal& goal = GetParam();
    const NetcodeFigures figures = try_in_virtual_time(goal.link, std::chrono::minutes(10), 2);
    ASSERT_GT(figures.applied_on_time.total, 3'000);
    ASSERT_GT(figures.computer_ghosts.count(), 100'000);
    EXPECT_EQ(figures.shown_next_frame.percent(), 100);
    EXPECT_GE(figures.applied_on_time.percent(), goal.applied_on_time);
    EXPECT_LE(figures.computer_ghosts.percentile_99(), goal.ghost_error);
    EXPECT_LE(figures.other_people.mean(), goal.people_error);
    EXPECT_LE(figures.other_people.percent_over_a_tile(), goal.people_over_a_tile);
}

// The last few seconds of both views of a server's one match.
class RecentViews {
public:
    void add(int id, const match::Match& match) {
        if (std::exchange(match_, id) != id) team_ = TeamView();
        // At 30 a second, snapshots fall on the odd ticks.
        if (match.state().tick % 2 == 0) return;
        views_.push_back({match.state(), team_.update(match.state(), *builtin_maze("arcade"), match.rules())});
        if (views_.size() > 150) views_.pop_front();
    }

    bool hold(const State& state, Seat seat) const {
        return std::ranges::any_of(views_.rbegin(), views_.rend(), [&](const Views& views) {
            return views.full.tick == state.tick &&
                   state == (views.full.actors[seat].role == Role::runner ? views.full : views.team);
        });
    }

private:
    struct Views {
        State full;
        State team;
    };

    int match_ = 0;
    TeamView team_;
    std::deque<Views> views_;
};

struct Chatter {
    Guest* guest = nullptr;
    std::int64_t lines_read = 0;
    std::int64_t snapshots_checked = 0;
    std::map<std::string, int> next_line{};  // By speaker.

    void check_chat() {
        const auto& chat = (*guest)->chat();
        for (; lines_read < (*guest)->chat_count(); ++lines_read) {
            const ChatLine& line = chat[chat.size() - ((*guest)->chat_count() - lines_read)];
            if (line.channel == Channel::room) {
                ASSERT_EQ(line.text, std::to_string(next_line[line.name]++));
            }
        }
    }

    void check_state(const RecentViews& views) {
        const sync::MatchSync& match = (*guest)->match();
        if (match.confirmed() == nullptr || match.own_seats().empty()) return;
        if (std::exchange(snapshots_checked, match.stats().snapshots) == match.stats().snapshots) return;
        ASSERT_TRUE(views.hold(*match.confirmed(), *match.own_seats().begin())) << "tick " << match.confirmed()->tick;
    }
};

TEST(AwfulLink, AnHourOfPlayDropsNobodyAndLosesNothing) {
    constexpr int lines_each = 720;
    RecentViews views;
    rooms::ServerSettings settings;
    settings.game.mode = Mode::tag;
    VirtualNetwork network(settings, watch_states([&](int id, const match::Match& match) { views.add(id, match); }));
    std::vector<Chatter> chatters;
    for (int number = 0; number < 5; ++number) {
        Guest& guest = network.add(VirtualNetwork::player(number), awful_link);
        ASSERT_TRUE(network.run_until([&] { return guest->room().has_value(); }, std::chrono::seconds(30)));
        chatters.push_back({&guest});
    }
    for (std::size_t number = 0; number < chatters.size(); ++number)
        chatters[number].guest->pilot.emplace(Skill::wander, number);
    network.after_tick = [&] {
        for (Chatter& chatter : chatters) {
            chatter.check_chat();
            chatter.check_state(views);
        }
    };
    for (int line = 0; line < lines_each && !HasFailure(); ++line) {
        for (const Chatter& chatter : chatters) (*chatter.guest)->say(std::to_string(line));
        network.run_for(std::chrono::seconds(5));
    }
    network.run_for(std::chrono::seconds(10));
    for (const Chatter& chatter : chatters) {
        EXPECT_EQ((*chatter.guest)->status().drops, 0);
        EXPECT_EQ((*chatter.guest)->match().stats().rejected_updates, 0);
        EXPECT_GT(chatter.snapshots_checked, 50'000);
        ASSERT_EQ(chatter.next_line.size(), chatters.size());
        for (const auto& [speaker, count] : chatter.next_line) EXPECT_EQ(count, lines_each) << speaker;
    }
}

}  // namespace
}  // namespace gobblenet
