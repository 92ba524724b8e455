#include "client/window/page_log.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace gobblenet::window {
namespace {

std::string controls_of(const screens::App& app) {
    std::string controls;
    for (const screens::Widget& widget : app.page()) {
        if (!widget.takes_focus()) continue;
        const view::Vec middle = app.to_pixels(widget.area).centre();
        controls += fmt::format("\t{:.0f} {:.0f} {} {}", middle.x, middle.y, widget.focused ? "focused" : "idle",
                                widget.label.empty() ? widget.id : widget.label);
    }
    return controls;
}

}  // namespace

void PageLog::follow(const screens::App& app) {
    if (std::exchange(page_, app.page_name()) != app.page_name()) spdlog::info("Screen: {}", page_);
    if (!spdlog::should_log(spdlog::level::debug)) return;
    const std::string controls = controls_of(app);
    if (std::exchange(controls_, controls) != controls) spdlog::debug("Controls:{}", controls);
}

}  // namespace gobblenet::window
