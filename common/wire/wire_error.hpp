#pragma once

#include <stdexcept>

namespace gobblenet::inline wire {

// Something that came over the network or from a replay is not valid.
class WireError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace gobblenet::inline wire
