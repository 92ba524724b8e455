#include "common/game/story/awards.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <tuple>
#include <vector>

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
    bool is_routine = false;  // Anyone who takes part does it, so anything else is better to hear.
};

using Figures = PlayerStatistics;
constexpr int a_while = 3 * ticks_per_second;

// The more exciting come first.
constexpr std::array<Feat, 16> feats{{
    {&Figures::rivals_eaten, 1, false, "Big appetite", "most rivals eaten", "Rival eater", "Rivals eaten"},
    {&Figures::catches, 1, false, "Top hunter", "most catches", "Hunter", "Catches"},
    {&Figures::longest_run, a_while, true, "Escape artist", "longest run", "Slippery", "Unbroken run"},
    {&Figures::ghosts_eaten, 1, false, "Ghost gobbler", "most ghosts eaten", "Ghost nibbler", "Ghosts eaten"},
    {&Figures::mazes_cleared, 1, false, "Clean plate", "most mazes finished", "Tidy eater", "Mazes finished"},
    {&Figures::biggest_feast, 2, false, "Feast", "most ghosts in a row", "Second helping", "Ghosts in a row"},
    {&Figures::fruit, 1, false, "Fruit fan", "most fruit", "Fruit picker", "Fruit eaten"},
    {&Figures::energizers, 1, false, "Live wire", "most energizers", "Bright spark", "Energizers eaten"},
    {&Figures::shields_broken, 1, false, "Bubble popper", "most shields broken", "Popper", "Shields broken"},
    {&Figures::time_running, a_while, true, "Marathon", "most time running", "On the move", "Time running"},
    {&Figures::runs, 2, false, "Comeback star", "most runs", "Back for more", "Runs", true},
    {&Figures::turns, 10, false, "Whirlwind", "most turns", "Twisty", "Turns taken", true},
    {&Figures::tiles_travelled, 20, false, "Explorer", "most tiles travelled", "Rambler", "Tiles travelled", true},
    {&Figures::times_caught, 1, false, "Most wanted", "most often caught", "In demand", "Times caught", true},
    {&Figures::times_eaten, 1, false, "Delicious", "most often eaten", "Tasty", "Times eaten", true},
    {&Figures::time_hunting, a_while, true, "Never gave up", "most time hunting", "On the prowl", "Time hunting", true},
}};

enum class Rank : std::uint8_t { also, joint, best };

struct Claim {
    const Feat* feat = nullptr;
    int value = 0;
    Rank rank = Rank::also;
    int percent_of_best = 0;
    Seat seat = no_seat;

    std::string_view title() const { return rank == Rank::also ? feat->title : feat->best_title; }
};

// As it is shown, so that two equal figures are never called a win.
int shown_value(const Feat& feat, const PlayerStatistics& figures) {
    const int value = figures.*feat.figure;
    if (value < feat.least) return 0;
    return feat.is_time ? value / ticks_per_second : value;
}

Claim claim_to(const Feat& feat, const Statistics& statistics, SeatSet players, Seat seat) {
    Claim claim{.feat = &feat, .value = shown_value(feat, statistics.of(seat)), .seat = seat};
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
    const Feat& feat = *claim.feat;
    const std::string figure = ": " + std::to_string(claim.value) + (feat.is_time ? " s" : "");
    if (claim.rank == Rank::also) return {std::string(feat.title), std::string(feat.words) + figure};
    std::string words = (claim.rank == Rank::joint ? "joint " : "") + std::string(feat.best_words);
    words.front() = static_cast<char>(words.front() - 'a' + 'A');
    return {std::string(feat.best_title), words + figure};
}

}  // namespace

std::array<Award, max_seats> give_awards(const Statistics& statistics, SeatSet players) {
    std::array<Award, max_seats> awards;
    for (const Seat seat : players) awards[seat] = {"Good sport", "Joined in"};
    std::vector<Claim> claims;
    for (const Feat& feat : feats) {
        for (const Seat seat : players) {
            if (const Claim claim = claim_to(feat, statistics, players, seat); claim.value > 0) claims.push_back(claim);
        }
    }

    // The strongest claim is met first, but no title is given again while anyone can have a less used one.
    std::map<std::string_view, int> times_given;
    const auto merit = [&](const Claim& claim) {
        return std::tuple(-times_given[claim.title()], !claim.feat->is_routine, claim.rank, claim.percent_of_best);
    };
    while (!claims.empty()) {
        const Claim best = *std::ranges::max_element(claims, {}, merit);
        awards[best.seat] = award_for(best);
        ++times_given[best.title()];
        std::erase_if(claims, [&](const Claim& claim) { return claim.seat == best.seat; });
    }
    return awards;
}

}  // namespace gobblenet::inline game
