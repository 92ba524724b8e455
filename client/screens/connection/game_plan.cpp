#include "client/screens/connection/game_plan.hpp"

#include <algorithm>

#include "client/screens/app.hpp"
#include "common/game/step.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

bool has_solo_maze(App& app, const std::string& maze) {
    if (app.local_services()) return app.local_services()->mazes().catalogue.find(maze) != nullptr;
    const std::vector<std::string>& known = app.home_server.mazes;
    return known.empty() || std::ranges::count(known, maze) > 0;
}

GamePlan lone_plan(App& app, const RoomOptions& options, Wish wish, const std::optional<HostAndPort>& server = {}) {
    JoinRequest join{"Solo", "", JoinPolicy::open_only, wish, true, options};
    GamePlan plan;
    if (app.local_services() && !server) {
        plan.own_server = platform::ServerPlan{.host_key = app.profile().identity().public_key(), .game = options.game};
    } else {
        plan = server ? GamePlan{.address = *server} : home_plan(app);
        join.room.clear();
        join.password = std::to_string(secure_random());
        join.options->locked = true;
    }
    plan.kind = solo_game;
    plan.join = std::move(join);
    return plan;
}

}  // namespace

GamePlan solo_plan(App& app) {
    RoomOptions options = app.settings().solo;
    options.game.full_sight |= app.joysticks().couch.players() > 1 && make_rules(options.game).sight_tiles > 0;
    if (!options.maze.empty() && !has_solo_maze(app, options.maze)) {
        app.toast("The maze \"" + options.maze + "\" is gone, so you play the usual one.");
        options.maze.clear();
    }
    const Wish wish = seats_have_roles(options.game.mode) ? app.settings().solo_wish : Wish::any;
    return lone_plan(app, options, wish);
}

GamePlan daily_plan(App& app, DailyChallenge challenge, const std::optional<HostAndPort>& server) {
    GamePlan plan = lone_plan(app, {.game = daily_game, .maze = challenge.maze}, Wish::runner, server);
    plan.daily = std::move(challenge);
    return plan;
}

GamePlan host_plan(App& app, const std::string& game_name, std::string password) {
    const std::string name = trimmed(game_name);
    RoomOptions options;
    options.game.mode = Mode::tag;
    options.cup_length = 3;
    platform::ServerPlan server{true,         name.empty() ? default_game_name(app) : name,
                                password,     app.profile().identity().public_key(),
                                options.game, options.cup_length};
    return {.kind = hosted_game,
            .own_server = std::move(server),
            .password = std::move(password),
            .join = JoinRequest{std::string(party_room), "", JoinPolicy::join_or_open, Wish::any, false, options}};
}

GamePlan home_plan(App& app) {
    return {.address = app.web_page()->server(), .password = app.home_server.password};
}

std::string default_game_name(const App& app) {
    return app.name() + "'s game";
}

}  // namespace gobblenet::screens
