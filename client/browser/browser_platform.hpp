#pragma once

#include <set>

#include <emscripten/val.h>

#include "client/browser/page_input.hpp"
#include "client/browser/page_speaker.hpp"
#include "client/platform/platform.hpp"

namespace gobblenet::browser {

class WebSocketLink;

class BrowserPlatform : public platform::Platform, public platform::WebPage {
public:
    // `page` is what `services` in page/main.mjs returns.
    explicit BrowserPlatform(emscripten::val page);

    platform::WebPage* web_page() override { return this; }
    std::unique_ptr<platform::ServerLink> connect(const HostAndPort& server,
                                                  const session::SessionSettings& settings) override;
    PageSpeaker& speaker() override { return speaker_; }
    std::string save_maze(const std::string& name, std::string_view text) override;
    std::string save_replay(const std::string& file_name, std::string_view bytes) override;
    void copy(const std::string& text) override;
    bool show_keyboard(const platform::TextField& field) override;
    void hide_keyboard() override;
    std::string label_of(input::Key key) const override { return input_.label_of(key); }
    void rumble(const input::Rumble& rumble) override;
    bool has_fullscreen() const override;
    void log(platform::Severity severity, std::string_view line) override;

    HostAndPort server() const override;
    std::string link() const override;
    void keep(const platform::Bookmark& bookmark) override;
    void pick_replay() override;

    platform::Bookmark kept_bookmark() const;
    std::string parameter(const std::string& name) const;  // Of the page's address.
    void show_title(const std::string& page_name);
    PageInput& input() { return input_; }
    const std::set<WebSocketLink*>& links() const { return links_; }

private:
    emscripten::val page_;
    std::string page_name_;
    PageInput input_;
    PageSpeaker speaker_;
    std::set<WebSocketLink*> links_;
};

}  // namespace gobblenet::browser
