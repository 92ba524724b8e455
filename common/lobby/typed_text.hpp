// What people type into the lobby. Both ends check it, the client so that a mistake never costs the connection.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "common/lobby/lobby.hpp"

namespace gobblenet::inline lobby {

// A well-formed request that cannot be granted. Its message is a sentence for whoever asked.
class Denial : public std::runtime_error {
public:
    explicit Denial(const std::string& sentence, NoticeKind kind = NoticeKind::denied)
        : std::runtime_error(sentence), kind_(kind) {}

    Notice notice() const { return {kind_, what()}; }

private:
    NoticeKind kind_;
};

// Each gives the text as tidy_text makes it, or throws a Denial that names the limit.
std::string checked_name(std::string_view typed);  // A blank or reserved one becomes "Player".
std::string checked_chat(std::string_view typed);
JoinRequest checked_join(JoinRequest request);
Moderation checked_moderation(Moderation request);

bool is_reserved_name(std::string_view name);  // It could be taken for operator_name.

// For a sentence: "12 s", rounded up.
std::string seconds_until(Time then, Time now);

}  // namespace gobblenet::inline lobby
