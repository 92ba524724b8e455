#include "server/config/gateways.hpp"

#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

#include "common/socket/this_machine.hpp"

namespace gobblenet::config {
namespace {

// Of each route in one of the kernel's tables whose destination has only zeros.
std::vector<std::string> default_gateways(const char* table, std::size_t destination, std::size_t gateway) {
    std::vector<std::string> found;
    std::ifstream routes(table);
    for (std::string line; std::getline(routes, line);) {
        std::istringstream words(line);
        const std::vector<std::string> columns{std::istream_iterator<std::string>(words), {}};
        const auto is_zero = [&](std::size_t i) { return columns[i].find_first_not_of('0') == std::string::npos; };
        if (columns.size() > gateway && is_zero(destination) && !is_zero(gateway)) found.push_back(columns[gateway]);
    }
    return found;
}

}  // namespace

std::vector<Ip> forwarding_addresses() {
    std::vector<Ip> addresses;
    for (const std::string& hex : default_gateways("/proc/net/route", 1, 2)) {
        const auto in_memory = static_cast<std::uint32_t>(std::stoul(hex, nullptr, 16));
        std::memcpy(&addresses.emplace_back(Ip::v4(0, 0, 0, 0)).bytes[12], &in_memory, sizeof in_memory);
    }
    for (std::string hex : default_gateways("/proc/net/ipv6_route", 0, 4)) {
        for (std::size_t at = hex.size() - 4; at > 0; at -= 4) hex.insert(at, ":");
        addresses.push_back(Ip::parse(hex).value());
    }
    std::error_code absent;
    // Docker Desktop forwards from the gateway of its virtual machine, and rootless Podman from the container itself.
    if (std::filesystem::exists("/.dockerenv", absent)) addresses.push_back(Ip::v4(192, 168, 65, 1));
    if (std::filesystem::exists("/run/.containerenv", absent)) {
        for (const LocalAddress& own : local_addresses()) addresses.push_back(own.ip);
    }
    return addresses;
}

}  // namespace gobblenet::config
