#pragma once

#include "client/screens/ui/ui.hpp"
#include "client/session/session.hpp"

namespace gobblenet::screens {

// Ping, loss, bandwidth and corrections, in a box with this bottom right corner.
void show_statistics(Ui& ui, Vec corner, session::Session& session, int frames_per_second);

}  // namespace gobblenet::screens
