#include "client/screens/room/results_page.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/cup/cup_page.hpp"
#include "client/screens/cup/cup_panels.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/replays/replays.hpp"
#include "client/screens/room/chat.hpp"
#include "client/screens/room/lobby_page.hpp"
#include "client/screens/room/results_panels.hpp"
#include "client/screens/room/room_dialogs.hpp"
#include "client/screens/solo/solo_results.hpp"
#include "client/view/scene.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

// The best of those at this computer.
const Standing* own_standing(const Session& session) {
    const auto& standings = session.results()->standings;
    const auto own = std::ranges::find_if(
        standings, [&](const Standing& standing) { return session.room()->is_own(standing.person); });
    return own == standings.end() ? nullptr : &*own;
}

std::string describe_saving(const Results& results, const Standing* own) {
    if (!results.unranked_reason.empty() || !own) return results.unranked_reason;
    switch (own->saving) {
        case Saving::saving:
            return "Saving your score…";
        case Saving::failed:
            return "Your score is not saved yet. The server keeps trying.";
        case Saving::saved: {
            const std::string counted_part =
                own->own_points == own->score ? "" : " for your own " + view::with_commas(own->own_points) + " points";
            return std::string(own->personal_best ? "A personal best! " : "") + "Saved as number " +
                   view::with_commas(own->rank) + " on the leaderboard" + counted_part + ".";
        }
        default:
            return "";
    }
}

// Returns the rest of the page.
Rect show_heading(const App& app, Ui& ui, const Results& results) {
    const bool roomy = !ui.is_narrow() && !ui.is_short() && results.standings.size() <= 12;
    Rect body = at_most(page_area(ui), roomy ? 736 : 900);
    if (roomy) cut_top(body, 24, 0);
    if (ui.is_narrow() && ui.is_touch()) cut_top(body, 30, 0);
    show_verdict(app, ui, cut_top(body, roomy ? 84 : 62 - (ui.is_short() ? 14.F : 0), 6), results);
    return body;
}

std::string onwards_label(const Results& results, const RoomInfo& room) {
    const GameSettings& next = room.options.game;
    return next.mode == results.board.mode && next.rule_set == results.board.rule_set ? "Rematch"
                                                                                      : "Play " + title_of(next.mode);
}

// That a result might be put to instead.
std::vector<std::string> other_names(const App& app, const Standing& standing) {
    std::vector<std::string> others = app.settings().recent_names;
    if (std::ranges::count(others, app.name()) == 0) others.push_back(app.name());
    std::erase(others, standing.name);
    return others;
}

}  // namespace

ResultsPage::Exit ResultsPage::show(Ui& ui, Session& session) {
    ui.page("Results");
    const Results& results = *session.results();
    const Standing* own = own_standing(session);
    if (std::exchange(match_, results.match) != results.match) {
        typed_name_ = sent_name_ = own ? own->name : "";
        earlier_chat_ = session.chat_count();
    }

    const bool company = client_.kind().has_company;
    Rect body = show_heading(app_, ui, results);
    const Rect buttons = cut_bottom(body, ui.is_narrow() ? 64 + 2 * touch_target : touch_target, 6);
    if (session.room()->vote) show_vote(app_, ui, session, cut_bottom(body, ui.is_touch() ? 52 : 36));
    const bool naming = results.may_name && own != nullptr;
    const float remark_height =
        naming && ui.is_narrow() && !other_names(app_, *own).empty() ? 2 * ui.target(36) + 6 : ui.target(36);
    Rect remark = naming || company ? cut_bottom(body, remark_height, 6) : Rect();
    show_scores(ui, body, session);
    const Exit exit = show_buttons(ui, buttons, session);
    if (footer(ui, "Leave")) ask_to_leave(app_, client_);
    if (company) show_chat_key_and_readiness(ui, session, naming ? nullptr : &remark);
    if (naming) {
        show_naming(ui, remark, session, *own);
    } else if (company) {
        show_recent_chat(ui, slice_of(remark, 6, std::min(400.F, remark.width - 12)), session.chat(),
                         static_cast<int>(session.chat_count() - earlier_chat_));
    }
    return exit;
}

// Where the bottom line has no room, the readiness takes the end of `spare_line`, if there is one.
void ResultsPage::show_chat_key_and_readiness(Ui& ui, const Session& session, Rect* spare_line) {
    const Rect page = page_area(ui);
    const Shortcut chat = ui.shortcut(Action::chat, PadButton::select);
    const Rect corner{page.right() - touch_target, page.y, touch_target, touch_target};
    if (ui.key_hint(chat, "Chat") || (ui.is_touch() && ui.chip(corner, "Chat", Icon::chat))) open_chat(app_, client_);
    Rect line{page.x, ui.safe().bottom() - 30, page.width, 24};
    if (ui.is_touch() || ui.is_narrow()) {
        if (!spare_line) return;
        line = cut_right(*spare_line, ui.is_narrow() ? 200 : 260);
    }
    show_readiness(ui, line, Align::right, *session.room(), app_.now());
}

void ResultsPage::show_scores(Ui& ui, const Rect& panel, const Session& session) {
    const Results& results = *session.results();
    const Standing* own = own_standing(session);
    ui.panel(panel);
    Rect area = panel.inset(10);
    std::string saving = describe_saving(results, own);
    const bool is_ambiguous = own != nullptr && results.unranked_reason.empty() && session.room()->own.size() > 1;
    if (is_ambiguous && !saving.empty()) saving = own->name + ": " + saving;
    const Colour ink = own && own->personal_best ? palette::gold : palette::dim_text;
    const bool failed = own != nullptr && own->saving == Saving::failed;
    if (!saving.empty()) {
        ui.paragraph(cut_bottom(area, ui.height_of(saving, small_size, area.width), 4), saving,
                     plain(small_size, Align::centre, failed ? palette::danger : ink));
    }
    if (client_.kind().has_company && session.cup().offers.empty() && !session.cup().is_over()) {
        ui.text(cut_bottom(area, 18, 2), next_game_line(session.cup(), *session.room()),
                plain(small_size, Align::centre, palette::accent));
    }
    if (!client_.kind().has_company && results.standings.size() == 1) {
        show_solo_results(ui, area, results, client_.goal.outcome());
    } else {
        show_standings(app_, ui, area, session);
    }
}

void ResultsPage::show_naming(Ui& ui, Rect area, Session& session, const Standing& standing) {
    const Rect field = ui.is_narrow() ? cut_top(area, ui.target(36), 6) : cut_left(area, area.width / 2 - 4);
    const bool entered = ui.field(field, "Put a name to it", typed_name_, {max_name_length});
    // Moving on from the field counts as much as Enter does.
    const bool moved_on = ui.is_touch() ? !ui.is_last_typed_in() : !ui.is_last_focused();
    if (entered || (moved_on && ui.is_active())) put_name(session, trimmed(typed_name_));
    if (entered) ui.forget_focus();

    const std::vector<std::string> others = other_names(app_, standing);
    for (int index = 0; index < std::min(3, static_cast<int>(others.size())); ++index) {
        const ButtonStyle style{.size = small_size, .id = "name " + std::to_string(index)};
        if (ui.button(part_of(area, index, 3), others[index], style)) typed_name_ = others[index];
    }
}

void ResultsPage::put_name(Session& session, const std::string& name) {
    if (name.empty() || std::exchange(sent_name_, name) == name) return;
    session.name_result(name);
    auto& recent = app_.settings().recent_names;
    std::erase(recent, name);
    recent.insert(recent.begin(), name);
    recent.resize(std::min(recent.size(), profile::max_recent_names));
}

// True if it leads to the cup's page and is pressed.
bool ResultsPage::show_main_button(Ui& ui, const Rect& area, Session& session) {
    const RoomInfo& room = *session.room();
    const PersonInfo& own = room.own.front();
    if (has_cup_page(session.cup()))
        return ui.button(area, session.cup().is_over() ? "To the podium" : "Standings",
                         {Tone::primary, true, 20, "again"});
    if (!client_.kind().has_company) {
        if (ui.button(area, "Play again", {Tone::primary, true, 20})) session.start_match();
    } else if (own.seat == no_seat) {
        show_queue_button(ui, area, session);
    } else if (ui.button(area, own.ready ? "Ready!" : onwards_label(*session.results(), room),
                         {own.ready ? Tone::chosen : Tone::primary, true, 20, "again"})) {
        session.set_ready(!own.ready);
    }
    return false;
}

ResultsPage::Exit ResultsPage::show_buttons(Ui& ui, Rect area, Session& session) {
    const bool alone = !client_.kind().has_company;
    const Rect first = ui.is_narrow() ? cut_bottom(area, 52, 6) : cut_left(area, area.width * 0.23F);
    const bool to_cup = show_main_button(ui, first, session);
    ui.prefer_last();

    // On a touch screen the back button leaves.
    Column cells(area, touch_target, 6);
    cells.split(ui.is_narrow() ? 2 : 5 - static_cast<int>(ui.is_touch()));
    const ButtonStyle style{.size = small_size};
    const bool to_lobby = ui.button(cells.next(), alone ? "Change game" : "Lobby", style);
    if (ui.button(cells.next(), "Leaderboard", style))
        app_.open(make_leaderboard(app_, &client_, session.results()->board));
    if (ui.button(cells.next(), "Watch replay", style)) watch_replay(app_, session);
    const bool saved = saved_match_ == match_;
    if (ui.button(cells.next(), saved ? "Replay saved" : "Save replay", {.size = style.size, .id = "save"}) && !saved) {
        save_replay(app_, session, [this] { saved_match_ = match_; });
    }
    if (!ui.is_touch() && !ui.is_narrow() && ui.button(cells.next(), "Leave", style)) ask_to_leave(app_, client_);
    if (to_cup) return Exit::to_cup;
    return to_lobby ? Exit::to_lobby : Exit::none;
}

}  // namespace gobblenet::screens
