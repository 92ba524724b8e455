// Whom an operator means by WHO: a name, the start of a key, or an address. A player chooses their name, so no form
// comes before another, and a WHO that fits two is refused.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/access/rule.hpp"
#include "server/admin/protocol/json_text.hpp"
#include "server/rooms/game_server.hpp"

namespace gobblenet::admin {

// Someone or something that WHO might mean.
struct Candidate {
    access::Target target;
    std::vector<std::string> names{};
    std::optional<Ip> address{};
    std::string whereabouts{};  // "left 2 minutes ago"
    bool is_faint = false;      // So long gone that their name means them only if it fits nobody else.

    std::string name() const;
    std::string description() const;
};

using Candidates = std::vector<Candidate>;

// For the tick thread.
Candidates connected_players(const rooms::GameServer& game);
Candidates players_here_or_just_gone(const rooms::GameServer& game, Time now);

class Who {
public:
    // From its `target` and `as`.
    explicit Who(const Json& request);

    const std::string& text() const { return text_; }

    // Its address or range, if it can be read so.
    const std::optional<Subnet>& range() const { return range_; }

    // Quick enough to sift many candidates.
    bool might_mean(const access::Target& target, const std::string& name) const;

    // `stands_alone` says whether a whole key or an address that is no candidate's would be a meaning.
    // Empty if it fits nothing. Throws std::runtime_error, with the way to say each, if it fits several.
    using StandsAlone = std::function<bool(const access::Target& target)>;
    std::optional<Candidate> choose(const Candidates& candidates, const StandsAlone& stands_alone) const;

private:
    bool is_spelt(const std::string& name) const;
    bool is_name(const std::string& name) const;
    bool is_target(const access::Target& target) const;
    Candidates named(const Candidates& candidates) const;

    std::string text_;
    std::string lowercase_name_;
    std::u32string name_skeleton_;
    std::string key_digits_;
    std::optional<PublicKey> key_start_;  // Those, filled up with zeros.
    std::optional<Subnet> range_;
};

}  // namespace gobblenet::admin
