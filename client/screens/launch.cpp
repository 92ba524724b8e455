#include "client/screens/launch.hpp"

#include "client/screens/app.hpp"
#include "client/screens/replays.hpp"
#include "client/screens/visit.hpp"

namespace gobblenet::screens {
namespace {

VisitPlan plan_for(App& app, const Launch& wanted) {
    if (wanted.solo) return solo_plan(app);
    if (wanted.host) return host_plan(app, {}, wanted.password);
    return {.kind = VisitPlan::Kind::remote,
            .address = *wanted.server,
            .password = wanted.password,
            .join = JoinRequest{"", wanted.password, JoinPolicy::join_or_open, Wish::any, true, std::nullopt}};
}

}  // namespace

void launch(App& app, const Launch& wanted) {
    if (!wanted.replay.empty()) {
        auto viewer = make_replay_viewer(app, wanted.replay);
        app.failed = viewer->match() == nullptr;
        app.open(std::move(viewer));
    }
    if (!wanted.solo && !wanted.host && !wanted.server) return;
    VisitPlan plan = plan_for(app, wanted);
    plan.from_command_line = true;
    if (wanted.wish != Wish::any) plan.join->wish = wanted.wish;
    if (!wanted.room.empty()) plan.join->room = wanted.room;
    app.open(make_visit(app, std::move(plan)));
}

}  // namespace gobblenet::screens
