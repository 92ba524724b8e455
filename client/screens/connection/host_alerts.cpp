#include "client/screens/connection/host_alerts.hpp"

#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/dialogs.hpp"

namespace gobblenet::screens {

void HostAlerts::update(bool is_in_match) {
    if (!client_.server()) return;
    for (std::string& problem : client_.server()->take_problems()) app_.toast(std::move(problem), Tone::danger);
    for (const Ip& ip : client_.server()->take_turned_away()) {
        turned_away_.push_back(ip);
        if (is_in_match) app_.toast("Someone outside your network was turned away. Open the menu to let them in.");
    }
    if (turned_away_.empty() || is_in_match || !question_is_open_.expired()) return;
    ask_about(turned_away_.front());
    turned_away_.pop_front();
}

void HostAlerts::ask_about(const Ip& ip) {
    const auto open = std::make_shared<bool>();
    question_is_open_ = open;
    const std::string who = app_.settings().streamer_mode ? "Someone" : "Someone at " + ip.to_string();
    app_.open(make_question(app_, "Turned away", who + " tried to join from outside this computer's networks.",
                            "Let them in", [this, ip, open] {
                                client_.server()->let_in(ip);
                                app_.toast("They can join now. Ask them to try again.");
                            }));
}

}  // namespace gobblenet::screens
