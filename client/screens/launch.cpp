#include "client/screens/launch.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/replays/replays.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::screens {
namespace {

GamePlan plan_for(App& app, const Launch& wanted) {
    if (wanted.solo) return solo_plan(app);
    if (wanted.host) return host_plan(app, {}, wanted.password);
    return {.address = *wanted.server,
            .password = wanted.password,
            .join = JoinRequest{"", wanted.password, JoinPolicy::join_or_open, Wish::any, true, std::nullopt}};
}

// The index of the name. `wanted` lists those that a link may give.
std::size_t checked_choice(const std::string& name, std::span<const std::string_view> names,
                           const std::string& wanted) {
    const auto found = std::ranges::find(names, ascii_lowercase(name));
    if (found == names.end()) throw Denial("It must be " + wanted + ".");
    return static_cast<std::size_t>(found - names.begin());
}

bool checked_switch(const std::string& name) {
    constexpr std::array<std::string_view, 2> names{"off", "on"};
    return checked_choice(name, names, "on or off") == 1;
}

void use_link_value(App& app, std::string_view key, const std::string& value, const std::function<void()>& use) {
    try {
        if (!value.empty()) use();
    } catch (const Denial& denial) {
        app.toast("The link's \"" + std::string(key) + "\" is left out. " + denial.what(), Tone::danger);
    }
}

}  // namespace

void launch(App& app, const Launch& wanted) {
    if (!wanted.replay.empty()) {
        auto viewer = make_replay_viewer(app, wanted.replay);
        app.failed = viewer->match() == nullptr;
        app.open(std::move(viewer));
    }
    if (!wanted.solo && !wanted.host && !wanted.server) return;
    GamePlan plan = plan_for(app, wanted);
    plan.from_command_line = true;
    plan.view = wanted.view;
    if (wanted.wish != Wish::any) plan.join->wish = wanted.wish;
    if (!wanted.room.empty()) plan.join->room = wanted.room;
    app.open(make_game_screen(app, std::move(plan)));
}

void open_link(App& app, const LinkQuery& query) {
    const platform::Bookmark& bookmark = query.bookmark;
    app.home_server.password = bookmark.server_password;
    GamePlan plan = bookmark.solo ? solo_plan(app) : home_plan(app);
    // A name chosen since the link was first opened outlasts a reload.
    const bool renamed = !bookmark.room.empty() && !app.settings().name.empty();
    use_link_value(app, "name", renamed ? "" : query.name, [&] { app.override_name(checked_name(query.name)); });
    use_link_value(app, "as", query.as, [&] {
        plan.wish = static_cast<Wish>(checked_choice(query.as, wish_names, "runner, ghost or spectator"));
    });
    use_link_value(app, "view", bookmark.solo ? "" : query.view,
                   [&] { plan.view = static_cast<View>(checked_choice(query.view, view_names, "tv or clean")); });
    use_link_value(app, "standings", query.standings,
                   [&] { app.broadcast.standings = checked_switch(query.standings); });
    use_link_value(app, "clock", query.clock, [&] { app.broadcast.clock = checked_switch(query.clock); });

    // A TV is tied only to a room that its link names, or that it was given a password for.
    const bool returns = !bookmark.room.empty() && (plan.view == View::play || !bookmark.room_password.empty());
    const std::string& room = returns ? bookmark.room : query.room;
    use_link_value(app, "room", room, [&] {
        JoinRequest join = plan.join.value_or(JoinRequest{"", "", {}, plan.wish, false, std::nullopt});
        join.room = room;
        join.password = bookmark.room_password;
        join.policy = JoinPolicy::join_or_open;
        plan.join = checked_join(std::move(join));
    });
    app.open(make_game_screen(app, std::move(plan)));
}

void open_file(App& app, const std::string& file_name, std::string_view bytes) {
    if (is_replay(bytes) || ascii_lowercase(file_name).ends_with(replay_extension)) {
        app.open(make_replay_viewer(app, file_name, [&] { return Replay(bytes); }));
    } else {
        app.dropped_maze.add(app, file_name, bytes);
    }
}

}  // namespace gobblenet::screens
