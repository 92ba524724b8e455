#include "client/window/sfml_events.hpp"

#include <utility>

#include <SFML/Window.hpp>

namespace gobblenet::window {
namespace {

using SfKey = sf::Keyboard::Key;
static_assert(static_cast<int>(SfKey::Escape) == static_cast<int>(input::Key::escape) &&
              static_cast<int>(SfKey::Left) == static_cast<int>(input::Key::left) &&
              static_cast<int>(SfKey::Pause) == static_cast<int>(input::Key::pause));

std::string in_utf8(const sf::String& text) {
    const auto bytes = text.toUtf8();
    return {bytes.begin(), bytes.end()};
}

#if GOBBLENET_KEY_POSITIONS
// Where each Key is.
// clang-format off
constexpr auto key_positions = [] {
    using enum sf::Keyboard::Scancode;
    return std::array<sf::Keyboard::Scancode, input::key_count>{
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Num0, Num1, Num2, Num3, Num4, Num5,
        Num6, Num7, Num8, Num9, Escape, LControl, LShift, LAlt, LSystem, RControl, RShift, RAlt, RSystem, Menu,
        LBracket, RBracket, Semicolon, Comma, Period, Apostrophe, Slash, Backslash, Grave, Equal, Hyphen, Space, Enter,
        Backspace, Tab, PageUp, PageDown, End, Home, Insert, Delete, NumpadPlus, NumpadMinus, NumpadMultiply,
        NumpadDivide, Left, Right, Up, Down, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7,
        Numpad8, Numpad9, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, Pause};
}();
// clang-format on
static_assert(key_positions.back() == sf::Keyboard::Scancode::Pause);
#endif

template <typename KeyEvent>
input::Key key_of(const KeyEvent& event) {
#if GOBBLENET_KEY_POSITIONS
    for (int code = 0; code < input::key_count; ++code) {
        if (key_positions[code] == event.scancode) return static_cast<input::Key>(code);
    }
#endif
    return static_cast<input::Key>(event.code);
}

}  // namespace

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): with SFML 2.5 it needs a member.
std::string EventReader::label_of(input::Key key) {
#ifdef GOBBLENET_X11_KEYS
    if (const auto label = x11_keys_.label_of(key)) return *label;
#elif GOBBLENET_KEY_POSITIONS
    const auto printed = static_cast<input::Key>(sf::Keyboard::localize(key_positions[static_cast<std::size_t>(key)]));
    if (printed != input::Key::unknown) key = printed;
#endif
    return std::string(input::key_name(key));
}

std::vector<input::InputEvent> EventReader::read(sf::Window& window) {
    while (read_one(window)) {
    }
    gamepads_.read(focused_, std::chrono::steady_clock::now(), events_);
    return std::exchange(events_, {});
}

// A window that was closed says nothing of the keys that were down.
void EventReader::watch([[maybe_unused]] const sf::Window& window) {
    if (keys_down_.any()) focus(false);
    focused_ = true;
#ifdef GOBBLENET_X11_KEYS
    x11_keys_.watch(static_cast<std::uint32_t>(window.getSystemHandle()));
#endif
}

template <typename KeyEvent>
void EventReader::key(const KeyEvent& event, bool down) {
    const bool command = (event.control || event.system) && !event.alt;  // AltGr reports Ctrl and Alt.
    in_shortcut_ = down && command;
    input::Key position = key_of(event);
#ifdef GOBBLENET_X11_KEYS
    position = x11_keys_.position_of_next(down).value_or(position);
#endif
    // Editing shortcuts go by the letter, wherever it is, unless the layout has no Latin ones.
    const auto printed = static_cast<input::Key>(event.code);
    const input::Key letter = printed == input::Key::unknown ? position : printed;
    if (down && ((command && letter == input::Key::v) || (event.shift && letter == input::Key::insert))) {
        events_.push_back(
            {.kind = input::InputKind::text, .control = true, .text = in_utf8(sf::Clipboard::getString())});
        return;
    }
    const input::Key place = down && command && letter == input::Key::a ? letter : position;
    const bool known = place != input::Key::unknown;
    events_.push_back({.kind = down ? input::InputKind::key_down : input::InputKind::key_up,
                       .key = place,
                       .repeat = down && known && keys_down_[static_cast<std::size_t>(place)],
                       .shift = event.shift,
                       .control = command});
    if (known) keys_down_[static_cast<std::size_t>(place)] = down && !command;
}

void EventReader::character(char32_t code) {
    const bool is_control = code < U' ' || code == 0x7F || in_shortcut_;
    if (!is_control)
        events_.push_back({.kind = input::InputKind::text, .text = in_utf8(sf::String::fromUtf32(&code, &code + 1))});
}

void EventReader::pointer(input::InputKind kind, int x, int y, float wheel, bool touch) {
    events_.push_back(
        {.kind = kind, .touch = touch, .x = static_cast<float>(x), .y = static_cast<float>(y), .wheel = wheel});
}

void EventReader::focus(bool gained) {
    focused_ = gained;
    if (gained) return;
    keys_down_.reset();
    events_.push_back({.kind = input::InputKind::focus_lost});
}

#if SFML_VERSION_MAJOR >= 3

namespace {
template <typename... Handlers>
struct Overloads : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloads(Handlers...) -> Overloads<Handlers...>;
}  // namespace

bool EventReader::read_one(sf::Window& window) {
    using Sf = sf::Event;
    const std::optional<Sf> event = window.pollEvent();
    if (!event) return false;
    const auto point = [&](input::InputKind kind, sf::Vector2i at, bool counts, bool touch = false) {
        if (counts) pointer(kind, at.x, at.y, 0, touch);
    };
    event->visit(
        Overloads{[&](const Sf::Closed&) { events_.push_back({.kind = input::InputKind::close}); },
                  [&](const Sf::FocusLost&) { focus(false); }, [&](const Sf::FocusGained&) { focus(true); },
                  [&](const Sf::TextEntered& text) { character(text.unicode); },
                  [&](const Sf::KeyPressed& press) { key(press, true); },
                  [&](const Sf::KeyReleased& release) { key(release, false); },
                  [&](const Sf::MouseWheelScrolled& wheel) {
                      if (wheel.wheel == sf::Mouse::Wheel::Vertical)
                          pointer(input::InputKind::wheel, wheel.position.x, wheel.position.y, wheel.delta);
                  },
                  [&](const Sf::MouseButtonPressed& mouse) {
                      point(input::InputKind::pointer_down, mouse.position, mouse.button == sf::Mouse::Button::Left);
                  },
                  [&](const Sf::MouseButtonReleased& mouse) {
                      point(input::InputKind::pointer_up, mouse.position, mouse.button == sf::Mouse::Button::Left);
                  },
                  [&](const Sf::MouseMoved& mouse) { point(input::InputKind::pointer_move, mouse.position, true); },
                  [&](const Sf::TouchBegan& touch) {
                      point(input::InputKind::pointer_down, touch.position, touch.finger == 0, true);
                  },
                  [&](const Sf::TouchMoved& touch) {
                      point(input::InputKind::pointer_move, touch.position, touch.finger == 0, true);
                  },
                  [&](const Sf::TouchEnded& touch) {
                      point(input::InputKind::pointer_up, touch.position, touch.finger == 0, true);
                  },
                  [](const auto&) {}});
    return true;
}

#else

bool EventReader::read_one(sf::Window& window) {
    using Sf = sf::Event;
    Sf event{};
    if (!window.pollEvent(event)) return false;
    const auto point = [&](input::InputKind kind, const auto& at, bool counts, bool touch = false) {
        if (counts) pointer(kind, at.x, at.y, 0, touch);
    };
    switch (event.type) {
        case Sf::Closed:
            events_.push_back({.kind = input::InputKind::close});
            break;
        case Sf::LostFocus:
        case Sf::GainedFocus:
            focus(event.type == Sf::GainedFocus);
            break;
        case Sf::TextEntered:
            character(event.text.unicode);
            break;
        case Sf::KeyPressed:
        case Sf::KeyReleased:
            key(event.key, event.type == Sf::KeyPressed);
            break;
        case Sf::MouseWheelScrolled:
            if (const auto& wheel = event.mouseWheelScroll; wheel.wheel == sf::Mouse::VerticalWheel) {
                pointer(input::InputKind::wheel, wheel.x, wheel.y, wheel.delta);
            }
            break;
        case Sf::MouseButtonPressed:
        case Sf::MouseButtonReleased:
            point(event.type == Sf::MouseButtonPressed ? input::InputKind::pointer_down : input::InputKind::pointer_up,
                  event.mouseButton, event.mouseButton.button == sf::Mouse::Left);
            break;
        case Sf::MouseMoved:
            point(input::InputKind::pointer_move, event.mouseMove, true);
            break;
        case Sf::TouchBegan:
        case Sf::TouchEnded:
            point(event.type == Sf::TouchBegan ? input::InputKind::pointer_down : input::InputKind::pointer_up,
                  event.touch, event.touch.finger == 0, true);
            break;
        case Sf::TouchMoved:
            point(input::InputKind::pointer_move, event.touch, event.touch.finger == 0, true);
            break;
        default:
            break;
    }
    return true;
}

#endif

}  // namespace gobblenet::window
