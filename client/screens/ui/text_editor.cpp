#include "client/screens/ui/text_editor.hpp"

#include <algorithm>

#include "client/view/canvas/glyphs.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

using input::InputEvent, input::InputKind, input::Key;

// A character is what a reader takes for one, accents and all.
std::size_t character_after(std::string_view text, std::size_t place) {
    text.remove_prefix(place);
    return text.empty() ? place : place + view::take_grapheme(text).size();
}

std::size_t character_before(std::string_view text, std::size_t place) {
    std::size_t start = 0;
    while (character_after(text, start) < place) start = character_after(text, start);
    return start;
}

}  // namespace

void TextEditor::select_all() {
    caret_ = std::string::npos;
    all_selected_ = true;
}

void TextEditor::move_to_end() {
    move_to(std::string::npos);
}

bool TextEditor::handle(const InputEvent& event, std::string& text, std::size_t max_characters) {
    caret_ = caret(text);
    if (event.kind == InputKind::text_replaced) all_selected_ = true;
    if (event.kind == InputKind::text || event.kind == InputKind::text_replaced) {
        insert(event.text, text, max_characters);
        return true;
    }
    return event.kind == InputKind::key_down && press(event, text);
}

bool TextEditor::press(const InputEvent& event, std::string& text) {
    switch (event.key) {
        case Key::left:
        case Key::right: {
            const std::size_t place =
                event.key == Key::left ? character_before(text, caret_) : character_after(text, caret_);
            const bool stuck = place == caret_ && (!all_selected_ || text.empty());
            if (stuck && !event.repeat) return false;  // The arrow moves the focus instead.
            move_to(place);
            return true;
        }
        case Key::home:
            move_to(0);
            return true;
        case Key::end:
            move_to_end();
            return true;
        case Key::backspace:
            erase(text, event.control ? 0 : character_before(text, caret_), caret_);
            return true;
        case Key::erase:
            erase(text, caret_, character_after(text, caret_));
            return true;
        case Key::escape:
        case Key::enter:
        case Key::tab:
        case Key::up:
        case Key::down:
        case Key::page_up:
        case Key::page_down:
            return false;
        default:
            if (event.control && event.key == Key::a) select_all();
            return event.key < Key::f1;  // A letter is on its way as text, and must not work a shortcut.
    }
}

void TextEditor::insert(std::string_view typed, std::string& text, std::size_t max_characters) {
    erase(text, caret_, caret_);
    for (std::size_t place = 0, next = 0; place < typed.size(); place = next) {
        next = character_after(typed, place);
        const std::string_view character = typed.substr(place, next - place);
        if (!is_plain_text(character, character.size())) continue;
        std::string longer = text;
        longer.insert(caret_, character);
        if (!is_plain_text(longer, max_characters)) return;
        text = std::move(longer);
        caret_ += character.size();
    }
}

void TextEditor::erase(std::string& text, std::size_t from, std::size_t to) {
    if (all_selected_) {
        from = 0;
        to = text.size();
    }
    text.erase(from, to - from);
    move_to(from);
}

void TextEditor::move_to(std::size_t place) {
    caret_ = place;
    all_selected_ = false;
    in_use_ = true;
}

std::string masked(std::string_view text) {
    std::string dots;
    for (std::size_t place = 0; place < text.size(); place = character_after(text, place)) dots += "•";
    return dots;
}

}  // namespace gobblenet::screens
