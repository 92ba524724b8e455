#include "server/config/values.hpp"

#include <array>
#include <filesystem>
#include <sstream>

#include "common/file/whole_file.hpp"
#include "common/net/crypto/sodium.hpp"
#include "common/net/datagram.hpp"

namespace gobblenet::config {
namespace {

constexpr std::uintmax_t max_setting_file_size = 1 << 16;

}  // namespace

std::string setting_name(std::string_view spelling) {
    std::string name = ascii_lowercase(spelling);
    std::ranges::replace(name, '_', '-');
    return name;
}

void refuse(const GivenValue& value, const std::string& wanted) {
    throw ConfigError(value.source + " is '" + printable(value.text, 256) + "', but must be " + wanted + ".");
}

int number_among(const GivenValue& value, std::span<const int> allowed) {
    std::vector<std::string> names(allowed.size());
    std::ranges::transform(allowed, names.begin(), [](int number) { return std::to_string(number); });
    return allowed[choice_in<std::size_t>(value, std::vector<std::string_view>(names.begin(), names.end()))];
}

bool switch_in(const GivenValue& value) {
    constexpr std::array<std::string_view, 8> names{"false", "true", "no", "yes", "off", "on", "0", "1"};
    return choice_in<int>(value, names) % 2 == 1;
}

Ip ip_in(const GivenValue& value) {
    const std::string text = trimmed(value.text);
    const auto ip = Ip::parse(ascii_lowercase(text) == "localhost" ? "127.0.0.1" : text);
    if (!ip) refuse(value, "an IP address of this machine, such as 127.0.0.1, 0.0.0.0 or ::");
    return *ip;
}

std::vector<Subnet> subnets_in(const GivenValue& value) {
    std::string list = value.text;
    std::ranges::replace(list, ',', ' ');
    std::istringstream words(list);
    std::vector<Subnet> subnets;
    for (std::string word; words >> word;) {
        const auto subnet = Subnet::parse(word);
        if (!subnet) refuse(value, "addresses or ranges, such as 127.0.0.1 or 172.16.0.0/12");
        subnets.push_back(*subnet);
    }
    return subnets;
}

std::string line_in(const GivenValue& value, std::size_t least, std::size_t most) {
    std::string line = tidy_text(value.text);
    if (line.size() < least || !is_plain_text(line, most)) {
        refuse(value,
               "one line of " + std::to_string(least) + " to " + std::to_string(most) + " characters of plain UTF-8");
    }
    return line;
}

std::string path_in(const GivenValue& value) {
    std::string path = trimmed(value.text);
    if (path.empty()) throw ConfigError(value.source + " is empty. Give a path, or leave it out.");
    if (path.starts_with("~/")) {
        throw ConfigError(value.source + " starts with ~, which only a shell understands. Give the whole path.");
    }
    return path;
}

// A script with Windows line ends leaves a carriage return on its last flag, which nobody could type.
std::string password_in(const GivenValue& value) {
    std::string password = value.text.substr(0, value.text.find_last_not_of("\r\n") + 1);
    if (trimmed(password).empty()) {
        throw ConfigError(value.source + " is empty. Give a password, or leave the setting out to let anyone in.");
    }
    if (password.size() > max_password_size || !is_plain_text(password, max_password_size)) {
        throw ConfigError(value.source + ": a password is one line of plain UTF-8, of at most " +
                          std::to_string(max_password_size) + " bytes.");
    }
    return password;
}

std::string password_in_file(const GivenValue& value) {
    const std::string password = trimmed(text_of_file(value));
    if (password.empty()) throw ConfigError(value.source + ": " + value.text + " is empty. Put the password in it.");
    return password_in({password, value.source});
}

std::string password_in_base64(const GivenValue& value) {
    std::vector<std::uint8_t> bytes(value.text.size() + 1);
    std::size_t size = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), value.text.data(), value.text.size(), " \r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        throw ConfigError(value.source + " is not Base64. Make it with the base64 command.");
    }
    bytes.resize(size);
    return password_in({std::string(bytes.begin(), bytes.end()), value.source});
}

std::string text_of_file(const GivenValue& path) {
    const std::string file = path_in(path);
    const auto failure = [&](const std::string& cause) {
        return ConfigError(path.source + ": cannot read " + file + ": " + cause);
    };
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) throw failure(error.message() + ". Name a text file.");
    if (size > max_setting_file_size) throw failure("it is over 64 KiB. Name a small text file.");
    std::string text;
    try {
        text = read_whole_file(file).value_or("");
    } catch (const std::system_error& unreadable) {
        throw failure(unreadable.code().message() + ". Let the server's user read it.");
    }
    if (text.find('\0') != std::string::npos) throw failure("it is UTF-16 or not text. Save it as UTF-8.");
    if (text.find('\n') == std::string::npos && trimmed(text).find('\r') != std::string::npos) {
        throw failure("its lines end in CR alone. Save it with LF or CRLF line ends.");
    }
    return std::string(without_byte_order_mark(text));
}

}  // namespace gobblenet::config
