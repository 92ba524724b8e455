#pragma once

#include "client/screens/ui/ui.hpp"

namespace gobblenet {

class Session;

// Ping, loss, bandwidth and corrections, in a box with this bottom right corner.
void show_statistics(Ui& ui, Vec corner, Session& session, int frames_per_second);

}  // namespace gobblenet
