// A LossyLink under the system's own TCP, which a relay cannot give. Linux only.
#pragma once

#include <cstdint>
#include <thread>

#include "tests/support/lossy_link.hpp"

namespace gobblenet {

// Whatever is sent to far_ip comes back to this machine over the link, as if from there. Make it inside a private
// network.
class LossyTunnel {
public:
    static constexpr Ip far_ip = Ip::v4(10, 9, 0, 2);

    // Throws std::system_error.
    LossyTunnel(const LinkQuality& quality, std::uint64_t seed);

private:
    std::jthread thread_;
};

}  // namespace gobblenet
