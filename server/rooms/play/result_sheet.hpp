#pragma once

#include <map>
#include <memory>
#include <utility>

#include "server/rooms/services.hpp"

namespace gobblenet::rooms {

// A match's results, and the storing of its scores. The store's answers share it, since they may outlast the room.
class ResultSheet : public std::enable_shared_from_this<ResultSheet> {
public:
    ResultSheet(Results results, ScoreKeeper* keeper) : results_(std::move(results)), keeper_(keeper) {}

    void save(std::size_t standing, Score score);

    // Whether this is a solo result of theirs.
    bool may_name(PersonId person) const;
    void rename(const std::string& name);

    const Results& results() const { return results_; }
    int version() const { return version_; }  // Grows with every change.

private:
    Results results_;
    ScoreKeeper* keeper_;
    int version_ = 1;
    std::map<std::size_t, Score> scores_;  // By standing.
};

}  // namespace gobblenet::rooms
