// The way to one server, made again whenever it is lost, and its state in words.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/session/session.hpp"
#include "common/net/client_endpoint.hpp"

namespace gobblenet::session {

class Connection : private ClientEvents {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        virtual void on_connected(Time now) = 0;  // Each time.
        virtual void on_message(std::string_view bytes, Time now) = 0;
        virtual void on_payload(std::string_view bytes, Time now) = 0;
    };

    Connection(const SessionSettings& settings, Session::Transmit transmit, Listener& listener, Time now);

    void receive(std::string_view datagram, Time now, Duration waited);
    void update(Time now);
    Time next_update() const;
    void port_closed(Time now);
    void resumed(Time now);
    void end(const Goodbye& goodbye, Time now);

    // Shown as the status while online, unless there is worse to tell.
    void set_remark(std::string remark, Time now);

    bool is_online() const { return status_.stage == SessionStatus::Stage::online; }
    const SessionStatus& status() const { return status_; }
    const std::optional<PublicKey>& server_key() const { return server_key_; }
    ClientEndpoint& endpoint() { return *endpoint_; }
    const ClientEndpoint& endpoint() const { return *endpoint_; }

private:
    void transmit(std::string_view datagram) override { transmit_(datagram); }
    void connected(Time now) override;
    void message(std::string_view bytes, Time now) override { listener_.on_message(bytes, now); }
    void payload(std::string_view bytes, Time now) override { listener_.on_payload(bytes, now); }
    void disconnected(const Goodbye& goodbye, Time now) override;

    void dial(Time now);
    void give_up(Time now);
    void finish(Goodbye::Reason reason, std::string text);
    void describe(Time now);

    ClientCredentials credentials_;
    std::string label_;
    Duration patience_;
    Session::Transmit transmit_;
    Listener& listener_;

    std::unique_ptr<ClientEndpoint> endpoint_;
    std::optional<PublicKey> server_key_;
    SessionStatus status_;
    std::string remark_;
    Time describe_at_ = Time::max();
    Time dial_at_ = Time::max();
    Time give_up_at_ = Time::max();
    Time doubt_ends_at_ = Time::max();
    bool port_is_closed_ = false;
};

}  // namespace gobblenet::session
