#include "client/screens/solo/medals.hpp"

#include <algorithm>

#include "client/screens/components/decorations.hpp"
#include "client/screens/components/words.hpp"
#include "client/view/figures.hpp"
#include "common/maze/generator/daily.hpp"

namespace gobblenet::screens {

view::Colour colour_of_medal(std::size_t medal) {
    return medal_colours[medal_colours.size() - 1 - medal];
}

std::size_t medals_won(const Medals& medals, int score) {
    return static_cast<std::size_t>(std::ranges::upper_bound(medals, score) - medals.begin());
}

std::string describe_medal(const Medals& medals, int score) {
    const std::size_t won = medals_won(medals, score);
    std::string text = won == 0 ? "" : capitalised(medal_names[won - 1]) + "!";
    if (won == medals.size()) return text;
    return text + (won == 0 ? "" : " ") + view::with_commas(medals[won] - score) + " more for " + medal_names[won] +
           ".";
}

MedalTrial::MedalTrial(const std::string& daily_name) : maze_(daily_maze(daily_name)) {
    const Lineup lineup{.players = SeatSet{1}, .seed = daily_seed(daily_name).value()};
    for (const Skill skill : {Skill::easy, Skill::normal, Skill::hard}) {
        // One game says little: an easy bot's luck can beat a hard bot's.
        for (std::uint64_t game = 0; game < 3; ++game)
            runs_.push_back({Bot(skill, lineup.seed + game), new_game(maze_, rules_, lineup)});
    }
}

std::optional<Medals> MedalTrial::advance(int ticks) {
    std::vector<int> scores;
    for (auto& [bot, state] : runs_) {
        for (; ticks > 0 && state.phase != Phase::over; --ticks) {
            Inputs inputs;
            inputs.joysticks[0] = bot.steer(state, maze_, rules_, 0);
            step(state, maze_, rules_, inputs);
        }
        if (state.phase != Phase::over) return std::nullopt;
        scores.push_back(state.actors[0].score);
    }
    std::ranges::sort(scores);
    return Medals{scores.front(), scores[scores.size() / 2], scores.back()};
}

}  // namespace gobblenet::screens
