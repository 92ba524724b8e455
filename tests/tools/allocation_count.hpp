#pragma once

namespace gobblenet {

// Counts this thread's calls of operator new from when it is made. Linking it replaces that operator.
class AllocationCount {
public:
    AllocationCount();
    long so_far() const;

private:
    long before_;
};

}  // namespace gobblenet
