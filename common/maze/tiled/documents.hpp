// Parses a map and the files that it refers to, within one budget of memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>

#include <pugixml.hpp>

#include "common/maze/tiled/tmx.hpp"

namespace gobblenet::inline maze::tiled {

class Documents {
public:
    explicit Documents(const FileSource& files) : files_(files) {}

    // These throw MazeError unless the document is sound and its root element has this name. One that was saved as
    // JSON is given the shape of its XML form.
    std::unique_ptr<pugi::xml_document> parse(std::string_view bytes, std::string_view root);
    std::unique_ptr<pugi::xml_document> open(const std::filesystem::path& path, std::string_view root) {
        return parse(files_(path), root);
    }

private:
    std::unique_ptr<pugi::xml_document> parse_xml(std::string_view bytes, std::string_view root);
    void spend(std::int64_t bytes);

    const FileSource& files_;
    std::int64_t spent_ = 0;
};

// Where a path that is written in a file in `folder` leads.
std::filesystem::path referenced_path(const std::filesystem::path& folder, std::string_view reference);

// Throws MazeError if it is not a number of a size that a map could hold.
double number_of(pugi::xml_node element, const char* attribute, double fallback = 0);

}  // namespace gobblenet::inline maze::tiled
