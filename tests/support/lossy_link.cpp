#include "tests/support/lossy_link.hpp"

#include <utility>

namespace gobblenet {

void LossyLink::send(std::string_view bytes, Time now, const NetPath& path) {
    if (random_.chance(quality_.loss_percent)) return;
    for (int copies = random_.chance(quality_.duplicate_percent) ? 2 : 1; copies > 0; --copies) {
        const Time at = now + delay();
        under_way_.emplace(at, Arrival{at, path, std::string(bytes)});
    }
}

std::optional<LossyLink::Arrival> LossyLink::receive(Time now) {
    if (next_arrival() > now) return std::nullopt;
    return std::move(under_way_.extract(under_way_.begin()).mapped());
}

Time LossyLink::next_arrival() const {
    return under_way_.empty() ? Time::max() : under_way_.begin()->first;
}

Duration LossyLink::delay() {
    constexpr int steps = 1'000;
    const Duration both_ways = quality_.round_trip + quality_.jitter * (random_.below(2 * steps + 1) - steps) / steps;
    return random_.chance(quality_.straggler_percent) ? both_ways : both_ways / 2;
}

Identity test_identity(int number) {
    Random random = Random::seeded(number);
    Identity::Seed seed{};
    for (std::uint8_t& byte : seed) byte = static_cast<std::uint8_t>(random.next());
    return Identity(seed);
}

}  // namespace gobblenet
