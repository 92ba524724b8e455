#include "common/net/goodbye.hpp"

#include <array>

namespace gobblenet::inline net {
namespace {

struct ReasonWords {
    const char* name;
    const char* sentence;
};

constexpr auto reason_words = std::to_array<ReasonWords>({
    {"left", "The other side left."},
    {"shutting_down", "The server is shutting down."},
    {"replaced", "You have connected to this server again from somewhere else."},
    {"kicked", "You were removed from this server."},
    {"banned", "You are banned from this server."},
    {"full", "The server is full. Try again later."},
    {"too_many_from_address", "The server takes no more clients from your address."},
    {"wrong_password", "Wrong password. Ask the host for the server's password."},
    {"too_many_guesses", "Too many wrong passwords came from your address. Wait a minute and try again."},
    {"private_only", "This game is open only to its own network. Ask the host to let you in, and try again."},
    {"draining", "The server is about to close and takes no new players."},
    {"idle", "You were disconnected for being idle."},
    {"protocol_error", "The connection broke the protocol. Check that both sides have the same version."},
    {"too_slow", "The connection was too slow to keep up."},
    {"undeliverable",
     "The network between you and the server drops the game's larger packets. Try another network, "
     "or without a VPN."},
    {"unavailable", "The server cannot admit anyone just now. Try again in a moment."},
    {"not_allowed", "This server admits only people on its list. Ask its operator to add you."},
    {"timed_out", "The connection was lost: nothing arrived for 10 seconds."},
    {"no_answer", "The server did not answer. Check the address, that it is running, and that its UDP port is open."},
    {"version_mismatch", "The server runs another version of the game."},
    {"key_changed", "This server's key has changed. It may have been reinstalled, or someone may be posing as it."},
});
static_assert(reason_words.size() == static_cast<std::size_t>(Goodbye::Reason::key_changed) + 1);

}  // namespace

const char* name_of(Goodbye::Reason reason) {
    return reason_words.at(static_cast<std::size_t>(reason)).name;
}

Goodbye goodbye_for(Goodbye::Reason reason) {
    return {reason, reason_words.at(static_cast<std::size_t>(reason)).sentence};
}

}  // namespace gobblenet::inline net
