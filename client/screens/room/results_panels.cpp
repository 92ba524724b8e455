#include "client/screens/room/results_panels.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/cup/cup_panels.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/scene.hpp"
#include "common/maze/generator/daily.hpp"
#include "common/replay/replay.hpp"

namespace gobblenet::screens {
namespace {

// A lone run through the levels is not won.
std::vector<std::string> winners_of(const Results& results) {
    std::vector<std::string> winners;
    if (results.stopped || (has_levels(results.board) && results.standings.size() == 1)) return winners;
    for (const Standing& standing : results.standings) {
        if (standing.winner) winners.push_back(standing.name);
    }
    return winners;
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

void show_lone_score(Ui& ui, Rect area, const Standing& standing, const std::string& story, float seconds) {
    const float size = ui.is_narrow() || ui.is_short() ? small_size : 18;
    ui.paragraph(cut_bottom(area, ui.height_of(story, size, area.width), 2), story,
                 plain(size, Align::centre, palette::accent));
    const bool low = area.height < 190;
    area = Rect::around(area.centre(), low ? Vec{340, 96} : Vec{area.width, 200});
    const Rect face = low ? cut_left(area, 100) : cut_top(area, 96);
    standing_portrait(ui, standing, face.centre(), 40, seconds);
    ui.text(cut_top(area, 28, 0), standing.name, plain(20, Align::centre));
    ui.text(area, view::with_commas(standing.score), plain(low ? 48 : 58, Align::centre, palette::gold));
}

}  // namespace

std::string verdict_of(const Results& results) {
    if (results.stopped) return "Match ended";
    const std::vector<std::string> winners = winners_of(results);
    if (winners.empty()) return "Game over";
    if (winners.size() == 1) return winners[0] + " wins!";
    if (winners.size() == 2) return winners[0] + " and " + winners[1] + " win!";
    return std::to_string(winners.size()) + " players share the win!";
}

void show_verdict(const App& app, Ui& ui, Rect area, const Results& results) {
    const bool won = !winners_of(results).empty();
    if (won && !app.settings().reduced_motion) show_confetti(ui, app.animation_seconds());
    const Rect detail = cut_bottom(area, ui.is_short() ? 18 : 24, 0);
    const std::string verdict = verdict_of(results);
    const float fitting = std::floor(area.width / ui.context().canvas.text_width(verdict, 1));
    ui.text(area, verdict,
            plain(std::clamp(fitting, 16.F, std::min(42.F, std::floor(area.height * 0.88F))), Align::centre,
                  won ? palette::gold : palette::text));
    const bool is_daily = daily_seed(results.board.maze_name).has_value();
    ui.text(detail,
            (is_daily ? "Daily maze" : title_of(GameSettings{results.board.rule_set, results.board.mode})) +
                (has_levels(results.board) ? " · Level " + std::to_string(results.level) : "") + " · " +
                (results.clear_ticks > 0 ? view::race_time(results.clear_ticks)
                                         : replay_clock_text(results.seconds * ticks_per_second)),
            dim(ui.is_short() ? 13 : 16, Align::centre));
}

void show_standings(const App& app, Ui& ui, const Rect& area, const session::Session& session) {
    const Results& results = *session.results();
    const int count = static_cast<int>(results.standings.size());
    if (count == 1) {
        const Standing& standing = results.standings.front();
        show_lone_score(ui, area, standing, story_of(ui, standing, 18, area.width), app.animation_seconds());
        return;
    }
    const int columns = !ui.is_narrow() && static_cast<float>(count) * 40 > area.height ? 2 : 1;
    const int per_column = std::max(1, (count + columns - 1) / columns);
    const float pitch = std::clamp(area.height / static_cast<float>(per_column), 36.F, 64.F);
    const float height = pitch * static_cast<float>(per_column) - 3;
    const float size = std::min(columns > 1 || ui.is_narrow() ? 15.F : 22.F, std::round(pitch * 0.39F));
    const float top = ui.begin_scroll(area, "standings").y + std::max(0.F, area.height - height) / 2;
    for (int place = 0; place < count; ++place) {
        const Standing& standing = results.standings[place];
        const Rect line{area.x, top + pitch * static_cast<float>(place % per_column), area.width, pitch - 3};
        const bool own = session.room()->is_own(standing.person);
        show_standing(ui, part_of(line, place / per_column, columns, 12), standing, wins_of(session.cup(), standing),
                      own, size, standing.winner ? app.animation_seconds() : 0);
    }
    ui.end_scroll(top + height);
}

}  // namespace gobblenet::screens
