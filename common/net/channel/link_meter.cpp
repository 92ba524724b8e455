#include "common/net/channel/link_meter.hpp"

#include <algorithm>
#include <utility>

namespace gobblenet::inline net {

namespace {

using namespace std::chrono_literals;

constexpr Duration report_interval = 250ms;
constexpr Duration notable_silence = 1s;

std::uint32_t wrapped_microseconds(Time time) {
    return static_cast<std::uint32_t>(time.time_since_epoch() / 1us);
}

}  // namespace

LinkMeter::LinkMeter(Time now) : mark_{now} {
    stats_.last_heard = now;
}

void LinkMeter::count_sent(std::uint64_t counter, std::size_t size, Time now) {
    close_second(now);
    last_sent_ = counter;
    ++stats_.out.packets;
    stats_.out.bytes += static_cast<std::int64_t>(size);
    sent_[counter % packets_remembered] = {wrapped_microseconds(now), static_cast<std::uint32_t>(stats_.out.bytes)};
}

void LinkMeter::count_received(const Cipher::Opened& opened, std::size_t size, Time now, Time arrived) {
    close_second(now);
    stats_.last_heard = std::max(stats_.last_heard, arrived);  // What waited out a sleep is no sign of life.
    ++stats_.in.packets;
    stats_.in.bytes += static_cast<std::int64_t>(size);
    if (opened.newest) {
        owes_report_ = owes_report_ || (newest_ != 0 && arrived - newest_arrived_ >= notable_silence);
        newest_ = opened.counter;
        newest_arrived_ = arrived;
    }
}

void LinkMeter::write_report(pb::SealedPacket& packet, Time now, bool even_if_early) {
    if (newest_ == reported_ || (now < next_report_ && !even_if_early && !owes_report_)) return;
    owes_report_ = false;
    next_report_ = now + report_interval;
    reported_ = newest_;
    packet.set_echo_counter(newest_);
    packet.set_echo_delay_us(static_cast<std::uint32_t>(std::max(now - newest_arrived_, Duration{}) / 1us));
    packet.set_loss_per_mille(static_cast<std::uint32_t>(stats_.in.loss * 1'000));
}

std::optional<DeliveryReceipt> LinkMeter::read_report(const pb::SealedPacket& packet, Time arrived) {
    const std::uint64_t echoed = packet.echo_counter();
    if (echoed <= newest_echoed_ || echoed > last_sent_ || last_sent_ - echoed >= packets_remembered) {
        return std::nullopt;
    }
    newest_echoed_ = echoed;
    stats_.out.loss = std::min(static_cast<float>(packet.loss_per_mille()) / 1'000, 1.0F);

    const SentPacket& sent = sent_[echoed % packets_remembered];
    const Time confirmed_at = arrived - std::chrono::microseconds(packet.echo_delay_us());
    const std::chrono::microseconds elapsed(static_cast<std::int32_t>(wrapped_microseconds(confirmed_at) - sent.at_us));
    const Duration sample = std::max(elapsed, 1us);
    smooth_round_trip(sample);
    return DeliveryReceipt{sample, confirmed_at, static_cast<std::int64_t>(last_sent_ - echoed),
                           static_cast<std::uint32_t>(stats_.out.bytes) - sent.bytes_so_far, stats_.out.loss};
}

void LinkMeter::smooth_round_trip(Duration sample) {
    // Two samples that lie far under the mean show that a stall is over, and it is forgotten.
    if (std::max(sample, std::exchange(last_sample_, sample)) * 5 / 4 + 50ms < stats_.round_trip) {
        samples_ = 0;
        stats_.jitter = {};
    }
    // A plain mean at first, so that one unlucky sample does not linger.
    samples_ = std::min(samples_ + 1, 8);
    const Duration error = sample - stats_.round_trip;
    if (samples_ > 1) stats_.jitter += (std::chrono::abs(error) - stats_.jitter) / samples_;
    stats_.round_trip += error / samples_;
}

Duration LinkMeter::retransmit_timeout() const {
    // The margin covers what ping leaves out: a wait for the server's tick.
    return samples_ == 0 ? 250ms : stats_.round_trip + 4 * stats_.jitter + 40ms;
}

void LinkMeter::close_second(Time now) {
    if (now - mark_.at < 1s) return;
    const float seconds = std::chrono::duration<float>(now - mark_.at).count();
    stats_.in.bytes_per_second = static_cast<float>(stats_.in.bytes - mark_.bytes_in) / seconds;
    stats_.out.bytes_per_second = static_cast<float>(stats_.out.bytes - mark_.bytes_out) / seconds;

    constexpr float memory = 0.8F;
    recently_expected_ = recently_expected_ * memory + static_cast<float>(newest_ - mark_.newest);
    recently_received_ = recently_received_ * memory + static_cast<float>(stats_.in.packets - mark_.packets_in);
    if (recently_expected_ > 0) stats_.in.loss = std::max(1 - recently_received_ / recently_expected_, 0.0F);
    mark_ = {now, stats_.in.bytes, stats_.out.bytes, stats_.in.packets, newest_};
}

}  // namespace gobblenet::inline net
