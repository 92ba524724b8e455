#include "client/screens/results_page.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/chat.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/lobby_page.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/replays.hpp"
#include "client/screens/room_dialogs.hpp"
#include "client/screens/visit.hpp"
#include "client/screens/words.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/scene.hpp"
#include "common/replay/replay.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

constexpr view::Rect standings_panel{112, 128, 736, 276};
constexpr view::Rect results_remark{112, 412, 736, 36};
constexpr view::Rect results_buttons{112, 456, 736, 44};

const Standing* own_standing(const session::Session& session) {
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
            return "The server could not save your score.";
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

void standing_portrait(Ui& ui, const Standing& standing, view::Vec centre, float radius, float seconds) {
    ui.picture([=, role = standing.ghost ? Role::ghost : Role::runner, colour = standing.colour](view::Canvas& canvas) {
        if (radius > 25) canvas.glow(centre, radius * 2, view::player_colour(colour).faded(0.3F));
        view::draw_portrait(canvas, role, colour, centre, radius, seconds * 0.4F);
    });
}

void draw_confetti(view::Canvas& canvas, const view::Rect& window, float seconds) {
    for (int piece = 0; piece < 60; ++piece) {
        const float fall =
            view::fraction(view::scatter(piece, 1) + seconds * (0.07F + 0.08F * view::scatter(piece, 2)));
        const float sway = 14 * view::swing(seconds * 0.4F + view::scatter(piece, 3));
        const view::Canvas::Scope scope(canvas, window.at(view::scatter(piece), fall) + view::Vec{sway, 0});
        canvas.rotate(seconds * (1 + 2 * view::scatter(piece, 4)));
        view::draw_player_shape(canvas, piece % 8, {}, 4, view::player_colour(piece % 8).faded(0.8F * (1 - fall)));
    }
}

}  // namespace

bool ResultsPage::show(Ui& ui, session::Session& session) {
    ui.page("Results");
    const Results& results = *session.results();
    const Standing* own = own_standing(session);
    if (std::exchange(match_, results.match) != results.match) {
        typed_name_ = sent_name_ = own ? own->name : "";
        earlier_chat_ = session.chat_count();
    }

    show_verdict(ui, session);
    ui.panel(standings_panel);
    if (results.standings.size() == 1) {
        show_lone_score(ui, results.standings.front());
    } else {
        show_standings(ui, session);
    }
    const bool failed = own != nullptr && own->saving == Saving::failed;
    const view::Colour ink = own && own->personal_best ? view::palette::gold : view::palette::dim_text;
    const view::Rect last_line{standings_panel.x + 12, standings_panel.bottom() - 32, standings_panel.width - 24, 24};
    ui.text(last_line, describe_saving(results, own),
            plain(small_size, view::Align::centre, failed ? view::palette::danger : ink));

    const bool solo = visit_.is(VisitPlan::Kind::solo);
    if (results.may_name && own) {
        show_naming(ui, session, *own);
    } else if (!solo) {
        show_recent_chat(ui, slice_of(results_remark, 6, 400), session.chat(),
                         static_cast<int>(session.chat_count() - earlier_chat_));
    }
    const bool to_lobby = show_buttons(ui, session);
    if (footer(ui, "Leave")) ask_to_leave(app_, visit_);
    if (solo) return to_lobby;
    if (ui.hint(ui.shortcut(input::Action::chat, input::PadButton::select), "Chat")) open_chat(app_, visit_);
    show_readiness(ui, *session.room(), app_.now());
    show_vote(app_, ui, session, {928, 20});
    return to_lobby;
}

void ResultsPage::show_verdict(Ui& ui, const session::Session& session) {
    const Results& results = *session.results();
    const bool won = !winners_of(results).empty();
    if (won && !app_.settings().reduced_motion) {
        ui.picture([window = ui.surroundings().window, seconds = app_.animation_seconds()](view::Canvas& canvas) {
            draw_confetti(canvas, window, seconds);
        });
    }
    ui.text({32, 36, 896, 52}, verdict_of(results),
            plain(42, view::Align::centre, won ? view::palette::gold : view::palette::text));
    ui.text({32, 92, 896, 24},
            title_of(GameSettings{results.board.rule_set, results.board.mode}) +
                (has_levels(results.board) ? " · Level " + std::to_string(results.level) : "") + " · " +
                replay_clock_text(results.seconds * ticks_per_second),
            dim(16, view::Align::centre));
}

void ResultsPage::show_lone_score(Ui& ui, const Standing& standing) {
    standing_portrait(ui, standing, standings_panel.at(0.5F, 0.24F), 40, app_.animation_seconds());
    const view::Rect line{standings_panel.x, standings_panel.y + 124, standings_panel.width, 28};
    ui.text(line, standing.name, plain(20, view::Align::centre));
    ui.text(line.shifted({0, 54}), view::with_commas(standing.score),
            plain(58, view::Align::centre, view::palette::gold));
}

void ResultsPage::show_standings(Ui& ui, const session::Session& session) {
    const Results& results = *session.results();
    const int count = static_cast<int>(results.standings.size());
    const int columns = count > 6 ? 2 : 1;
    const int per_column = (count + columns - 1) / columns;
    const view::Rect inner{standings_panel.x + 14, standings_panel.y + 12, standings_panel.width - 28,
                           standings_panel.height - 46};
    const float pitch = std::min(64.F, inner.height / static_cast<float>(std::max(1, per_column)));
    const float size = std::min(columns > 1 ? 15.F : 22.F, std::round(pitch / 2));
    for (int place = 0; place < count; ++place) {
        const Standing& standing = results.standings[place];
        const float down = static_cast<float>(place % per_column) - static_cast<float>(per_column) / 2;
        const view::Rect row = part_of({inner.x, inner.centre().y + pitch * down, inner.width, pitch - 3},
                                       place / per_column, columns, 12);
        const bool own = std::ranges::count(session.room()->own, standing.person, &PersonInfo::id) > 0;
        ui.picture([row, own, won = standing.winner](view::Canvas& canvas) {
            canvas.rounded_rect(row, 9, won ? view::palette::gold.faded(0.16F) : view::palette::white.faded(0.05F));
            if (own) canvas.rounded_outline(row, 9, 1.5F, view::palette::good);
        });
        if (standing.winner)
            icon(ui, Icon::crown, row.at(0, 0.5F) + view::Vec{22, 0}, size / 2 + 1, view::palette::gold);
        if (!standing.winner) ui.text(slice_of(row, 6, 32), std::to_string(place + 1), dim(size, view::Align::centre));
        standing_portrait(ui, standing, row.at(0, 0.5F) + view::Vec{40 + size, 0}, size * 0.8F,
                          standing.winner ? app_.animation_seconds() : 0);
        const float left = 48 + 2 * size;
        ui.text(slice_of(row, left, row.width - left - size * (standing.rounds_won > 0 ? 7.5F : 4.8F)),
                standing.name + (standing.person == nobody ? " (bot)" : ""), plain(size));
        ui.text(slice_of(row, -214, 200), view::with_commas(standing.score),
                plain(size, view::Align::right, standing.winner ? view::palette::gold : view::palette::text));
        for (int round = 0; round < std::min(standing.rounds_won, royale::rounds_to_win); ++round) {
            icon(ui, Icon::star, row.at(1, 0.5F) - view::Vec{size * (5.2F + 0.9F * static_cast<float>(round)), 0},
                 size * 0.42F, view::palette::gold);
        }
    }
}

void ResultsPage::show_naming(Ui& ui, session::Session& session, const Standing& standing) {
    const bool entered = ui.field(part_of(results_remark, 0, 2), "Put a name to it", typed_name_, {max_name_length});
    // Moving on from the field counts as much as Enter does.
    if (entered || (!ui.is_last_focused() && ui.is_active())) put_name(session, trimmed(typed_name_));
    if (entered) ui.forget_focus();

    std::vector<std::string> others = app_.settings().recent_names;
    if (std::ranges::count(others, app_.name()) == 0) others.push_back(app_.name());
    std::erase(others, standing.name);
    for (int index = 0; index < std::min(3, static_cast<int>(others.size())); ++index) {
        const ButtonStyle style{.size = small_size, .id = "name " + std::to_string(index)};
        if (ui.button(part_of(part_of(results_remark, 1, 2), index, 3), others[index], style))
            typed_name_ = others[index];
    }
}

void ResultsPage::put_name(session::Session& session, const std::string& name) {
    if (name.empty() || std::exchange(sent_name_, name) == name) return;
    session.name_result(name);
    auto& recent = app_.settings().recent_names;
    std::erase(recent, name);
    recent.insert(recent.begin(), name);
    recent.resize(std::min(recent.size(), profile::max_recent_names));
}

bool ResultsPage::show_buttons(Ui& ui, session::Session& session) {
    const RoomInfo& room = *session.room();
    const PersonInfo& own = room.own.front();
    const bool solo = visit_.is(VisitPlan::Kind::solo);
    const view::Rect first = slice_of(results_buttons, 0, 200);
    if (solo) {
        if (ui.button(first, "Play again", {Tone::primary, true, 20})) session.start_match();
    } else if (own.seat == no_seat) {
        if (ui.button(first, own.queue_place > 0 ? "Leave the queue" : "Ask for a seat", {.id = "again"}))
            toggle_queueing(session);
    } else if (ui.button(first, own.ready ? "Ready!" : "Rematch",
                         {own.ready ? Tone::chosen : Tone::primary, true, 20, "again"})) {
        session.set_ready(!own.ready);
    }
    ui.prefer_last();

    const view::Rect rest = slice_of(results_buttons, 208, results_buttons.width - 208);
    const bool to_lobby = ui.button(part_of(rest, 0, 4), solo ? "Change game" : "Lobby");
    if (ui.button(part_of(rest, 1, 4), "Leaderboard"))
        app_.open(make_leaderboard(app_, &visit_, session.results()->board));
    const bool saved = saved_match_ == match_;
    if (ui.button(part_of(rest, 2, 4), saved ? "Replay saved" : "Save replay", {.id = "save"}) && !saved &&
        save_replay(app_, session)) {
        saved_match_ = match_;
    }
    if (ui.button(part_of(rest, 3, 4), "Leave")) ask_to_leave(app_, visit_);
    return to_lobby;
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
