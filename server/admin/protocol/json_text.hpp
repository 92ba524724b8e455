#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace gobblenet::admin {

using Json = nlohmann::json;

// On one line. Bytes that are not UTF-8, as a path may have, are replaced.
inline std::string json_text(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace gobblenet::admin
