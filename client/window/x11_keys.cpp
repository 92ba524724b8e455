#include "client/window/x11_keys.hpp"

#include <cctype>
#include <cstdlib>
#include <string_view>

#include <xcb/xcb.h>

namespace gobblenet::window {
namespace {

// What a US layout prints on each key, by X's key codes. They are the same under evdev and the older drivers.
constexpr std::uint8_t first_code = 10;
constexpr std::string_view us_layout = R"(1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";

template <typename Reply>
auto owned(Reply* reply) {
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, &std::free);
}

std::optional<input::Key> position_of(std::size_t code) {
    if (code < first_code || code >= first_code + us_layout.size()) return std::nullopt;
    return input::key_named(us_layout.substr(code - first_code, 1));
}

}  // namespace

X11Keys::X11Keys() : connection_(xcb_connect(nullptr, nullptr), xcb_disconnect) {
    read_layout();
}

void X11Keys::watch(std::uint32_t window) {
    const std::uint32_t keys = XCB_EVENT_MASK_KEY_PRESS | XCB_EVENT_MASK_KEY_RELEASE;
    xcb_change_window_attributes(connection_.get(), window, XCB_CW_EVENT_MASK, &keys);
    collect();
    strokes_.clear();
}

std::optional<input::Key> X11Keys::position_of_next(bool down) {
    collect();
    // A held key repeats as a release and a press at one time, and SFML leaves the release out.
    if (down && strokes_.size() > 1 && !strokes_[0].down && strokes_[1].down && strokes_[1].code == strokes_[0].code &&
        strokes_[1].time - strokes_[0].time < 2) {
        strokes_.pop_front();
    }
    if (strokes_.empty()) return std::nullopt;
    // An input method may swallow or repeat a stroke. The two lists then fall in step again at a release.
    while (!down && strokes_.size() > 1 && strokes_.front().down) strokes_.pop_front();
    while (down && strokes_.size() > 1 && !strokes_.front().down) strokes_.pop_front();
    const Stroke stroke = strokes_.front();
    if (stroke.down != down) return std::nullopt;
    strokes_.pop_front();
    return position_of(stroke.code);
}

std::optional<std::string> X11Keys::label_of(input::Key key) const {
    const std::uint32_t symbol = key == input::Key::unknown ? 0 : symbols_[static_cast<std::size_t>(key)];
    const bool is_digit_key = std::isdigit(static_cast<unsigned char>(input::key_name(key).front())) != 0;
    if (symbol <= ' ' || symbol > '~' || is_digit_key) return std::nullopt;
    return std::string(1, static_cast<char>(std::toupper(static_cast<int>(symbol))));
}

// After a round trip, all that SFML has seen has arrived here too.
void X11Keys::collect() {
    owned(xcb_get_input_focus_reply(connection_.get(), xcb_get_input_focus(connection_.get()), nullptr));
    while (const auto event = owned(xcb_poll_for_queued_event(connection_.get()))) {
        const int type = event->response_type & 0x7F;
        if (type == XCB_MAPPING_NOTIFY) read_layout();
        if (type != XCB_KEY_PRESS && type != XCB_KEY_RELEASE) continue;
        const auto& key = reinterpret_cast<const xcb_key_press_event_t&>(*event);
        strokes_.push_back({type == XCB_KEY_PRESS, key.detail, key.time});
    }
}

void X11Keys::read_layout() {
    const auto question =
        xcb_get_keyboard_mapping(connection_.get(), first_code, static_cast<std::uint8_t>(us_layout.size()));
    const auto layout = owned(xcb_get_keyboard_mapping_reply(connection_.get(), question, nullptr));
    for (std::size_t index = 0; layout && index < us_layout.size(); ++index) {
        if (const auto key = position_of(first_code + index)) {
            symbols_[static_cast<std::size_t>(*key)] =
                xcb_get_keyboard_mapping_keysyms(layout.get())[index * layout->keysyms_per_keycode];
        }
    }
}

}  // namespace gobblenet::window
