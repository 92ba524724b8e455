#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace gobblenet::profile {

// Where a Profile keeps its few small files. A call that fails throws std::exception, and the player is told why; a
// storage that would rather say nothing can keep the files in memory.
class Storage {
public:
    virtual ~Storage() = default;

    // Called once, first. The lowest number that no other window or tab of this profile holds, which this one now does.
    virtual std::uint32_t take_slot() = 0;

    virtual std::optional<std::string> read(const std::string& file) = 0;  // Empty if there is none.
    virtual void write(const std::string& file, std::string_view contents, bool secret) = 0;

    // No other window writes while `work` runs.
    virtual void exclusively(const std::function<void()>& work) { work(); }

    // For messages.
    virtual std::string place_of(const std::string& file) const { return file; }
};

}  // namespace gobblenet::profile
