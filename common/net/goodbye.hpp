#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace gobblenet::inline net {

inline constexpr std::size_t max_goodbye_size = 1'000;

// Why a connection was refused or ended.
struct Goodbye {
    // The numbers are those of proto/transport.proto.
    enum class Reason : std::uint8_t {
        left,
        shutting_down,
        replaced,  // The same key and slot connected again.
        kicked,
        banned,
        full,
        too_many_from_address,
        wrong_password,
        too_many_guesses,
        private_only,
        draining,
        idle,
        protocol_error,
        too_slow,       // Reliable messages piled up unacknowledged.
        undeliverable,  // Small packets arrive, but a reliable message never does.
        unavailable,    // The server cannot tell who may enter just now.
        not_allowed,    // The server admits only those on its list.

        // These are found by one end, and never sent.
        timed_out,
        no_answer,
        version_mismatch,
        key_changed,
    };

    Reason reason = Reason::left;
    std::string text;  // A sentence for the person. It may come from the other end: check it before showing it.
};

// A word for logs and metrics, such as "wrong_password".
const char* name_of(Goodbye::Reason reason);

// The reason with its usual sentence.
Goodbye goodbye_for(Goodbye::Reason reason);

}  // namespace gobblenet::inline net
