#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "common/net/password.hpp"

namespace gobblenet::host {

// The proofs of the standing rooms' passwords. Each takes tens of milliseconds to make, so they are made on several
// cores, and a reload makes only those that are new.
class RoomPasswords {
public:
    explicit RoomPasswords(const PublicKey& server_key) : server_key_(server_key) {}

    // Forgets all but these.
    void prepare(const std::set<std::string>& passwords);

    // Of one that is prepared. An empty password has none.
    std::optional<PasswordProof> proof_of(const std::string& password) const;

private:
    PublicKey server_key_;
    std::map<std::string, PasswordProof> proofs_;
};

}  // namespace gobblenet::host
