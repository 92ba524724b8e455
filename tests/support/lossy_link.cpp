#include "tests/support/lossy_link.hpp"

#include <utility>

namespace gobblenet {

void LossyLink::send(std::string_view bytes, Time now, const NetPath& path) {
    const std::size_t header_size = quality_.stream ? 54 : 28;
    const auto passed = pass_bottleneck(bytes.size() + header_size, now);
    if (!passed) return;
    const bool is_lost = random_.chance(quality_.loss_percent);
    if (quality_.stream) {
        const Duration repair = is_lost ? quality_.round_trip + std::chrono::milliseconds(200) : Duration{};
        last_in_stream_ = std::max(last_in_stream_, *passed + delay() + repair);
        under_way_.emplace(last_in_stream_, Arrival{last_in_stream_, path, std::string(bytes)});
    } else if (!is_lost) {
        for (int copies = random_.chance(quality_.duplicate_percent) ? 2 : 1; copies > 0; --copies) {
            const Time at = *passed + delay();
            under_way_.emplace(at, Arrival{at, path, std::string(bytes)});
        }
    }
}

std::optional<Time> LossyLink::pass_bottleneck(std::size_t size, Time now) {
    for (; !queue_.empty() && queue_.front().leaves_at <= now; queue_.pop_front()) queued_bytes_ -= queue_.front().size;
    const bool is_too_large = quality_.mtu != 0 && size > quality_.mtu;
    const bool overflows = quality_.queue_bytes != 0 && queued_bytes_ + size > quality_.queue_bytes;
    if ((is_too_large || overflows) && !quality_.stream) return std::nullopt;
    free_at_ = std::max(free_at_, now);
    if (quality_.bits_per_second != 0) {
        free_at_ += Duration(std::chrono::seconds(8)) * static_cast<int>(size) / quality_.bits_per_second;
    }
    queue_.push_back({free_at_, size});
    queued_bytes_ += size;
    return free_at_;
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
