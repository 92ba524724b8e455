#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "server/rooms/services.hpp"

namespace gobblenet::rooms {

// A match's results, and the storing of its scores. The store's answers share it, since they may outlast the room.
class ResultSheet : public std::enable_shared_from_this<ResultSheet> {
public:
    ResultSheet(Results results, ScoreKeeper* keeper) : results_(std::move(results)), keeper_(keeper) {}

    void save(std::size_t standing, Score score);

    // Whether this is a solo result of theirs.
    bool may_name(PersonId person) const;
    void rename(std::string name);

    const Results& results() const { return results_; }
    int version() const { return version_; }  // Grows with every change.

private:
    void on_saved(std::size_t standing, const std::optional<StoredScore>& stored);
    void store_name();

    Results results_;
    ScoreKeeper* keeper_;
    int version_ = 1;

    // Of the one person's score, if the result is solo.
    std::size_t named_standing_ = 0;
    std::optional<std::int64_t> stored_id_;
    bool name_is_new_ = false;
    bool awaits_store_ = false;
};

}  // namespace gobblenet::rooms
