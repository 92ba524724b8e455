#include "client/screens/connection/game_client.hpp"

#include <algorithm>

#include "client/screens/app.hpp"
#include "client/screens/components/couch_controls.hpp"
#include "client/screens/ui/redaction.hpp"
#include "common/lobby/room_link.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::screens {
namespace {

void replace_all(std::string& text, const std::string& old_part, std::string_view new_part) {
    for (auto at = text.find(old_part); at != std::string::npos; at = text.find(old_part, at + new_part.size())) {
        text.replace(at, old_part.size(), new_part);
    }
}

// A phone cannot reach another computer's loopback.
bool is_loopback(const std::string& host) {
    const std::optional<Ip> ip = Ip::parse(host);
    return ip ? ip->is_loopback() : ascii_lowercase(host) == "localhost";
}

}  // namespace

GameClient::GameClient(App& app, GamePlan plan) : goal(plan.daily), app_(app), plan_(std::move(plan)) {
    if (plan_.own_server) {
        server_ = app.local_services()->start_server(*plan_.own_server);
        plan_.address = server_->own_address();
        addresses_ = server_->addresses();
        links_ = server_->links();
    }
    if (plan_.join) plan_.wish = plan_.join->wish;
    connect();
}

GameClient::~GameClient() {
    app_.broadcast.clean = false;
    app_.keep_bookmark({.server_password = app_.home_server.password});
}

void GameClient::connect() {
    link_.reset();
    introduced_ = names();
    link_ =
        app_.platform().connect(plan_.address, {.identity = app_.profile().identity(),
                                                .slot = app_.profile().slot(),
                                                .server_label = plan_.address.to_string(),
                                                .password = plan_.password,
                                                .expected_server_key = gives_password() ? known_key() : std::nullopt,
                                                .names = introduced_,
                                                .automated = plan_.view != View::play,
                                                .join = plan_.join});
}

std::string GameClient::link(const Session& session) const {
    if (!kind().has_company) return {};
    if (server_) return links_.empty() ? "" : links_.front();
    std::string room = plan_.join && !plan_.join->room.empty() ? plan_.join->room : std::string(party_room);
    if (session.room()) room = session.room()->name;
    // A shorter link makes a coarser code, which scans from further away.
    const std::optional<Welcome>& welcome = session.welcome();
    if (welcome && welcome->max_rooms == 1) room.clear();
    if (!app_.web_page() && plan_.view != View::tv) return {};
    if (welcome && !welcome->page_link.empty()) return link_to_room(welcome->page_link, room);
    if (app_.web_page()) return link_to_room(app_.web_page()->link(), room);
    if (!welcome || !welcome->serves_page || is_loopback(plan_.address.host)) return {};
    return link_to_room("http://" + plan_.address.to_string() + '/', room);
}

void GameClient::introduce(Session& session) {
    if (names() == introduced_) return;
    introduced_ = names();
    session.set_names(introduced_);
}

void GameClient::join(Session& session, const JoinRequest& request) {
    introduce(session);
    plan_.join = request;
    session.join(request);
}

std::optional<PublicKey> GameClient::known_key() const {
    if (server_ || trusted_key_) return trusted_key_;
    const auto& keys = app_.profile().servers().keys;
    const auto known = keys.find(server_id());
    return known == keys.end() ? std::nullopt : std::optional(known->second);
}

void GameClient::remember(const Session& session) {
    if (server_ || session.status().stage != session::SessionStatus::Stage::online) return;
    const auto& room = session.room();
    const bool accepted = gives_password() && (!plan_.password.empty() || (room && room->has_password));
    if (const auto key = session.server_key(); accepted && key && std::exchange(remembered_key_, key) != key) {
        app_.defer([&profile = app_.profile(), id = server_id(), key] { profile.remember_key(id, *key); });
    }
    if (!app_.web_page() || session.is_joining()) return;
    if (const auto& welcome = session.welcome()) {
        HomeServer& home = app_.home_server;
        home.password = plan_.password;
        home.mazes = welcome->mazes;
        home.has_solo_rooms = welcome->max_rooms > 1;
    }
    if (room && plan_.join) {
        app_.keep_bookmark({room->name, plan_.join->password, plan_.password, !kind().has_company});
    } else {
        app_.keep_bookmark({.server_password = plan_.password});
    }
}

std::vector<std::string> GameClient::names() const {
    if (plan_.view == View::play) return couch_names(app_);
    return {plan_.view == View::tv ? "TV" : "Broadcast"};
}

// A solo room's password is made up, and nobody gains by guessing it.
bool GameClient::gives_password() const {
    return !plan_.password.empty() || (kind().has_company && plan_.join && !plan_.join->password.empty());
}

std::string GameClient::redacted(std::string text) const {
    if (!app_.settings().streamer_mode) return text;
    replace_all(text, plan_.address.to_string(), hidden_mark);
    replace_all(text, plan_.address.host, hidden_mark);
    return text;
}

// Another spelling of a host name must not get round the check of its key.
std::string GameClient::server_id() const {
    return ascii_lowercase(plan_.address.to_string());
}

}  // namespace gobblenet::screens
