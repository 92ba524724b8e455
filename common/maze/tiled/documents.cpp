#include "common/maze/tiled/documents.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "common/maze/corridors.hpp"
#include "common/maze/tiled/json.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze::tiled {
namespace {

// What parsing takes at worst, in bytes.
constexpr std::int64_t memory_budget = 56 << 20;
constexpr std::int64_t cost_of_tag = 128;
constexpr std::int64_t cost_of_attribute = 40;
constexpr std::int64_t cost_of_json_value = 320;
constexpr std::int64_t cost_of_json_list_entry = 64;
constexpr std::int64_t cost_of_file = 64 << 10;

}  // namespace

void Documents::spend(std::int64_t bytes) {
    spent_ += bytes;
    if (spent_ > memory_budget) {
        throw MazeError("the map has too many elements or files, or is nested too deeply; remove what is not the maze");
    }
}

std::unique_ptr<pugi::xml_document> Documents::parse_xml(std::string_view bytes, std::string_view root) {
    spend(cost_of_file + std::ssize(bytes) + std::ranges::count(bytes, '<') * cost_of_tag +
          std::ranges::count(bytes, '=') * cost_of_attribute);
    auto document = std::make_unique<pugi::xml_document>();
    const pugi::xml_parse_result result = document->load_buffer(bytes.data(), bytes.size());
    if (result.status != pugi::status_ok) {
        const auto line = std::ranges::count(bytes.substr(0, result.offset), '\n') + 1;
        throw MazeError("line " + std::to_string(line) + ": the XML is damaged or cut short (" + result.description() +
                        "); save it again from Tiled");
    }
    if (const std::string_view found = document->document_element().name(); found != root) {
        throw MazeError("this is not a Tiled " + std::string(root) + ": it starts with <" + printable(found) + ">");
    }
    return document;
}

std::unique_ptr<pugi::xml_document> Documents::parse(std::string_view bytes, std::string_view root) {
    const std::size_t start = bytes.find_first_of("<{");
    if (start == std::string::npos || bytes[start] == '<') return parse_xml(bytes, root);

    const auto values = std::ranges::count_if(bytes, [](char c) { return c == ':' || c == '[' || c == '{'; });
    spend(cost_of_file + 2 * std::ssize(bytes) + values * cost_of_json_value +
          std::ranges::count(bytes, ',') * cost_of_json_list_entry);
    auto document = std::make_unique<pugi::xml_document>();
    convert_json(bytes, document->append_child(std::string(root).c_str()));
    return document;
}

std::filesystem::path referenced_path(const std::filesystem::path& folder, std::string_view reference) {
    std::u8string text(reference.begin(), reference.end());
    std::ranges::replace(text, u8'\\', u8'/');
    return folder / text;
}

double number_of(pugi::xml_node element, const char* attribute, double fallback) {
    const double value = element.attribute(attribute).as_double(fallback);
    if (std::isnan(value) || std::abs(value) > 1e7) {
        throw MazeError("the " + std::string(attribute) + " of a <" + printable(element.name()) +
                        "> is far too large; a maze is at most " + size_limit_text());
    }
    return value;
}

}  // namespace gobblenet::inline maze::tiled
