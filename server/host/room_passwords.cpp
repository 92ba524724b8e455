#include "server/host/room_passwords.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace gobblenet::host {
namespace {

constexpr unsigned most_hashing_threads = 4;  // Each takes 19 MiB.

}  // namespace

void RoomPasswords::prepare(const std::set<std::string>& passwords) {
    std::erase_if(proofs_, [&](const auto& known) { return !passwords.contains(known.first); });
    std::vector<std::string> fresh;
    for (const std::string& password : passwords) {
        if (!password.empty() && !proofs_.contains(password)) fresh.push_back(password);
    }
    const std::size_t threads = std::clamp(std::thread::hardware_concurrency(), 1U, most_hashing_threads);
    const auto hash_share = [&](std::size_t first) {
        std::map<std::string, PasswordProof> share;
        for (std::size_t i = first; i < fresh.size(); i += threads)
            share[fresh[i]] = prove_password(fresh[i], server_key_);
        return share;
    };
    std::vector<std::future<std::map<std::string, PasswordProof>>> others;
    for (std::size_t first = 1; first < std::min(threads, fresh.size()); ++first) {
        others.push_back(std::async(std::launch::async, hash_share, first));
    }
    proofs_.merge(hash_share(0));
    for (auto& other : others) proofs_.merge(other.get());
}

std::optional<PasswordProof> RoomPasswords::proof_of(const std::string& password) const {
    return password.empty() ? std::nullopt : std::optional(proofs_.at(password));
}

}  // namespace gobblenet::host
