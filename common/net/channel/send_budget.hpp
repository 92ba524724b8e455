// How much one end of a connection may send, so that no queue on the way grows long. It learns from the other end's
// reports, and holds back in three ways:
//
//   pacing    packets leave no faster than the link's estimated rate;
//   draining  what the last report left unaccounted for must have had time to cross the link;
//   a window  only so much may be unaccounted for at all, which bounds what a stall can pile up.
//
// Delay lowers the rate, and so does heavy loss. Light loss does not, since Wi-Fi loses packets at any rate.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "common/net/channel/link_meter.hpp"
#include "common/net/time.hpp"

namespace gobblenet::inline net {

class SendBudget {
public:
    SendBudget();

    // A packet may overdraw the budget, which then stays shut for longer.
    void spend(std::size_t datagram_size, Time now);
    void read_receipt(const DeliveryReceipt& receipt);

    bool window_is_full() const { return in_flight_ >= window_; }

    // When all that was sent should have left the link's queue, or Time::max() if that takes a report.
    Time idle_at() const { return window_is_full() ? Time::max() : std::max(paced_until_, drained_at_); }

private:
    void estimate_rate(const DeliveryReceipt& receipt);
    void set_rate(float bytes_per_second);
    Duration time_for(std::int64_t bytes) const { return time_per_byte_ * bytes; }

    Time paced_until_;
    Time drained_at_;
    Duration time_per_byte_{};
    std::int64_t in_flight_ = 0;
    std::int64_t window_;

    float rate_ = 0;                                // Bytes a second.
    Duration lowest_round_trip_ = Duration::max();  // Until the first report.
    Duration base_round_trip_{};                    // With no queue.

    // The fastest delivery of the last two round trips.
    float peak_rate_ = 0;
    Time peak_at_;

    // Since the rate was last estimated.
    Time sample_began_;
    std::int64_t sample_bytes_ = 0;
    bool was_queueing_ = false;
    float last_loss_ = 0;
};

}  // namespace gobblenet::inline net
