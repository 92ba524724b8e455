#include "client/screens/room/results_page.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/cup/cup_page.hpp"
#include "client/screens/cup/cup_panels.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/replays/replays.hpp"
#include "client/screens/room/chat.hpp"
#include "client/screens/room/lobby_page.hpp"
#include "client/screens/room/room_dialogs.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/scene.hpp"
#include "common/replay/replay.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

const Standing* own_standing(const Session& session) {
    const auto& standings = session.results()->standings;
    const auto own = std::ranges::find(standings, session.room()->own.front().id, &Standing::person);
    return own == standings.end() ? nullptr : &*own;
}

// A lone run through the levels is not won.
std::vector<std::string> winners_of(const Results& results) {
    std::vector<std::string> winners;
    if (results.stopped || (has_levels(results.board) && results.standings.size() == 1)) return winners;
    for (const Standing& standing : results.standings) {
        if (standing.winner) winners.push_back(standing.name);
    }
    return winners;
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

void standing_portrait(Ui& ui, const Standing& standing, Vec centre, float radius, float seconds) {
    ui.picture([=, role = standing.ghost ? Role::ghost : Role::runner, colour = standing.colour](Canvas& canvas) {
        if (radius > 25) canvas.glow(centre, radius * 2, view::player_colour(colour).faded(0.3F));
        view::draw_portrait(canvas, role, colour, centre, radius, seconds * 0.4F);
    });
}

// Their figures, but for one that their award already gives.
std::vector<std::string> figures_of(const Standing& standing) {
    std::vector<std::string> figures;
    const auto is_news = [detail = ascii_lowercase(standing.award_detail)](int figure, std::string_view word) {
        return figure > 0 && detail.find(word) == std::string::npos;
    };
    if (is_news(standing.catches, "catches"))
        figures.push_back(std::to_string(standing.catches) + (standing.catches == 1 ? " catch" : " catches"));
    if (is_news(standing.ghosts_eaten, "ghosts eaten"))
        figures.push_back(counted(standing.ghosts_eaten, "ghost") + " eaten");
    if (is_news(standing.longest_run, "run:"))
        figures.push_back("longest run " + std::to_string(standing.longest_run) + " s");
    return figures;
}

std::string with_part(std::string story, const std::string& part) {
    if (!story.empty() && !part.empty()) story += " · ";
    return story + part;
}

// Their award first, and then as many of their figures as fit.
std::string story_of(const Ui& ui, const Standing& standing, float size, float width) {
    std::vector<std::string> parts = figures_of(standing);
    parts.insert(parts.begin(), standing.award_detail);
    std::string story = standing.award;
    for (const std::string& part : parts) {
        std::string longer = with_part(story, part);
        if (ui.context().canvas.text_width(longer, size) > width) break;
        story = std::move(longer);
    }
    return story;
}

// How close a lone player came to their goal, and what they did.
std::string lone_story(const Standing& standing, const std::string& verdict) {
    std::string deeds = standing.award_detail;
    for (const std::string& figure : figures_of(standing)) deeds = with_part(deeds, figure);
    return trimmed(verdict + " " + deeds);
}

// In a room without a cup.
int wins_of(const Cup& cup, const Standing& standing) {
    const auto is_theirs = [&](const CupEntry& entry) {
        return entry.person == standing.person && entry.name == standing.name;
    };
    const auto entry = std::ranges::find_if(cup.entries, is_theirs);
    return cup.length > 0 || entry == cup.entries.end() ? 0 : entry->points;
}

void show_standing(Ui& ui, const Rect& row, const Standing& standing, int wins, bool own, float size, float seconds) {
    ui.picture([row, own, won = standing.winner](Canvas& canvas) {
        canvas.rounded_rect(row, 9, won ? palette::gold.faded(0.16F) : palette::white.faded(0.05F));
        if (own) canvas.rounded_outline(row, 9, 1.5F, palette::good);
    });
    Rect rest = slice_of(row, 4, row.width - 16);
    const Rect rank = cut_left(rest, 32, 0);
    if (standing.winner) icon(ui, Icon::crown, rank.centre(), size / 2 + 1, palette::gold);
    if (!standing.winner) ui.text(rank, std::to_string(standing.place), dim(size, Align::centre));
    standing_portrait(ui, standing, cut_left(rest, 2 * size, 6).centre(), size * 0.8F, seconds);

    const float small = std::max(11.F, std::round(size * 0.62F));
    rest = Rect::around(rest.centre(), {rest.width, size * 1.2F + small * 1.3F});
    Rect lower = cut_bottom(rest, small * 1.3F, 0);
    if (wins > 0)
        ui.text(cut_right(lower, small * 4.2F, 0), counted(wins, "win"), plain(small, Align::right, palette::good));
    ui.text(lower, story_of(ui, standing, small, lower.width), plain(small, Align::left, palette::accent));
    ui.text(cut_right(rest, size * 4.2F, 0), view::with_commas(standing.score),
            plain(size, Align::right, standing.winner ? palette::gold : palette::text));
    for (int round = 0; round < std::min(standing.rounds_won, royale::rounds_to_win); ++round) {
        icon(ui, Icon::star, cut_right(rest, size * 0.9F, 0).centre(), size * 0.42F, palette::gold);
    }
    ui.text(rest, standing.name + (standing.person == nobody ? " (bot)" : ""), plain(size));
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
    const bool roomy = !ui.is_narrow() && !ui.is_short();
    const Rect page = page_area(ui);
    Rect body = at_most(page, roomy ? 736 : 900);
    if (roomy) cut_top(body, 24, 0);
    if (ui.is_narrow() && ui.is_touch()) cut_top(body, 30, 0);
    show_verdict(ui, cut_top(body, roomy ? 84 : 62 - (ui.is_short() ? 14.F : 0), 6), session);
    const Rect buttons = cut_bottom(body, ui.is_narrow() ? 64 + 2 * touch_target : touch_target, 6);
    if (session.room()->vote) show_vote(app_, ui, session, cut_bottom(body, ui.is_touch() ? 52 : 36));
    const bool naming = results.may_name && own != nullptr;
    const float remark_height =
        naming && ui.is_narrow() && !other_names(app_, *own).empty() ? 2 * ui.target(36) + 6 : ui.target(36);
    Rect remark = naming || company ? cut_bottom(body, remark_height, 6) : Rect();
    show_scores(ui, body, session);
    const Exit exit = show_buttons(ui, buttons, session);
    if (footer(ui, "Leave")) ask_to_leave(app_, client_);
    if (company) {
        const Shortcut chat = ui.shortcut(Action::chat, PadButton::select);
        const Rect corner{page.right() - touch_target, page.y, touch_target, touch_target};
        if (ui.key_hint(chat, "Chat") || (ui.is_touch() && ui.chip(corner, "Chat", Icon::chat)))
            open_chat(app_, client_);
        Rect line{page.x, ui.safe().bottom() - 30, page.width, 24};
        if (ui.is_touch() || ui.is_narrow()) line = naming ? Rect() : cut_right(remark, ui.is_narrow() ? 200 : 260);
        if (line.width > 0) show_readiness(ui, line, Align::right, *session.room(), app_.now());
    }
    if (naming) {
        show_naming(ui, remark, session, *own);
    } else if (company) {
        show_recent_chat(ui, slice_of(remark, 6, std::min(400.F, remark.width - 12)), session.chat(),
                         static_cast<int>(session.chat_count() - earlier_chat_));
    }
    return exit;
}

void ResultsPage::show_verdict(Ui& ui, Rect area, const Session& session) {
    const Results& results = *session.results();
    const bool won = !winners_of(results).empty();
    if (won && !app_.settings().reduced_motion) show_confetti(ui, app_.animation_seconds());
    const Rect detail = cut_bottom(area, ui.is_short() ? 18 : 24, 0);
    const std::string verdict = verdict_of(results);
    const float fitting = std::floor(area.width / ui.context().canvas.text_width(verdict, 1));
    ui.text(area, verdict,
            plain(std::clamp(fitting, 16.F, std::min(42.F, std::floor(area.height * 0.88F))), Align::centre,
                  won ? palette::gold : palette::text));
    ui.text(detail,
            title_of(GameSettings{results.board.rule_set, results.board.mode}) +
                (has_levels(results.board) ? " · Level " + std::to_string(results.level) : "") + " · " +
                replay_clock_text(results.seconds * ticks_per_second),
            dim(ui.is_short() ? 13 : 16, Align::centre));
}

void ResultsPage::show_scores(Ui& ui, const Rect& panel, const Session& session) {
    const Results& results = *session.results();
    const Standing* own = own_standing(session);
    ui.panel(panel);
    Rect area = panel.inset(10);
    const std::string saving = describe_saving(results, own);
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
    if (results.standings.size() == 1) {
        const std::string story = lone_story(results.standings.front(), client_.goal.verdict());
        const float size = ui.is_narrow() || ui.is_short() ? small_size : 18;
        ui.paragraph(cut_bottom(area, ui.height_of(story, size, area.width), 2), story,
                     plain(size, Align::centre, palette::accent));
        show_lone_score(ui, area, results.standings.front());
    } else {
        show_standings(ui, area, session);
    }
}

void ResultsPage::show_lone_score(Ui& ui, Rect area, const Standing& standing) {
    const bool low = area.height < 190;
    area = Rect::around(area.centre(), low ? Vec{340, 96} : Vec{area.width, 200});
    const Rect face = low ? cut_left(area, 100) : cut_top(area, 96);
    standing_portrait(ui, standing, face.centre(), 40, app_.animation_seconds());
    ui.text(cut_top(area, 28, 0), standing.name, plain(20, Align::centre));
    ui.text(area, view::with_commas(standing.score), plain(low ? 48 : 58, Align::centre, palette::gold));
}

void ResultsPage::show_standings(Ui& ui, const Rect& area, const Session& session) {
    const Results& results = *session.results();
    const int count = static_cast<int>(results.standings.size());
    const int columns = !ui.is_narrow() && static_cast<float>(count) * 40 > area.height ? 2 : 1;
    const int per_column = std::max(1, (count + columns - 1) / columns);
    const float pitch = std::clamp(area.height / static_cast<float>(per_column), 36.F, 64.F);
    const float height = pitch * static_cast<float>(per_column) - 3;
    const float size = std::min(columns > 1 || ui.is_narrow() ? 15.F : 22.F, std::round(pitch * 0.39F));
    const float top = ui.begin_scroll(area, "standings").y + std::max(0.F, area.height - height) / 2;
    for (int place = 0; place < count; ++place) {
        const Standing& standing = results.standings[place];
        const Rect line{area.x, top + pitch * static_cast<float>(place % per_column), area.width, pitch - 3};
        const bool own = std::ranges::count(session.room()->own, standing.person, &PersonInfo::id) > 0;
        show_standing(ui, part_of(line, place / per_column, columns, 12), standing, wins_of(session.cup(), standing),
                      own, size, standing.winner ? app_.animation_seconds() : 0);
    }
    ui.end_scroll(top + height);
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

ResultsPage::Exit ResultsPage::show_buttons(Ui& ui, Rect area, Session& session) {
    const RoomInfo& room = *session.room();
    const PersonInfo& own = room.own.front();
    const bool alone = !client_.kind().has_company;
    const Rect first = ui.is_narrow() ? cut_bottom(area, 52, 6) : cut_left(area, area.width * 0.23F);
    bool to_cup = false;
    if (has_cup_page(session.cup())) {
        to_cup = ui.button(first, session.cup().is_over() ? "To the podium" : "Standings",
                           {Tone::primary, true, 20, "again"});
    } else if (alone) {
        if (ui.button(first, "Play again", {Tone::primary, true, 20})) session.start_match();
    } else if (own.seat == no_seat) {
        if (ui.button(first, own.queue_place > 0 ? "Leave the queue" : "Ask for a seat", {.id = "again"}))
            toggle_queueing(session);
    } else if (ui.button(first, own.ready ? "Ready!" : onwards_label(*session.results(), room),
                         {own.ready ? Tone::chosen : Tone::primary, true, 20, "again"})) {
        session.set_ready(!own.ready);
    }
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

std::string verdict_of(const Results& results) {
    if (results.stopped) return "Match ended";
    const std::vector<std::string> winners = winners_of(results);
    if (winners.empty()) return "Game over";
    if (winners.size() == 1) return winners[0] + " wins!";
    if (winners.size() == 2) return winners[0] + " and " + winners[1] + " win!";
    return std::to_string(winners.size()) + " players share the win!";
}

}  // namespace gobblenet::screens
