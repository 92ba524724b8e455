// Says in the log what the window shows, for whoever works it from a script.
#pragma once

#include <string>

#include "client/screens/app.hpp"

namespace gobblenet::window {

// Logs each new page. With SPDLOG_LEVEL=debug it also logs the page's controls whenever they change: in the order that
// Tab takes and with tabs between them, each as "X Y focused|idle LABEL", where X and Y are its middle in pixels.
class PageLog {
public:
    void follow(const screens::App& app);

private:
    std::string page_;
    std::string controls_;
};

}  // namespace gobblenet::window
