// `gobblenet-ctl backup` and `restore`, which work on the folder itself. The file "-" is standard output or input,
// which is the way in and out of a container. They throw std::exception with a sentence for the person.
#pragma once

#include <filesystem>
#include <string>

#include "server/store/backup.hpp"

namespace gobblenet::ctl {

// Each gives a sentence on what was done.
std::string backup_command(const std::filesystem::path& data_dir, const std::string& file);
std::string restore_command(const std::filesystem::path& data_dir, const std::string& file,
                            store::ExistingData existing);

}  // namespace gobblenet::ctl
