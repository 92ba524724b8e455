#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "server/admin/protocol/json_text.hpp"

namespace gobblenet::admin {

// Prints some fields of a list of objects in columns, or `if_empty`.
void print_table(std::ostream& out, const Json& rows, const std::vector<std::string>& fields,
                 std::string_view if_empty);

}  // namespace gobblenet::admin
