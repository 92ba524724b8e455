#include "common/net/channel/send_budget.hpp"

#include <limits>
#include <utility>

namespace gobblenet::inline net {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<float>;

constexpr std::int64_t header_size = 48;  // IPv6 and UDP, which is also near enough for a WebSocket on TCP.

// The lowest is just under 64 kbit/s, and over what a full room needs: a wrong estimate never thins ordinary play.
constexpr float lowest_rate = 7'000;
constexpr float first_rate = 128'000;
constexpr float highest_rate = 4'000'000;

constexpr float cut_when_queueing = 0.7F;
constexpr float growth_each_round_trip = 0.1F;
constexpr float share_that_is_busy = 0.75F;

constexpr float heavy_loss = 0.15F;    // A short queue overflows without ever growing long.
constexpr Duration long_queue = 80ms;  // More than jitter explains.
constexpr Duration shortest_sample = 100ms;
constexpr Duration window_past_round_trip = 900ms;  // Outlasts a few lost reports.

// The base follows a route that has grown longer, but too slowly, and not far enough, to accept a queue of our own.
constexpr Duration base_rise_each_sample = 4ms;
constexpr Duration most_base_rise = 1s;

std::int64_t bytes_in(Duration time, float rate) {
    return static_cast<std::int64_t>(Seconds(time).count() * rate);
}

}  // namespace

// An end that never reports is sent to at the lowest rate, with no window.
SendBudget::SendBudget() : window_(std::numeric_limits<std::int64_t>::max()) {
    set_rate(lowest_rate);
}

void SendBudget::spend(std::size_t datagram_size, Time now) {
    const std::int64_t bytes = static_cast<std::int64_t>(datagram_size) + header_size;
    in_flight_ += bytes;
    paced_until_ = std::max(paced_until_, now) + time_for(bytes);
    drained_at_ = std::max(drained_at_, now) + time_for(bytes);
}

void SendBudget::read_receipt(const DeliveryReceipt& receipt) {
    const std::int64_t left = std::min(receipt.later_bytes + receipt.later_packets * header_size, in_flight_);
    sample_bytes_ += std::exchange(in_flight_, left) - left;
    if (lowest_round_trip_ == Duration::max()) {
        base_round_trip_ = receipt.round_trip;
        sample_began_ = receipt.confirmed_at;
        sample_bytes_ = 0;
        window_ = bytes_in(base_round_trip_ + window_past_round_trip, lowest_rate);
        paced_until_ = {};
        set_rate(first_rate);
    }
    lowest_round_trip_ = std::min(lowest_round_trip_, receipt.round_trip);
    base_round_trip_ = std::min(base_round_trip_, receipt.round_trip);
    if (receipt.confirmed_at - sample_began_ >= shortest_sample) estimate_rate(receipt);
    drained_at_ = receipt.confirmed_at - base_round_trip_ + time_for(in_flight_);
}

void SendBudget::estimate_rate(const DeliveryReceipt& receipt) {
    const Seconds length = receipt.confirmed_at - std::exchange(sample_began_, receipt.confirmed_at);
    const float passed = std::min(static_cast<float>(std::exchange(sample_bytes_, 0)) / length.count(), rate_);
    const Duration queue = receipt.round_trip - base_round_trip_;
    const bool is_busy = passed >= rate_ * share_that_is_busy;
    // With a queue all through the sample, what was delivered is all that the link can carry. One late packet on a
    // link that is lightly used shows nothing.
    const bool queued_throughout = std::exchange(was_queueing_, queue > long_queue) || is_busy;
    // Reported loss takes seconds to fade, so only a rise is news.
    const bool overflows = receipt.loss > std::max(heavy_loss, std::exchange(last_loss_, receipt.loss));
    if ((queue > long_queue && queued_throughout) || overflows) {
        set_rate(passed * (1 - receipt.loss) * cut_when_queueing);
    } else if (queue < long_queue / 2 && is_busy) {
        set_rate(rate_ * (1 + growth_each_round_trip * (length / (length + base_round_trip_))));
    }
    base_round_trip_ =
        std::min({base_round_trip_ + base_rise_each_sample, receipt.round_trip, lowest_round_trip_ + most_base_rise});
    // A full window leaves a gap in what passes a round trip later. If that shrank the window, the gaps would never
    // end.
    if (passed >= peak_rate_ || receipt.confirmed_at - peak_at_ > 2 * base_round_trip_) {
        peak_rate_ = passed;
        peak_at_ = receipt.confirmed_at;
    }
    window_ = bytes_in(base_round_trip_ + window_past_round_trip, std::clamp(peak_rate_, lowest_rate, rate_));
}

void SendBudget::set_rate(float bytes_per_second) {
    rate_ = std::clamp(bytes_per_second, lowest_rate, highest_rate);
    time_per_byte_ = std::chrono::duration_cast<Duration>(Seconds(1 / rate_));
}

}  // namespace gobblenet::inline net
