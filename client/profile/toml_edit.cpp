#include "client/profile/toml_edit.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <vector>

#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::profile {
namespace {

// The names of tables from the root down, and perhaps last of a value.
using TomlPath = std::vector<std::string>;

// A file can have both [Player] and [player], so a value is looked for in each.
const toml::node* node_at(const toml::table& root, const TomlPath& path) {
    std::vector<const toml::node*> found{&root};
    for (const std::string& name : path) {
        for (const toml::node* node : std::exchange(found, {})) {
            if (!node->is_table()) continue;
            for (const auto& [key, child] : *node->as_table()) {
                if (ascii_lowercase(trimmed(key.str())) == name) found.push_back(&child);
            }
        }
    }
    return found.empty() ? nullptr : found.back();
}

bool holds(const toml::table& root, const TomlPath& path, const toml::node& value) {
    const toml::node* node = node_at(root, path);
    return node != nullptr && written(*node) == written(value);
}

bool text_holds(std::string_view text, const TomlPath& path, const toml::node& value) {
    try {
        return holds(toml::parse(text), path, value);
    } catch (const toml::parse_error&) {
        return false;
    }
}

// Lines and columns count from 1, and columns count characters.
std::size_t offset_of(std::string_view text, toml::source_position place) {
    std::size_t offset = 0;
    for (toml::source_index line = 1; line < place.line; ++line) offset = text.find('\n', offset) + 1;
    for (toml::source_index column = 1; column < place.column; ++column) {
        do {
            ++offset;
        } while (offset < text.size() && (text[offset] & 0xC0) == 0x80);
    }
    return offset;
}

class TomlText {
public:
    explicit TomlText(std::string_view text) : text_(text), line_end_(text_.find('\r') == npos ? "\n" : "\r\n") {
        if (!text_.empty() && !text_.ends_with('\n')) text_ += line_end_;
    }

    const std::string& text() const { return text_; }

    void set(const TomlPath& path, const toml::node& value) {
        const toml::table root = toml::parse(text_);
        if (const toml::node* old = node_at(root, path)) {
            if (!holds(root, path, value)) replace(old->source(), written(value));
        } else {
            add(root, path, value);
        }
        if (!text_holds(text_, path, value)) {
            throw std::runtime_error("there is no [" + section_of(path) + "] line to put '" + path.back() + "' under");
        }
    }

private:
    static constexpr std::size_t npos = std::string::npos;

    static std::string section_of(const TomlPath& path) {
        return join_with(TomlPath(path.begin(), path.end() - 1), ".");
    }

    std::string with_lines_starting(std::string_view start, std::string_view lines) const {
        std::string result;
        for (const char letter : lines) {
            if (letter != '\r') result += letter == '\n' ? line_end_ + std::string(start) : std::string(1, letter);
        }
        return result;
    }

    // A list with comments among its lines is kept above the new one, as a comment.
    void replace(const toml::source_region& region, std::string_view value) {
        const std::size_t line = offset_of(text_, {region.begin.line, 1});
        const std::size_t begin = offset_of(text_, region.begin);
        const std::size_t end = offset_of(text_, region.end);
        const std::string old = text_.substr(line, end - line);
        text_.replace(begin, end - begin, with_lines_starting("", value));
        if (old.find('\n') != npos && old.find('#') != npos) {
            text_.insert(line, "# " + with_lines_starting("# ", old) + line_end_);
        }
    }

    // Under its section's line. A table can be there without one, as when only its subsection has.
    void add(const toml::table& root, const TomlPath& path, const toml::node& value) {
        toml::table entry;
        entry.insert(path.back(), value);
        const std::string line = with_lines_starting("", written(entry) + '\n');
        if (const toml::node* section = node_at(root, {path.begin(), path.end() - 1})) {
            std::string longer = text_;
            longer.insert(offset_of(text_, {section->source().begin.line + 1, 1}), line);
            if (text_holds(longer, path, value)) {
                text_ = std::move(longer);
                return;
            }
        }
        text_ += line_end_ + '[' + section_of(path) + ']' + line_end_ + line;
    }

    std::string text_;
    std::string line_end_;
};

}  // namespace

std::string written(const toml::node& node) {
    std::ostringstream text;
    text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return text.str();
}

std::string edited(std::string_view text, const toml::table& before, const toml::table& after) {
    const std::string_view body = without_byte_order_mark(text);
    TomlText result(body);
    for (std::vector<TomlPath> pending{{}}; !pending.empty();) {
        const TomlPath path = std::move(pending.back());
        pending.pop_back();
        const toml::node& node = *node_at(after, path);
        if (const toml::table* table = node.as_table()) {
            for (const auto& [name, child] : *table) pending.emplace_back(path).emplace_back(name.str());
        } else if (!holds(before, path, node)) {
            result.set(path, node);
        }
    }
    return std::string(text.substr(0, text.size() - body.size())) + result.text();
}

}  // namespace gobblenet::profile
