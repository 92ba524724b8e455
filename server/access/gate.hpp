// Answers a GameServer's questions from the rules, and words the answers for the player. For the tick thread.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <utility>

#include "server/access/rule_index.hpp"
#include "server/access/time_text.hpp"
#include "server/rooms/access_control.hpp"

namespace gobblenet::access {

// Someone whom the allow-list turned away.
struct Knock {
    Peer peer;
    std::int64_t unix_time = 0;
};

class Gate final : public rooms::AccessControl {
public:
    // Makes the change in the index at once.
    using ChangeRule = std::function<void(const RuleChange& change)>;
    using Calendar = std::function<std::int64_t()>;

    Gate(const RuleIndex& rules, ChangeRule change_rule, Calendar now = unix_time_now)
        : rules_(rules), change_rule_(std::move(change_rule)), now_(std::move(now)) {}

    // Until the rules have been read, nobody is admitted.
    void set_rules_known(bool known) { rules_known_ = known; }
    void set_allow_list(bool on) { allow_list_ = on; }
    bool has_allow_list() const { return allow_list_; }

    // The last hundred keys, oldest first.
    const std::deque<Knock>& knocks() const { return knocks_; }

    std::optional<Goodbye> refusal(const Peer& peer) override;
    std::optional<Goodbye> ban_on(const Peer& peer) const override;
    std::optional<std::string> mute_on(const Peer& peer) const override;
    bool is_moderator(const PublicKey& key) const override;
    void record(const rooms::ModeratorAction& action) override;

private:
    std::optional<std::string> sentence_on(const Peer& peer, RuleKind kind, const std::string& start) const;

    const RuleIndex& rules_;
    ChangeRule change_rule_;
    Calendar now_;
    bool rules_known_ = false;
    bool allow_list_ = false;
    std::deque<Knock> knocks_;
};

}  // namespace gobblenet::access
