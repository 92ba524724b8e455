#include "client/screens/broadcast/intermission.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "client/screens/app.hpp"
#include "client/screens/broadcast/room_finder.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/cup/cup_page.hpp"
#include "client/screens/cup/cup_panels.hpp"
#include "client/screens/room/invitation.hpp"
#include "client/screens/room/lobby_page.hpp"
#include "client/screens/room/people_grid.hpp"
#include "client/screens/room/results_panels.hpp"
#include "client/view/art/characters.hpp"

namespace gobblenet::screens {
namespace {

constexpr std::chrono::seconds podium_time{45};
constexpr std::chrono::seconds least_page_time{5};
constexpr float invitation_line = 28;
constexpr float waiting_height = 270;

void fitted_text(Ui& ui, const Rect& line, const std::string& text, float size, Colour ink,
                 Align align = Align::centre) {
    const float fitting = std::floor(line.width / std::max(1.F, ui.context().canvas.text_width(text, 1)));
    ui.text(line, text, plain(std::clamp(fitting, 11.F, size), align, ink));
}

void show_headline(Ui& ui, Rect& area, const std::string& title, const std::string& subtitle) {
    fitted_text(ui, cut_top(area, 44, 0), title, 36, palette::text);
    fitted_text(ui, cut_top(area, 28, 10), subtitle, 22, palette::accent);
}

std::vector<std::string> password_lines(const GamePlan& plan, const Session& session) {
    const bool is_private = session.room() && session.room()->has_password;
    const std::string of_room = is_private && plan.join ? plan.join->password : "";
    if (plan.password.empty() && of_room.empty()) return {};
    if (plan.password.empty() || of_room.empty() || of_room == plan.password)
        return {"Password: " + (of_room.empty() ? plan.password : of_room)};
    return {"Password: " + plan.password, "Then: " + of_room};
}

// The way in: a code, under a title and over the lines that say the same in words.
struct InvitationCard {
    Rect code;
    Rect title;
    Rect lines;
};

// Takes the card's room from the page. An upright screen has little to spare once there are players to show.
InvitationCard cut_invitation_card(const Ui& ui, Rect& page, const Session& session, std::size_t line_count) {
    const float lines = invitation_line * static_cast<float>(line_count);
    if (ui.is_narrow() && session.room()) {
        Rect card = cut_top(page, 132, 10);
        const Rect code = cut_left(card, card.height, 12);
        card = Rect::around(card.centre(), {card.width, 40 + lines});
        return {code, cut_top(card, 40, 0), card};
    }
    const float words = 50 + lines;
    const float side = std::min(session.room() && session.results() ? 200.F : 280.F,
                                page.height - words - (ui.is_narrow() ? waiting_height : 0));
    const Rect place = ui.is_narrow() ? cut_top(page, side + words, 0) : cut_right(page, side, 20);
    Rect card = Rect::around(place.centre(), {side, side + words});
    const Rect title = cut_top(card, 40, 4);
    return {cut_top(card, side, 6), title, card};
}

void show_invitation_card(Ui& ui, InvitationCard card, const std::string& link, const std::vector<std::string>& lines) {
    fitted_text(ui, card.title, "Scan to play", 32, palette::gold);
    show_qr_code(ui, card.code, link);
    for (const std::string& line : lines)
        fitted_text(ui, cut_top(card.lines, invitation_line, 0), line, 22, palette::text);
}

std::string latest_event(const Session& session) {
    const ChatLine* latest = nullptr;
    for (const ChatLine& line : session.chat()) {
        if (line.channel == Channel::event || line.channel == Channel::server) latest = &line;
    }
    return latest == nullptr ? "" : latest->text;
}

std::string what_comes_next(const RoomInfo& room, Time now) {
    if (room.phase == RoomPhase::playing) return "The match is about to begin";  // Its picture is delayed.
    return has_people(room) ? describe_readiness(room, now) : "Waiting for players";
}

void show_guest(Ui& ui, const Rect& tile, const RoomInfo& room, const PersonInfo& person, float seconds) {
    const bool is_ready = person.ready && person.id != nobody;
    ui.picture([=](Canvas& canvas) {
        canvas.rounded_rect(tile, 10, palette::panel.lighter(0.06F));
        if (is_ready) canvas.rounded_outline(tile, 10, 2, palette::good);
    });
    const float radius = std::min(26.F, tile.height * 0.38F);
    Rect rest = slice_of(tile, 4, tile.width - 14);
    show_portrait(ui, room, person, cut_left(rest, radius * 2.6F, 4).centre(), radius, is_ready ? seconds * 0.4F : 0);
    if (is_ready) icon(ui, Icon::check, cut_right(rest, 26, 2).centre(), 11, palette::good);
    for (int step = 0; step < person.handicap; ++step) {
        ui.picture(
            [place = cut_right(rest, 16, 0).centre()](Canvas& canvas) { view::draw_help_sign(canvas, place, 8); });
    }
    const bool is_present = person.id != nobody && !person.reconnecting;
    fitted_text(ui, rest, person.name + (person.id == nobody ? " (bot)" : ""),
                std::max(11.F, std::round(radius * 1.25F)), is_present ? palette::text : palette::dim_text,
                Align::left);
}

}  // namespace

void Intermission::restart() {
    since_ = app_.now();
}

bool Intermission::is_due(const Session& session) const {
    return session.room() && starts_within(*session.room(), 2 * least_page_time);
}

bool Intermission::starts_within(const RoomInfo& room, Duration time) const {
    return room.starts_at && *room.starts_at < app_.now() + time;
}

void Intermission::show(Ui& ui, const Session& session, const std::string& trouble) {
    Rect page = ui.safe().inset(18);
    const bool is_online = session.status().stage == session::SessionStatus::Stage::online;
    const std::string link = is_tv() && is_online ? link_on_show(app_, client_, session) : "";
    std::vector<std::string> lines = password_lines(client_.plan(), session);
    lines.insert(lines.begin(), link.substr(0, link.rfind('/')));
    const InvitationCard card = link.empty() ? InvitationCard() : cut_invitation_card(ui, page, session, lines.size());
    if (is_online && session.room()) {
        show_room(ui, at_most(page, 800), session);
    } else {
        show_waiting(ui, page, session, trouble);
    }
    if (!link.empty()) show_invitation_card(ui, card, link, lines);  // Last, so that no confetti falls on the code.
}

void Intermission::show_waiting(Ui& ui, Rect area, const Session& session, const std::string& trouble) {
    ui.page("Waiting");
    const bool is_online = session.status().stage == session::SessionStatus::Stage::online;
    area = Rect::around(area.centre(), {std::min(area.width, 640.F), waiting_height});
    waiting_ghost(ui, cut_top(area, 110).centre(), app_.animation_seconds());
    show_headline(ui, area, is_tv() && session.welcome() ? session.welcome()->server_name : "Gobblenet",
                  is_online ? "Waiting for players" : "Waiting for the server");
    if (!is_tv()) return;
    const std::string why_no_links = client_.server() ? client_.server()->why_no_links() : "";
    ui.paragraph(area, client_.redacted(is_online && session.is_joining() ? why_no_links : trouble),
                 dim(18, Align::centre));
}

void Intermission::show_room(Ui& ui, Rect area, const Session& session) {
    const RoomInfo& room = *session.room();
    Rect foot = cut_bottom(area, 28, 8);
    const std::string news = is_tv() && !ui.is_narrow() ? latest_event(session) : "";
    if (!news.empty()) ui.text(cut_left(foot, foot.width * 0.5F), news, dim(18));
    fitted_text(ui, foot, what_comes_next(room, app_.now()), 22, room.starts_at ? palette::gold : palette::text,
                news.empty() ? Align::centre : Align::right);

    if (has_cup_page(session.cup()) && starts_within(room, least_page_time))
        since_ = std::min(since_, app_.now() - results_time);
    const Duration age = app_.now() - since_ - (session.results() ? results_time : Duration());
    if (age < Duration()) {
        ui.page("Results");
        show_verdict(app_, ui, cut_top(area, 76, 6), *session.results());
        ui.panel(area);
        show_standings(app_, ui, area.inset(10), session);
    } else if (has_cup_page(session.cup()) && (!session.cup().is_over() || age < podium_time)) {
        show_cup(ui, area, session, age);
    } else {
        show_people(ui, area, session);
    }
}

void Intermission::show_cup(Ui& ui, Rect area, const Session& session, Duration age) {
    const Cup& cup = session.cup();
    const RoomInfo& room = *session.room();
    const bool moves = !app_.settings().reduced_motion;
    const float seconds = moves ? std::chrono::duration<float>(age).count() : settled_age;
    ui.page(cup.is_over() ? "Podium" : "Cup");
    if (cup.is_over() && moves) show_confetti(ui, app_.animation_seconds());
    show_headline(ui, area, cup_headline(cup), next_game_line(cup, room));
    const bool is_crowded = cup.entries.size() > 8 || ui.is_narrow();
    if (!is_crowded && !cup.is_over()) {
        const float height = std::max(240.F, 54 * static_cast<float>(cup.entries.size()));
        area = Rect::around(area.centre(), {area.width, std::min(area.height, height)});
    }
    if (cup.is_over() || !cup.offers.empty()) {
        const Rect stage = is_crowded ? cut_bottom(area, area.height * (cup.is_over() ? 0.5F : 0.42F))
                                      : cut_right(area, area.width * 0.55F, 12);
        if (cup.is_over()) {
            show_podium(ui, at_most(stage, 480), cup, seconds, app_.animation_seconds());
        } else {
            show_offers(ui, {stage.x, stage.y, stage.width, std::min(stage.height, 240.F)}, cup, room, false);
        }
    }
    show_cup_table(ui, area, cup, room, seconds, 23);
}

void Intermission::show_people(Ui& ui, Rect area, const Session& session) {
    const RoomInfo& room = *session.room();
    ui.page("Lobby");
    const std::string cup =
        room.options.cup_length > 0 ? "A cup of " + std::to_string(room.options.cup_length) + " matches" : "";
    show_headline(ui, area, title_of(room.options.game), cup);
    const int count = static_cast<int>(room.players.size());
    const int columns = count > (ui.is_narrow() ? 8 : 5) ? 2 : 1;
    const int rows = std::max(1, (count + columns - 1) / columns);
    const float pitch = std::min(76.F, (area.height + 6) / static_cast<float>(rows));
    area = at_most(area, columns == 1 ? 440 : area.width);
    for (int index = 0; index < count; ++index) {
        const Rect row{area.x, area.y + pitch * static_cast<float>(index % rows), area.width, pitch - 6};
        show_guest(ui, part_of(row, index / rows, columns), room, room.players[index], app_.animation_seconds());
    }
}

}  // namespace gobblenet::screens
