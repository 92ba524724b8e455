#include "common/maze/generator/daily.hpp"

#include <utility>

#include "common/maze/generator/generator.hpp"

namespace gobblenet::inline maze {

std::string daily_maze_name(std::chrono::sys_days day) {
    const std::chrono::year_month_day date(day);
    const auto rest = static_cast<int>(static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day()));
    return "daily-" + std::to_string(static_cast<int>(date.year()) * 10'000 + rest).insert(6, "-").insert(4, "-");
}

std::optional<std::uint64_t> daily_seed(std::string_view name) {
    if (name.size() != std::string_view("daily-YYYY-MM-DD").size()) return std::nullopt;
    unsigned digits = 0;
    for (const char letter : name) digits = letter >= '0' && letter <= '9' ? digits * 10 + (letter - '0') : digits;
    using namespace std::chrono;
    const year_month_day date(year(static_cast<int>(digits / 10'000 % 10'000)), month(digits / 100 % 100),
                              day(digits % 100));
    if (digits < 20'000'000 || !date.ok() || daily_maze_name(date) != name) return std::nullopt;
    return digits;
}

Maze daily_maze(std::string_view name) {
    MazePlan plan = generate_maze({.seed = daily_seed(name).value(), .difficulty = 3}).plan();
    plan.name = name;
    return Maze(std::move(plan));
}

}  // namespace gobblenet::inline maze
