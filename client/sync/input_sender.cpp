#include "client/sync/input_sender.hpp"

#include <algorithm>

#include "proto/snapshot.pb.h"

namespace gobblenet::sync {
namespace {

using namespace std::chrono_literals;

// Before each copy of a change. The first three can be in time for its tick; the last outlasts a burst of loss.
constexpr std::array<Duration, 4> copy_intervals{0ms, 5ms, 5ms, 115ms};
constexpr Duration acknowledgement_interval = 33ms;
constexpr Duration hurried_interval = 100ms;
constexpr Duration hurry_length = 500ms;
// No whole number of ticks, so that the clock's reports come from every part of a tick.
constexpr Duration quiet_interval = 193ms;

}  // namespace

void InputSender::record(int player, Direction direction, Tick tick) {
    changes_.push_back({player, tick, direction});
    copies_sent_ = 0;
}

std::optional<Direction> InputSender::joystick_on(int player, Tick tick) const {
    std::optional<Direction> direction = settled_[player];
    for (const Change& change : changes_) {
        if (change.player == player && change.tick <= tick) direction = change.direction;
    }
    return direction;
}

void InputSender::write_packet(pb::Input& input, Tick tick, Time now) {
    sequence_ = static_cast<std::uint32_t>((sequence_ + 1) % sent_.size());
    sent_[sequence_] = {tick, now};
    input.set_sequence(sequence_);
    input.set_tick(tick);
    for (std::size_t index = acknowledged_ - first_number_;
         index < changes_.size() && input.changes_size() < max_changes_in_input; ++index) {
        const Change& change = changes_[index];
        input.set_first_change(acknowledged_);
        pb::Input::Change& message = *input.add_changes();
        if (change.tick < tick) message.set_age(tick - change.tick);
        message.set_direction(static_cast<pb::Direction>(change.direction));
        if (change.player != 0) message.set_player(change.player);
    }
    ++copies_sent_;
    owes_acknowledgement_ = false;
}

Time InputSender::next_packet() const {
    if (!sent_[sequence_]) return {};
    const Time last = sent_[sequence_]->time;
    Duration interval = last < hurries_until_ ? hurried_interval : quiet_interval;
    if (owes_acknowledgement_) interval = acknowledgement_interval;
    if (acknowledged_ < first_number_ + changes_.size() && copies_sent_ < copy_intervals.size()) {
        interval = std::min(interval, copy_intervals[copies_sent_]);
    }
    return last + interval;
}

void InputSender::hurry(Time now) {
    hurries_until_ = now + hurry_length;
}

void InputSender::acknowledge(std::uint32_t changes_received) {
    if (changes_received <= first_number_ + changes_.size()) acknowledged_ = std::max(acknowledged_, changes_received);
}

void InputSender::forget_before(Tick confirmed) {
    for (; first_number_ < acknowledged_ && changes_.front().tick <= confirmed; ++first_number_) {
        settled_[changes_.front().player] = changes_.front().direction;
        changes_.pop_front();
    }
}

std::optional<InputSender::Sent> InputSender::sent(std::uint32_t sequence) const {
    return sequence < sent_.size() ? sent_[sequence] : std::nullopt;
}

}  // namespace gobblenet::sync
