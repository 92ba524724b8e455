// A setting's text, and what it is read as. Each reader throws ConfigError.
#pragma once

#include <algorithm>
#include <charconv>
#include <limits>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/address.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::config {

// Names the setting, where it was given, and the mend. It never holds a password.
class ConfigError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using TextMap = std::map<std::string, std::string, std::less<>>;

struct GivenValue {
    std::string text;
    std::string source;  // As the operator would look for it: "--port", "GOBBLENET_PORT", "port in server.toml".
    std::vector<std::string> items{};  // If it was a list in the file.
};

// By the setting's name.
using GivenSettings = std::map<std::string, GivenValue, std::less<>>;

// MAX_ROOMS, max_rooms and max-rooms are the same.
std::string setting_name(std::string_view spelling);

[[noreturn]] void refuse(const GivenValue& value, const std::string& wanted);

template <class Number>
Number number_in(const GivenValue& value, Number least = 0, Number most = std::numeric_limits<Number>::max()) {
    const std::string text = trimmed(value.text);
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most) {
        refuse(value, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return number;
}

// The index of one of the names, as an enum.
template <class Choice>
Choice choice_in(const GivenValue& value, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, ascii_lowercase(trimmed(value.text)));
    if (found != names.end()) return static_cast<Choice>(found - names.begin());
    refuse(value, "one of " + join_with(names, ", "));
}

int number_among(const GivenValue& value, std::span<const int> allowed);
bool switch_in(const GivenValue& value);
Ip ip_in(const GivenValue& value);
std::vector<Subnet> subnets_in(const GivenValue& value);
std::string line_in(const GivenValue& value, std::size_t least, std::size_t most);  // Of so many characters.
std::string path_in(const GivenValue& value);

// None of these gives an empty one.
std::string password_in(const GivenValue& value);
std::string password_in_file(const GivenValue& value);
std::string password_in_base64(const GivenValue& value);

// A small text file, less any byte-order mark.
std::string text_of_file(const GivenValue& path);

}  // namespace gobblenet::config
