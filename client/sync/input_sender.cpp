#include "client/sync/input_sender.hpp"

#include <algorithm>

#include "proto/snapshot.pb.h"

namespace gobblenet::sync {

void InputSender::record(int player, Direction direction, Tick tick) {
    changes_.push_back({player, tick, direction});
    packets_owed_ = 3;
}

std::optional<Direction> InputSender::joystick_on(int player, Tick tick) const {
    std::optional<Direction> direction = settled_[player];
    for (const Change& change : changes_) {
        if (change.player == player && change.tick <= tick) direction = change.direction;
    }
    return direction;
}

std::string InputSender::write_packet(int match, std::uint32_t acknowledged, Tick tick, Time now) {
    sequence_ = static_cast<std::uint32_t>((sequence_ + 1) % sent_.size());
    sent_[sequence_] = {tick, now};
    pb::Input input;
    input.set_match(match);
    input.set_acknowledged(acknowledged);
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
    if (packets_owed_ > 0) --packets_owed_;
    return input.SerializeAsString();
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
