#include "client/session/connection.hpp"

#include <algorithm>
#include <utility>

#include "common/lobby/typed_text.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::session {
namespace {

using Stage = SessionStatus::Stage;

// Several keep-alives long, so that a few lost packets raise no alarm.
constexpr std::chrono::seconds quiet_after{2};
// A server that was started together with its client gets this long to open its port.
constexpr std::chrono::seconds time_to_open_port{2};
constexpr std::chrono::seconds wait_after_refusal{2};

bool is_lost_link(Goodbye::Reason reason) {
    using enum Goodbye::Reason;
    return reason == timed_out || reason == too_slow || reason == no_answer;
}

bool may_soon_admit(Goodbye::Reason reason) {
    using enum Goodbye::Reason;
    return reason == full || reason == too_many_from_address || reason == unavailable;
}

// A key is worth questioning only before a password's proof goes to it: nothing else that is sent helps an impostor.
std::optional<PublicKey> key_to_insist_on(const SessionSettings& settings) {
    const bool gives_password = !settings.password.empty() || (settings.join && !settings.join->password.empty());
    return gives_password ? settings.expected_server_key : std::nullopt;
}

}  // namespace

Connection::Connection(const SessionSettings& settings, Session::Transmit transmit, Listener& listener, Time now)
    : credentials_{settings.identity, settings.slot, simulation_version, settings.password, key_to_insist_on(settings)},
      label_(settings.server_label),
      patience_(settings.patience),
      transmit_(std::move(transmit)),
      listener_(listener) {
    dial(now);
    status_.text = "Connecting to " + label_ + "…";
}

void Connection::dial(Time now) {
    dial_at_ = Time::max();
    ClientEvents& events = *this;
    endpoint_ = std::make_unique<ClientEndpoint>(credentials_, events, now);
}

void Connection::receive(std::string_view datagram, Time now, Duration waited) {
    port_is_closed_ = false;
    if (status_.stage == Stage::connecting) give_up_at_ = Time::max();
    endpoint_->receive(datagram, now, waited);
    if (is_online() && status_.text != remark_) describe(now);
}

void Connection::update(Time now) {
    if (now >= give_up_at_) give_up(now);
    if (now >= doubt_ends_at_) {
        const bool was_heard = endpoint_->stats().last_heard > doubt_ends_at_ - quiet_after;
        doubt_ends_at_ = Time::max();
        if (is_online() && !was_heard) disconnected(goodbye_for(Goodbye::Reason::timed_out), now);
    }
    if (now >= dial_at_) dial(now);
    endpoint_->flush(now);
    if (now >= describe_at_) describe(now);
}

Time Connection::next_update() const {
    return std::min({endpoint_->next_flush(), describe_at_, dial_at_, give_up_at_, doubt_ends_at_});
}

// Once a game is under way this only changes the words: anyone can forge the report, and a server may be restarting.
void Connection::port_closed(Time now) {
    port_is_closed_ = true;
    if (status_.stage == Stage::connecting) give_up_at_ = std::min(give_up_at_, now + time_to_open_port);
}

// The server may have dropped the connection long ago, or may have slept too, so it gets a moment to be heard.
void Connection::resumed(Time now) {
    if (is_online()) doubt_ends_at_ = now + quiet_after;
}

void Connection::end(const Goodbye& goodbye, Time now) {
    if (status_.stage == Stage::ended) return;
    endpoint_->close({goodbye.reason, {}}, now);
    finish(goodbye.reason, goodbye.text);
}

void Connection::set_remark(std::string remark, Time now) {
    remark_ = std::move(remark);
    if (is_online()) describe(now);
}

void Connection::connected(Time now) {
    // A reconnection goes back to its room, with its passwords, so it must reach the same server.
    credentials_.expected_server_key = server_key_ = endpoint_->server_key();
    status_.stage = Stage::online;
    give_up_at_ = Time::max();
    describe(now);
    listener_.on_connected(now);
}

void Connection::disconnected(const Goodbye& goodbye, Time now) {
    if (endpoint_->server_key()) server_key_ = endpoint_->server_key();
    const Goodbye::Reason reason = goodbye.reason;
    if (is_online() && is_lost_link(reason)) {
        status_.stage = Stage::reconnecting;
        ++status_.drops;
        give_up_at_ = now + patience_;
        dial_at_ = now;
        describe(now);
    } else if (status_.stage == Stage::reconnecting && (is_lost_link(reason) || may_soon_admit(reason))) {
        dial_at_ = is_lost_link(reason) ? now : now + wait_after_refusal;
    } else if (status_.stage == Stage::reconnecting && reason == Goodbye::Reason::key_changed &&
               credentials_.password.empty()) {
        finish(
            Goodbye::Reason::shutting_down,
            "The server at " + label_ + " has stopped, and another has taken its place. Connect again to play there.");
    } else if (is_lost_link(reason)) {
        finish(reason, "No answer from " + label_ +
                           ". Check the address, that the server is running, and that its UDP port is open.");
    } else {
        const bool is_fit_to_show = !goodbye.text.empty() && is_plain_text(goodbye.text, max_goodbye_size);
        finish(reason, is_fit_to_show ? goodbye.text : goodbye_for(reason).text);
    }
}

void Connection::give_up(Time now) {
    endpoint_->close({}, now);
    if (status_.stage == Stage::connecting) {
        finish(Goodbye::Reason::no_answer,
               "No server is running at " + label_ + ". Check the address and the port, or start the server.");
    } else {
        finish(Goodbye::Reason::timed_out,
               "The connection to " + label_ + " was lost and did not come back. " +
                   (port_is_closed_ ? "The server has stopped." : "Check your network and try again."));
    }
}

void Connection::finish(Goodbye::Reason reason, std::string text) {
    status_.stage = Stage::ended;
    status_.reason = reason;
    status_.text = std::move(text);
    describe_at_ = dial_at_ = give_up_at_ = doubt_ends_at_ = Time::max();
}

void Connection::describe(Time now) {
    describe_at_ = now + std::chrono::seconds(1);
    const Time last_heard = endpoint_->stats().last_heard;
    const std::string stopped = "The server at " + label_ + " seems to have stopped. ";
    if (status_.stage == Stage::reconnecting) {
        status_.text = (port_is_closed_ ? stopped : "Lost the connection to " + label_ + ". ") + "Reconnecting for " +
                       seconds_until(give_up_at_, now) + " more.";
    } else if (now - last_heard >= quiet_after) {
        status_.text = (port_is_closed_ ? stopped : "") + "No word from the server for " +
                       std::to_string((now - last_heard) / std::chrono::seconds(1)) + " s. Waiting for it.";
    } else {
        status_.text = remark_;
        describe_at_ = last_heard + quiet_after;
    }
}

}  // namespace gobblenet::session
