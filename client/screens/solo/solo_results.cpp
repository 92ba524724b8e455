#include "client/screens/solo/solo_results.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/components/decorations.hpp"
#include "client/screens/components/words.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/art/palette.hpp"
#include "client/view/figures.hpp"
#include "client/view/hud/journey.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

struct Milestone {
    int place = 0;
    Icon sign = Icon::star;
    Colour colour = palette::gold;
};

// A run as a way along a track.
struct Progress {
    std::string headline;
    std::string verdict;
    int reached = 0;
    std::vector<Milestone> milestones{};
};

std::string compare_scores(int score, int best) {
    if (best == 0) return {};
    if (score == best) return "That equals your best.";
    const std::string gap = view::with_commas(std::abs(score - best));
    return score > best ? "You beat your best by " + gap + "!"
                        : gap + " short of your best, " + view::with_commas(best) + ".";
}

std::string compare_times(Tick time, Tick best) {
    if (best == 0) return "You picked every orange!";
    if (time == best) return "That equals your best.";
    const int hundredths = std::abs(time - best) * 100 / ticks_per_second;
    const std::string gap =
        std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1) + " s";
    return time < best ? "You beat your best by " + gap + "!"
                       : gap + " slower than your best, " + view::race_time(best) + ".";
}

Progress progress_by_points(int points, const SoloOutcome& outcome) {
    Progress progress{view::with_commas(points), compare_scores(points, outcome.best_score), points};
    if (outcome.medals) {
        progress.verdict = trimmed(describe_medal(*outcome.medals, points) + " " + progress.verdict);
        for (std::size_t medal = 0; medal < outcome.medals->size(); ++medal)
            progress.milestones.push_back({(*outcome.medals)[medal], Icon::star, colour_of_medal(medal)});
    }
    if (outcome.best_score > 0) progress.milestones.push_back({outcome.best_score, Icon::crown, palette::good});
    if (progress.milestones.empty() && outcome.dots_total > 0) {
        progress.verdict = counted(outcome.dots_total - outcome.dots_eaten, "dot") + " left in this maze.";
        progress.reached = outcome.dots_eaten;
        progress.milestones = {{outcome.dots_total}};
    }
    return progress;
}

Progress progress_by_oranges(Tick clear_ticks, const SoloOutcome& outcome) {
    if (clear_ticks > 0)
        return {view::race_time(clear_ticks), compare_times(clear_ticks, outcome.best_clear), 1, {{1}}};
    std::string verdict = std::to_string(outcome.dots_total - outcome.dots_eaten) + " more to pick.";
    if (outcome.best_clear > 0) verdict += " Your best time is " + view::race_time(outcome.best_clear) + ".";
    return {counted(outcome.dots_eaten, "orange"), verdict, outcome.dots_eaten, {{outcome.dots_total}}};
}

void show_track(Ui& ui, const Rect& area, const Progress& progress, int colour) {
    int length = std::max(progress.reached, 1);
    for (const Milestone& milestone : progress.milestones) length = std::max(length, milestone.place);
    const Rect track{area.x + 16, area.bottom() - 14, area.width - 32, 8};
    const auto place_of = [&](int figure) {
        return track.at(static_cast<float>(figure) / static_cast<float>(length), 0.5F);
    };
    ui.picture([track, colour, runner = place_of(progress.reached)](Canvas& canvas) {
        canvas.rounded_rect(track, 4, palette::panel_edge);
        canvas.rounded_rect({track.x, track.y, runner.x - track.x, track.height}, 4, view::player_colour(colour));
        view::draw_runner(canvas, runner, 10, {.colour = view::player_colour(colour), .heading = Direction::right});
    });
    for (const Milestone& milestone : progress.milestones)
        icon(ui, milestone.sign, place_of(milestone.place) - Vec{0, 19}, 8, milestone.colour);
}

void show_progress(Ui& ui, Rect area, const Progress& progress, int colour) {
    const float size = area.height > 170 ? 18 : small_size;
    const float words = ui.height_of(progress.verdict, size, area.width);
    const float headline = std::clamp(area.height - words - 44, 26.F, 68.F);
    area = Rect::around(area.centre(), {area.width, headline + 44 + words});
    ui.text(cut_top(area, headline, 0), progress.headline,
            plain(std::floor(headline * 0.85F), Align::centre, palette::gold));
    show_track(ui, cut_top(area, 38, 6), progress, colour);
    ui.paragraph(area, progress.verdict, plain(size, Align::centre, palette::accent));
}

void show_deeds(Ui& ui, const Rect& area, const Standing& standing, int columns) {
    const std::array<std::pair<std::string, const char*>, 4> deeds{{
        {std::to_string(standing.mazes_cleared), "Mazes cleared"},
        {std::to_string(standing.ghosts_eaten), "Ghosts eaten"},
        {std::to_string(standing.fruit), "Fruit"},
        {view::clock_time(standing.longest_run), "Longest run"},
    }};
    const int rows = static_cast<int>(deeds.size()) / columns;
    const float pitch = std::min(area.height / static_cast<float>(rows), 84.F);
    const Rect grid = Rect::around(area.centre(), {area.width, pitch * static_cast<float>(rows)});
    for (int index = 0; index < std::ssize(deeds); ++index) {
        const int row = index / columns;
        const Rect line{grid.x, grid.y + pitch * static_cast<float>(row) + 2, grid.width, pitch - 4};
        const Rect tile = part_of(line, index % columns, columns, 4);
        ui.picture([tile](Canvas& canvas) { canvas.rounded_rect(tile, 9, palette::white.faded(0.05F)); });
        const float size = pitch > 70 ? 28 : 18;
        Rect words = Rect::around(tile.centre(), {tile.width, size + 18});
        ui.text(cut_top(words, size + 4, 0), deeds[index].first, plain(size, Align::centre));
        ui.text(words, deeds[index].second, dim(tile.width > 100 ? 13 : 11, Align::centre));
    }
}

void show_journey(Ui& ui, Rect area, int level, int colour) {
    ui.text(cut_bottom(area, 18, 2), "You reached " + std::string(view::land_name(level)),
            plain(small_size, Align::centre, palette::good));
    ui.picture([=](Canvas& canvas) { view::draw_journey(canvas, area, static_cast<float>(level), colour); },
               "A map of the journey");
}

}  // namespace

void show_solo_results(Ui& ui, Rect area, const Results& results, const SoloOutcome& outcome) {
    const Standing& standing = results.standings.front();
    if (results.board.by_time) {
        show_progress(ui, at_most(area, 440), progress_by_oranges(results.clear_ticks, outcome), standing.colour);
        return;
    }
    const bool is_journey = results.board.rule_set == RuleSet::adventure;
    Rect story = ui.is_narrow() ? cut_bottom(area, is_journey ? 126 : 52, 4) : cut_right(area, area.width * 0.46F, 16);
    show_progress(ui, area, progress_by_points(standing.score, outcome), standing.colour);
    if (is_journey) {
        story = Rect::around(story.centre(), {story.width, std::min(story.height, 176.F)});
        show_journey(ui, cut_top(story, story.height * 0.6F, 2), results.level, standing.colour);
    }
    show_deeds(ui, story, standing, ui.is_narrow() || is_journey ? 4 : 2);
}

}  // namespace gobblenet::screens
