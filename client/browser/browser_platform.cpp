#include "client/browser/browser_platform.hpp"

#include <utility>

#include <emscripten/bind.h>

#include "client/browser/bytes.hpp"
#include "client/browser/web_socket_link.hpp"

namespace gobblenet::browser {

// NOLINTNEXTLINE(readability-identifier-naming,misc-use-anonymous-namespace)
EMSCRIPTEN_BINDINGS(bookmark) {
    using platform::Bookmark;
    emscripten::value_object<Bookmark>("Bookmark")
        .field("room", &Bookmark::room)
        .field("room_password", &Bookmark::room_password)
        .field("server_password", &Bookmark::server_password)
        .field("solo", &Bookmark::solo);
}

BrowserPlatform::BrowserPlatform(emscripten::val page) : page_(std::move(page)) {}

std::unique_ptr<platform::ServerLink> BrowserPlatform::connect(const HostAndPort& /*server*/,
                                                               const session::SessionSettings& settings) {
    return std::make_unique<WebSocketLink>(page_.call<emscripten::val>("connect"), settings, links_);
}

std::string BrowserPlatform::save_maze(const std::string& name, std::string_view text) {
    page_.call<void>("download", name + ".txt", view_of(text));
    return "The maze is among your downloads.";
}

std::string BrowserPlatform::save_replay(const std::string& file_name, std::string_view bytes) {
    page_.call<void>("download", file_name, view_of(bytes));
    return "The replay is among your downloads, as " + file_name + ".";
}

void BrowserPlatform::copy(const std::string& text) {
    page_.call<void>("copy", text);
}

void BrowserPlatform::rumble(const input::Rumble& rumble) {
    page_.call<void>("rumble", rumble.pad.value_or(-1), rumble.strength, static_cast<int>(rumble.length.count()));
}

bool BrowserPlatform::show_keyboard(const platform::TextField& field) {
    return page_.call<bool>("showKeyboard", field.label, field.text, field.max_characters, field.secret);
}

void BrowserPlatform::hide_keyboard() {
    page_.call<void>("hideKeyboard");
}

bool BrowserPlatform::has_fullscreen() const {
    return page_["hasFullscreen"].as<bool>();
}

void BrowserPlatform::log(platform::Severity severity, std::string_view line) {
    page_.call<void>("log", std::string(line), severity == platform::Severity::error);
}

HostAndPort BrowserPlatform::server() const {
    return {page_["host"].as<std::string>(), page_["port"].as<std::uint16_t>()};
}

std::string BrowserPlatform::link() const {
    return page_["link"].as<std::string>();
}

void BrowserPlatform::keep(const platform::Bookmark& bookmark) {
    page_.call<void>("keep", bookmark);
}

void BrowserPlatform::pick_replay() {
    page_.call<void>("pickFile");
}

platform::Bookmark BrowserPlatform::kept_bookmark() const {
    const emscripten::val kept = page_["bookmark"];
    return kept.isUndefined() ? platform::Bookmark{} : kept.as<platform::Bookmark>();
}

void BrowserPlatform::show_title(const std::string& page_name) {
    if (page_name == page_name_) return;
    page_name_ = page_name;
    page_.call<void>("setTitle", "Gobblenet - " + page_name);
}

std::string BrowserPlatform::parameter(const std::string& name) const {
    return page_.call<std::string>("parameter", name);
}

}  // namespace gobblenet::browser
