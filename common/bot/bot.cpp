#include "common/bot/bot.hpp"

#include <variant>

#include "common/bot/ghost/ghost_mind.hpp"
#include "common/bot/runner/runner_mind.hpp"
#include "common/bot/wander.hpp"

namespace gobblenet::inline bot {
namespace {

class Wanderer {
public:
    Direction steer(Tick now, Random& random) {
        if (whim_.way == Direction::none || is_due(now, turned_at_, whim_.lasts)) {
            whim_ = whim_.next(random);
            turned_at_ = now;
        }
        return whim_.way;
    }

private:
    Whim whim_;
    Tick turned_at_ = 0;
};

const Talent& talent_of(Skill skill) {
    if (skill == Skill::hard) return hard_talent;
    return skill == Skill::normal ? normal_talent : easy_talent;
}

}  // namespace

struct Bot::Mind {
    Skill skill;
    Random random;
    std::variant<Wanderer, RunnerMind, GhostMind> player;

    // A change of role starts afresh, so a new ghost remembers nothing that it saw as a runner.
    template <typename Player>
    Direction play_as(const Situation& situation) {
        if (!std::holds_alternative<Player>(player)) player.emplace<Player>(situation, talent_of(skill));
        return std::get<Player>(player).steer(situation, random);
    }
};

Bot::Bot(Skill skill, std::uint64_t seed) : mind_(std::make_unique<Mind>(Mind{skill, Random::seeded(seed), {}})) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Direction Bot::steer(const State& state, const Maze& maze, const Rules& rules, Seat seat) {
    if (mind_->skill == Skill::wander) return std::get<Wanderer>(mind_->player).steer(state.tick, mind_->random);

    const Situation situation{state, maze, rules, seat};
    const Actor& self = situation.self();
    const bool in_play = state.phase == Phase::playing || state.phase == Phase::ready;
    if (!in_play || self.role == Role::none || self.unknown) return Direction::none;
    return self.role == Role::runner ? mind_->play_as<RunnerMind>(situation) : mind_->play_as<GhostMind>(situation);
}

}  // namespace gobblenet::inline bot
