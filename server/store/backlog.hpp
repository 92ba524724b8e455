// Changes that are not in the database yet. While it refuses them they are also kept in DATA-DIR/unsaved/, where the
// next server on the folder finds them after a stop or a crash.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "common/file/process_folder.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/records.hpp"

namespace gobblenet::store {

class Backlog {
public:
    explicit Backlog(const std::filesystem::path& data_dir) : parent_(data_dir / backlog_folder_name) {}

    const Changes& changes() const { return changes_; }
    void add(Changes newer);

    // Takes over what servers that have ended left behind, and gives whether there was any. Throws StoreError for what
    // cannot be read, having taken the rest.
    bool adopt_abandoned();

    // Gives whether the changes would now outlast this process.
    bool keep_on_disk();

    // Once they are in the database.
    void clear();

private:
    void remove_adopted();

    std::filesystem::path parent_;
    Changes changes_;
    bool is_on_disk_ = true;
    std::optional<ProcessFolder> own_;
    std::vector<ProcessFolder> adopted_;
};

}  // namespace gobblenet::store
