#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include <gtest/gtest.h>

#include "common/game/team_view.hpp"
#include "common/maze/builtin.hpp"
#include "tests/bench/netcode_trial.hpp"
#include "tests/support/state_watcher.hpp"
#include "tests/support/team_view_check.hpp"
#include "tests/support/virtual_network.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;

struct NetcodeGoal {
    const char* name;
    LinkQuality link;
    GameSettings game;
    double applied_on_time;
    double ghost_error;
    double people_error;
    double people_drawn_error;
    double people_over_a_tile;
};

class Netcode : public testing::TestWithParam<NetcodeGoal> {};

INSTANTIATE_TEST_SUITE_P(Links, Netcode,
                         testing::Values(NetcodeGoal{"lan", lan_link, tag_at_full_sight, 99.9, 0, 0.06, 0.12, 0.1},
                                         NetcodeGoal{"wifi", wifi_link, tag_at_full_sight, 99.9, 0, 0.12, 0.25, 0.2},
                                         NetcodeGoal{"far", far_link, tag_at_full_sight, 99, 1, 0.5, 0.8, 1.7},
                                         NetcodeGoal{"tcp", tcp_link, tag_at_full_sight, 95, 1, 0.5, 0.5, 1},
                                         NetcodeGoal{"ghosts_view", far_link, {.mode = Mode::tag}, 99, 4, 0.6, 1, 2}),
                         [](const auto& goal) { return std::string(goal.param.name); });

TEST_P(Netcode, MeetsItsGoalsInVirtualTime) {
    const NetcodeGoal& goal = GetParam();
    const NetcodeFigures figures = try_in_virtual_time({goal.link, 5min, 2, goal.game});
    ASSERT_GT(figures.applied_on_time.total, 1'500);
    ASSERT_GT(figures.turned_at_once.total, 1'500);
    ASSERT_GT(figures.computer_ghosts.predicted.count(), 50'000);
    EXPECT_EQ(figures.taken_next_frame.percent(), 100);
    EXPECT_GE(figures.turned_at_once.percent(), goal.applied_on_time);
    EXPECT_GE(figures.applied_on_time.percent(), goal.applied_on_time);
    EXPECT_LE(figures.computer_ghosts.predicted.percentile_99(), goal.ghost_error);
    EXPECT_LE(figures.other_people.predicted.mean(), goal.people_error);
    EXPECT_LE(figures.other_people.drawn.mean(), goal.people_drawn_error);
    EXPECT_LE(figures.other_people.predicted.percent_over_a_tile(), goal.people_over_a_tile);
}

TEST(Traffic, OfAPlayerStaysWithinItsBytes) {
    for (const auto& [players, mode] :
         {std::pair{5, Mode::classic}, {5, Mode::tag}, {5, Mode::royale}, {16, Mode::tag}, {16, Mode::royale}}) {
        const PlayerTraffic traffic = count_traffic({lan_link, 15s, 1, {.mode = mode}}, players);
        EXPECT_GT(traffic.packets_down, 5);
        EXPECT_LE(traffic.bytes_down, players == 5 ? 950 : 2'350) << players << " in mode " << static_cast<int>(mode);
        EXPECT_LE(traffic.bytes_up, 500) << players << " in mode " << static_cast<int>(mode);
    }
}

// The last few seconds of both views of a server's one match.
class RecentViews {
public:
    void add(int id, const match::Match& match) {
        if (std::exchange(match_, id) != id) team_ = TeamView();
        rules_ = match.rules();
        views_.push_back({match.state(), team_.update(match.state(), maze_, rules_)});
        if (views_.size() > 600) views_.pop_front();
    }

    bool hold(const State& state, Seat seat) const {
        return std::ranges::any_of(views_.rbegin(), views_.rend(), [&](const Views& views) {
            if (views.full.tick != state.tick) return false;
            return views.full.actors[seat].role == Role::runner
                       ? state == views.full
                       : agrees_with_team_view(state, views.team, maze_, rules_);
        });
    }

private:
    struct Views {
        State full;
        State team;
    };

    const Maze& maze_ = *builtin_maze("arcade");
    Rules rules_;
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
    LinkQuality link = awful_link;
    link.round_trip = 1s;
    RecentViews views;
    rooms::ServerSettings settings;
    settings.game.mode = Mode::tag;
    VirtualNetwork network(settings, watch_states([&](int id, const match::Match& match) { views.add(id, match); }));
    std::vector<Chatter> chatters;
    for (int number = 0; number < 5; ++number) {
        Guest& guest = network.add(VirtualNetwork::player(number), link);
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
        // Each link stalls for two seconds in every twenty-five.
        chatters[line % chatters.size()].guest->stall(network.now() + 2s);
        network.run_for(5s);
    }
    network.run_for(30s);
    for (const Chatter& chatter : chatters) {
        EXPECT_EQ((*chatter.guest)->status().drops, 0);
        EXPECT_EQ((*chatter.guest)->match().stats().rejected_updates, 0);
        EXPECT_GT(chatter.snapshots_checked, 25'000);
        ASSERT_EQ(chatter.next_line.size(), chatters.size());
        for (const auto& [speaker, count] : chatter.next_line) EXPECT_EQ(count, lines_each) << speaker;
    }
}

}  // namespace
}  // namespace gobblenet
