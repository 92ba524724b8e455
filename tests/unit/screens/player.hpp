#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>

#include "client/screens/app.hpp"
#include "client/screens/launch.hpp"
#include "tests/unit/screens/virtual_platform.hpp"

namespace gobblenet::screens {

inline constexpr platform::Viewport monitor{.pixels = {960, 540}};
inline constexpr platform::Viewport upright_phone{.pixels = {720, 1'280}, .density = 2, .touch = true};
inline constexpr platform::Viewport notched_phone{
    .pixels = {1'688, 780}, .density = 2, .left = 94, .right = 94, .bottom = 42, .touch = true};

// Someone at the whole game, with no window. Waiting moves the world's clock, and what does not come about throws.
class Player {
public:
    // At the installed game.
    Player(World& world, const std::string& name, const Launch& wanted = {}, const platform::Viewport& view = monitor);
    // At a page from this server.
    Player(World& world, const HostAndPort& home, const LinkQuery& query,
           const platform::Viewport& view = upright_phone);

    // The page starts again, with its storage and its bookmark, and has said no goodbye.
    void reload(LinkQuery query);

    // All in one frame.
    void send(std::initializer_list<InputEvent> events);
    void press(Key key);
    void push(std::initializer_list<PadButton> buttons);  // One after another.

    // With the viewport's kind of pointer, in pixels.
    void point(InputKind kind, Vec place);
    void click(Vec place);
    void click(std::string_view label);  // Waits for a control or a text that contains it, and scrolls to it.

    void wait(Duration length);
    void until(const std::function<bool()>& condition, std::string_view what);
    void reach(std::string_view page);
    void see(std::string_view text);
    void wait_for_play();  // Until the countdown is over.
    bool shows(std::string_view text) const { return find(text) != nullptr; }
    bool offers(std::string_view label) const { return shows(label) && find(label)->enabled; }
    const Widget* find(std::string_view text) const;

    VirtualPlatform& machine() { return *machine_; }
    profile::Profile& profile() { return *profile_; }
    App& app() { return *app_; }
    const Canvas& canvas() const { return *canvas_; }
    const Actor& actor(int player = 0) const;

    platform::Viewport viewport;

private:
    void start(const std::string& name);
    void scroll_to(std::string_view label);

    World& world_;
    std::unique_ptr<VirtualPlatform> machine_;
    std::optional<profile::Profile> profile_;
    std::optional<App> app_;
    const Canvas* canvas_ = nullptr;
};

}  // namespace gobblenet::screens
