// A profile's files in a folder, which several windows may share.
#pragma once

#include <filesystem>
#include <memory>

#include "client/profile/storage.hpp"

namespace gobblenet::profile {

struct ProfileFolders {
    std::filesystem::path config;
    std::filesystem::path data;  // Scores, replays and mazes.

    // Where this platform keeps such things. Throws std::runtime_error if the environment does not say.
    static ProfileFolders usual();
};

class FolderStorage final : public Storage {
public:
    explicit FolderStorage(std::filesystem::path folder);
    ~FolderStorage() override;

    std::uint32_t take_slot() override;
    std::optional<std::string> read(const std::string& file) override;
    void write(const std::string& file, std::string_view contents, bool secret) override;
    void exclusively(const std::function<void()>& work) override;
    std::string place_of(const std::string& file) const override;

private:
    class Lock;

    std::filesystem::path folder_;
    std::unique_ptr<Lock> slot_lock_;
};

}  // namespace gobblenet::profile
