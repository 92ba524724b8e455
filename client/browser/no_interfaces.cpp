// Reading and writing an IPv6 address can name a network interface, and a page has none. The C library's own functions
// would open a socket to find that out, which Emscripten 3 cannot link without its file system.
#include <net/if.h>

extern "C" unsigned if_nametoindex(const char* /*name*/) {
    return 0;
}

extern "C" char* if_indextoname(unsigned /*index*/, char* /*name*/) {
    return nullptr;
}
