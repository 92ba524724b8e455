#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "client/input/input_event.hpp"

namespace gobblenet::screens {

// The caret of a one-line field. The text that it edits stays plain (common/text/player_text.hpp), whatever is pasted.
class TextEditor {
public:
    // Typing then replaces the text, and an arrow key keeps it.
    void select_all();
    void move_to_end();

    // Whether the event was for the editor.
    bool handle(const input::InputEvent& event, std::string& text, std::size_t max_characters);

    std::size_t caret(const std::string& text) const { return std::min(caret_, text.size()); }  // In bytes.
    bool is_all_selected() const { return all_selected_; }
    bool is_in_use() const { return in_use_; }  // It has been clicked or typed in.

private:
    bool press(const input::InputEvent& event, std::string& text);
    void insert(std::string_view typed, std::string& text, std::size_t max_characters);
    void erase(std::string& text, std::size_t from, std::size_t to);
    void move_to(std::size_t place);

    std::size_t caret_ = std::string::npos;
    bool all_selected_ = false;
    bool in_use_ = false;
};

// A dot for each character.
std::string masked(std::string_view text);

}  // namespace gobblenet::screens
