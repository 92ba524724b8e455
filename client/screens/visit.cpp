#include "client/screens/visit.hpp"

#include <algorithm>

#include "client/screens/app.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"
#include "server/host/embedded_server.hpp"

namespace gobblenet::screens {
namespace {

std::unique_ptr<host::EmbeddedServer> start_server(App& app, const VisitPlan& plan) {
    if (plan.kind == VisitPlan::Kind::remote) return nullptr;
    rooms::ServerSettings settings;
    settings.max_rooms = 1;
    if (plan.join && plan.join->options) settings.game = plan.join->options->game;
    const bool hosting = plan.kind == VisitPlan::Kind::host;
    if (hosting) {
        settings.name = plan.game_name;
        settings.endpoint.password = plan.password;
        settings.host_key = app.profile().identity().public_key();
    }
    return std::make_unique<host::EmbeddedServer>(
        hosting ? host::EmbeddedServer::Reach::lan : host::EmbeddedServer::Reach::this_computer, std::move(settings),
        app.profile().folders().data);
}

void replace_all(std::string& text, const std::string& old_part, std::string_view new_part) {
    for (auto at = text.find(old_part); at != std::string::npos; at = text.find(old_part, at + new_part.size())) {
        text.replace(at, old_part.size(), new_part);
    }
}

}  // namespace

VisitPlan solo_plan(App& app, bool two_players) {
    RoomOptions options = app.settings().solo;
    options.game.full_sight |= two_players && options.game.mode == Mode::tag;
    if (!options.maze.empty() && !local_mazes(app).catalogue.find(options.maze)) {
        app.toast("The maze \"" + options.maze + "\" is gone, so you play the usual one.");
        options.maze.clear();
    }
    const Wish wish = options.game.mode == Mode::classic ? app.settings().solo_wish : Wish::any;
    return {.join = JoinRequest{"Solo", "", JoinPolicy::open_only, wish, true, options}, .two_players = two_players};
}

VisitPlan host_plan(App& app, const std::string& game_name, std::string password) {
    const std::string name = trimmed(game_name);
    RoomOptions options;
    options.game.mode = Mode::tag;
    return {.kind = VisitPlan::Kind::host,
            .game_name = name.empty() ? default_game_name(app) : name,
            .password = std::move(password),
            .join = JoinRequest{"Party", "", JoinPolicy::join_or_open, Wish::any, false, options}};
}

std::string default_game_name(const App& app) {
    return app.name() + "'s game";
}

LocalMazes local_mazes(App& app) {
    LocalMazes mazes;
    mazes.refusals = mazes.catalogue.add_folder(app.profile().folders().data / "mazes");
    return mazes;
}

Visit::Visit(App& app, VisitPlan plan) : app_(app), plan_(std::move(plan)), server_(start_server(app, plan_)) {
    if (server_) {
        plan_.address = server_->own_address();
        addresses_ = server_->addresses();
    }
    if (plan_.join) plan_.wish = plan_.join->wish;
    connect();
}

Visit::~Visit() = default;

void Visit::connect() {
    link_.reset();
    introduced_ = names();
    link_ = std::make_unique<link::NetworkThread>(plan_.address,
                                                  session::SessionSettings{.identity = app_.profile().identity(),
                                                                           .slot = app_.profile().slot(),
                                                                           .server_label = plan_.address.to_string(),
                                                                           .password = plan_.password,
                                                                           .expected_server_key = known_key(),
                                                                           .names = introduced_,
                                                                           .join = plan_.join});
}

void Visit::introduce(session::Session& session) {
    if (names() == introduced_) return;
    introduced_ = names();
    session.set_names(introduced_);
}

void Visit::join(session::Session& session, const JoinRequest& request) {
    introduce(session);
    plan_.join = request;
    session.join(request);
}

std::optional<PublicKey> Visit::known_key() const {
    const auto& keys = app_.profile().servers().keys;
    const auto known = keys.find(server_id());
    if (server_ || known == keys.end()) return std::nullopt;
    return known->second;
}

void Visit::trust(const PublicKey& key) {
    if (!server_ && known_key() != key) app_.profile().remember_key(server_id(), key);
}

std::string Visit::discreet(std::string text) const {
    if (!app_.settings().streamer_mode) return text;
    replace_all(text, plan_.address.to_string(), "(hidden)");
    replace_all(text, plan_.address.host, "(hidden)");
    return text;
}

std::vector<std::string> Visit::names() const {
    std::vector names{app_.name()};
    const std::string second = trimmed(app_.settings().second_name);
    if (plan_.two_players) names.push_back(second.empty() ? profile::Settings().second_name : second);
    return names;
}

// Another spelling of a host name must not get round the check of its key.
std::string Visit::server_id() const {
    return ascii_lowercase(plan_.address.to_string());
}

}  // namespace gobblenet::screens
