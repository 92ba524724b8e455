#include "server/admin/protocol/table.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <ranges>

namespace gobblenet::admin {
namespace {

std::string cell_text(const std::string& field, const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
    if (value.is_null()) return "-";
    if (field != "unix_time" && field != "until") return json_text(value);
    const auto time = value.get<std::time_t>();
    std::array<char, 32> text{};
    const std::tm* local = std::localtime(&time);  // NOLINT(concurrency-mt-unsafe): one thread prints.
    return {text.data(), local ? std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local) : 0};
}

std::size_t character_count(const std::string& text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

void print_table(std::ostream& out, const Json& rows, const std::vector<std::string>& fields,
                 std::string_view if_empty) {
    if (rows.empty()) {
        out << if_empty << '\n';
        return;
    }
    std::vector<std::string> lines(rows.size() + 1);
    for (const std::string& field : fields) {
        const std::size_t column = std::ranges::max(lines | std::views::transform(character_count));
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (column > 0) lines[i].append(column + 2 - character_count(lines[i]), ' ');
            const std::string heading = field == "unix_time" ? "when" : field;
            lines[i] += i == 0 ? heading : cell_text(field, rows[i - 1].at(field));
        }
    }
    for (const std::string& line : lines) out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
}

}  // namespace gobblenet::admin
