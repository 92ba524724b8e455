#include "common/game/story/awards.hpp"

#include <algorithm>
#include <string_view>
#include <tuple>

namespace gobblenet::inline game {
namespace {

// Something that a player can have done more of than the others.
struct Feat {
    int PlayerStatistics::* figure;
    int least;  // Less is not worth a word.
    bool is_time;
    std::string_view best_title;
    std::string_view best_words;
    std::string_view title;
    std::string_view words;
};

using Figures = PlayerStatistics;
constexpr int a_while = 3 * ticks_per_second;

// The more exciting come first.
constexpr std::array<Feat, 11> feats{{
    {&Figures::rivals_eaten, 1, false, "Big appetite", "most rivals eaten", "Rival eater", "Rivals eaten"},
    {&Figures::catches, 1, false, "Top hunter", "most catches", "Hunter", "Catches"},
    {&Figures::longest_run, a_while, true, "Escape artist", "longest run", "Slippery", "Their best run"},
    {&Figures::ghosts_eaten, 1, false, "Ghost gobbler", "most ghosts eaten", "Ghost nibbler", "Ghosts eaten"},
    {&Figures::mazes_cleared, 1, false, "Clean plate", "most mazes finished", "Tidy eater", "Mazes finished"},
    {&Figures::biggest_feast, 2, false, "Feast", "most ghosts in a row", "Second helping", "Ghosts in a row"},
    {&Figures::fruit, 1, false, "Fruit fan", "most fruit", "Fruit picker", "Fruit eaten"},
    {&Figures::energizers, 1, false, "Live wire", "most energizers", "Bright spark", "Energizers eaten"},
    {&Figures::shields_broken, 1, false, "Bubble popper", "most shields broken", "Popper", "Shields broken"},
    {&Figures::time_running, a_while, true, "Marathon", "most time running", "On the move", "Time running"},
    {&Figures::time_hunting, a_while, true, "Never gave up", "most time hunting", "On the prowl", "Time hunting"},
}};

enum class Rank : std::uint8_t { also, joint, best };

struct Claim {
    const Feat* feat = nullptr;
    int value = 0;
    Rank rank = Rank::also;
    int percent_of_best = 0;
};

// As it is shown, so that two equal figures are never called a win.
int shown_value(const Feat& feat, const PlayerStatistics& figures) {
    const int value = figures.*feat.figure;
    if (value < feat.least) return 0;
    return feat.is_time ? value / ticks_per_second : value;
}

Claim claim_to(const Feat& feat, const Statistics& statistics, SeatSet players, Seat seat) {
    Claim claim{&feat, shown_value(feat, statistics.of(seat))};
    if (claim.value == 0) return claim;
    players.erase(seat);
    int rivals_best = 0;
    for (const Seat rival : players) rivals_best = std::max(rivals_best, shown_value(feat, statistics.of(rival)));
    // Alone, there is nobody to have beaten.
    if (!players.empty() && claim.value >= rivals_best)
        claim.rank = claim.value > rivals_best ? Rank::best : Rank::joint;
    claim.percent_of_best = 100 * claim.value / std::max(claim.value, rivals_best);
    return claim;
}

Award award_for(const Claim& claim) {
    if (claim.feat == nullptr) return {"Good sport", "Joined in"};
    const Feat& feat = *claim.feat;
    const std::string figure = ": " + std::to_string(claim.value) + (feat.is_time ? " s" : "");
    if (claim.rank == Rank::also) return {std::string(feat.title), std::string(feat.words) + figure};
    std::string words = (claim.rank == Rank::joint ? "joint " : "") + std::string(feat.best_words);
    words.front() = static_cast<char>(words.front() - 'a' + 'A');
    return {std::string(feat.best_title), words + figure};
}

}  // namespace

std::array<Award, max_seats> give_awards(const Statistics& statistics, SeatSet players) {
    // Time spent hunting is mostly time not spent winning, so anything else is better to hear.
    const auto merit = [](const Claim& claim) {
        return std::tuple(claim.feat != &feats.back(), claim.rank, claim.percent_of_best);
    };
    std::array<Award, max_seats> awards;
    for (const Seat seat : players) {
        Claim best;
        for (const Feat& feat : feats) {
            const Claim claim = claim_to(feat, statistics, players, seat);
            if (claim.value > 0 && (best.feat == nullptr || merit(claim) > merit(best))) best = claim;
        }
        awards[seat] = award_for(best);
    }
    return awards;
}

}  // namespace gobblenet::inline game
