#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "server/admin/protocol/json_text.hpp"

namespace gobblenet::admin {

// The request, asking for no more rows than a person reads.
Json for_reading(Json request);

void print_result(std::ostream& out, const Json& request, const Json& result);

// What part of a command did not succeed.
std::vector<std::string> failures_in(const Json& result);

}  // namespace gobblenet::admin
