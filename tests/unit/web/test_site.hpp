#pragma once

#include "server/web/site.hpp"

namespace gobblenet::web {

// The files that CMakeLists.txt makes, embedded as the real ones are.
std::span<const SiteFile> test_site();

}  // namespace gobblenet::web
