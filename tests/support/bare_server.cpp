#include "tests/support/bare_server.hpp"

#include <utility>

#include "tests/support/lossy_link.hpp"

namespace gobblenet {

BareServer::BareServer(const session::SessionSettings& settings)
    : endpoint_(test_identity(-1), {.simulation_version = simulation_version}, *this, *this),
      session_(settings, [this](std::string_view bytes) { to_server_.emplace_back(bytes); }, now_) {
    for (int round_trip = 0; round_trip < 3; ++round_trip) pass(std::chrono::milliseconds(20));
}

void BareServer::send_message(std::string_view bytes) {
    endpoint_.send_message(client_, bytes);
}

void BareServer::send_payload(std::string_view bytes) {
    endpoint_.send_payload(client_, bytes, now_);
}

void BareServer::close(const Goodbye& goodbye) {
    endpoint_.close(client_, goodbye, now_);
}

void BareServer::pass(Duration length) {
    const NetPath path{{Ip::v4(10, 0, 0, 1), 1}};
    now_ += length;
    session_.update(now_);
    for (const std::string& bytes : std::exchange(to_server_, {})) endpoint_.receive({path, bytes}, now_);
    endpoint_.flush(now_);
    for (const std::string& bytes : std::exchange(to_client_, {})) session_.receive(bytes, now_);
}

}  // namespace gobblenet
