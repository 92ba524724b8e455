#include "client/screens/solo/medals.hpp"

#include <algorithm>

#include "client/screens/components/words.hpp"
#include "client/view/scene.hpp"
#include "common/maze/generator/daily.hpp"

namespace gobblenet::screens {

std::string describe_medal(const Medals& medals, int score) {
    const auto won = std::ranges::upper_bound(medals, score) - medals.begin();
    std::string text = won == 0 ? "" : capitalised(medal_names[won - 1]) + "!";
    if (won == std::ssize(medals)) return text;
    return text + (won == 0 ? "" : " ") + view::with_commas(medals[won] - score) + " more for " + medal_names[won] +
           ".";
}

MedalTrial::MedalTrial(const std::string& daily_name) : maze_(daily_maze(daily_name)) {
    const Lineup lineup{.players = SeatSet{1}, .seed = daily_seed(daily_name).value()};
    for (const Skill skill : {Skill::easy, Skill::normal, Skill::hard}) {
        runs_.push_back({Bot(skill, lineup.seed), new_game(maze_, rules_, lineup)});
    }
}

std::optional<Medals> MedalTrial::advance(int ticks) {
    Medals medals{};
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        auto& [bot, state] = runs_[index];
        for (; ticks > 0 && state.phase != Phase::over; --ticks) {
            Inputs inputs;
            inputs.joysticks[0] = bot.steer(state, maze_, rules_, 0);
            step(state, maze_, rules_, inputs);
        }
        if (state.phase != Phase::over) return std::nullopt;
        medals[index] = state.actors[0].score;
    }
    std::ranges::sort(medals);  // A better bot can have a worse day.
    return medals;
}

}  // namespace gobblenet::screens
