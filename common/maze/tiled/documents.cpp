#include "common/maze/tiled/documents.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "common/maze/corridors.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze::tiled {
namespace {

// What parsing takes at worst, in bytes.
constexpr std::int64_t memory_budget = 56 << 20;
constexpr std::int64_t cost_of_tag = 128;
constexpr std::int64_t cost_of_attribute = 40;
constexpr std::int64_t cost_of_json_value = 320;
constexpr std::int64_t cost_of_file = 64 << 10;

class JsonConverter {
public:
    void convert(const nlohmann::json& root, pugi::xml_node element) {
        pending_.emplace_back(&root, element);
        while (!pending_.empty()) {
            const auto [object, parent] = pending_.back();
            pending_.pop_back();
            if (!object->is_object()) continue;
            for (const auto& member : object->items()) convert_member(member.key(), member.value(), parent);
        }
    }

private:
    static void set(pugi::xml_node element, const std::string& name, const nlohmann::json& value) {
        element.append_attribute(name.c_str()) = (value.is_string() ? value.get<std::string>() : value.dump()).c_str();
    }

    void convert_list(const nlohmann::json& list, pugi::xml_node parent, const char* tag) {
        if (!list.is_array()) throw MazeError("its JSON is from before Tiled 1.2; save it again in a newer Tiled");
        for (const nlohmann::json& entry : list) pending_.emplace_back(&entry, parent.append_child(tag));
    }

    static void convert_points(const nlohmann::json& list, pugi::xml_node shape) {
        std::string points;
        for (const nlohmann::json& point : list) {
            points += std::to_string(point.value("x", 0.0)) + "," + std::to_string(point.value("y", 0.0)) + " ";
        }
        shape.append_attribute("points") = points.c_str();
    }

    static void convert_class(const nlohmann::json& members, pugi::xml_node properties) {
        for (const auto& member : members.items()) {
            if (!member.value().is_primitive()) continue;
            const pugi::xml_node property = properties.append_child("property");
            set(property, "name", member.key());
            set(property, "value", member.value());
        }
    }

    void convert_member(const std::string& key, const nlohmann::json& value, pugi::xml_node parent) {
        if (key == "tiles" || key == "tileproperties") {
            convert_list(value, parent, "tile");
        } else if (key == "properties") {
            convert_list(value, parent.append_child("properties"), "property");
        } else if (key == "polygon" || key == "polyline") {
            convert_points(value, parent.append_child(key.c_str()));
        } else if (key == "value" && value.is_object()) {
            convert_class(value, parent.append_child("properties"));
        } else if (key == "value" && value.is_array()) {
            convert_list(value, parent, "item");
        } else if (value.is_object() || (key != "value" && value == true)) {
            pending_.emplace_back(&value, parent.append_child(key.c_str()));
        } else if (value.is_primitive()) {
            set(parent, key, value);
        }
    }

    std::vector<std::pair<const nlohmann::json*, pugi::xml_node>> pending_;
};

}  // namespace

void Documents::spend(std::int64_t bytes) {
    spent_ += bytes;
    if (spent_ > memory_budget) {
        throw MazeError("the map has too many elements or files, or is nested too deeply; remove what is not the maze");
    }
}

std::unique_ptr<pugi::xml_document> Documents::parse(std::string_view bytes, std::string_view root) {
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

std::unique_ptr<pugi::xml_document> Documents::open(const std::filesystem::path& path, std::string_view root) {
    const std::string bytes = files_(path);
    const std::size_t start = bytes.find_first_of("<{");
    if (start == std::string::npos || bytes[start] == '<') return parse(bytes, root);

    const auto values = std::ranges::count_if(bytes, [](char c) { return c == ',' || c == '[' || c == '{'; });
    spend(cost_of_file + 2 * std::ssize(bytes) + values * cost_of_json_value);
    auto document = std::make_unique<pugi::xml_document>();
    try {
        JsonConverter().convert(nlohmann::json::parse(bytes), document->append_child(std::string(root).c_str()));
    } catch (const nlohmann::json::exception& error) {
        throw MazeError("the JSON is damaged or cut short (" + printable(error.what(), 120) + ")");
    }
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
