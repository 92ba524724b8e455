#include "server/ctl/admin_client.hpp"

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <boost/asio/io_context.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "server/ctl/table.hpp"
#include "server/daemon/admin_protocol.hpp"

namespace gobblenet {
namespace {

namespace asio = boost::asio;

constexpr std::chrono::seconds admin_patience{15};

// The live ones, each with its game port.
std::vector<std::pair<std::string, LocalStream::socket>> connect_to_all(asio::io_context& io,
                                                                        const std::filesystem::path& folder, int port) {
    std::vector<std::pair<std::string, LocalStream::socket>> servers;
    if (!std::filesystem::exists(folder)) return servers;
    const InsideFolder inside(folder);
    for (const auto& entry : std::filesystem::directory_iterator(".")) {
        const std::string name = entry.path().filename().string();
        const std::string its_port = name.substr(0, name.find('-'));
        if (!name.ends_with(".sock") || (port != 0 && its_port != std::to_string(port))) continue;
        LocalStream::socket socket(io);
        boost::system::error_code dead;
        socket.connect(name, dead);
        if (!dead) servers.emplace_back(its_port, std::move(socket));
    }
    return servers;
}

LocalStream::socket connect_to_server(asio::io_context& io, const std::filesystem::path& data_dir, int port) try {
    auto servers = connect_to_all(io, admin_folder(data_dir), port);
    if (servers.size() == 1) return std::move(servers.front().second);
    if (servers.empty()) {
        throw std::runtime_error("No server is running" + (port == 0 ? "" : " on port " + std::to_string(port)) +
                                 " with the data folder " + data_dir.string() + ". Give its --data-dir, or start it.");
    }
    std::string ports;
    for (const auto& server : servers) ports.append(ports.empty() ? "" : ", ").append(server.first);
    throw std::runtime_error("Several servers use " + data_dir.string() + ". Pick one with --port: " + ports + ".");
} catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error("Cannot enter " + admin_folder(data_dir).string() + ": " + error.code().message() +
                             ". Run this as the server's user.");
}

Json result_of(const std::filesystem::path& data_dir, int port, const Json& request) {
    asio::io_context io;
    LocalStream::socket socket = connect_to_server(io, data_dir, port);
    asio::write(socket, asio::buffer(json_text(request) + '\n'));
    std::string line;
    asio::async_read_until(socket, asio::dynamic_buffer(line), '\n',
                           [](const boost::system::error_code&, std::size_t) {});
    io.run_for(admin_patience);
    if (!line.ends_with('\n')) throw std::runtime_error("The server did not answer. See its log.");
    const Json reply = Json::parse(line);
    if (reply.contains("error")) throw std::runtime_error(reply["error"].get<std::string>());
    return reply.at("result");
}

void print_status(std::ostream& out, Json status) {
    constexpr std::size_t shown_key_digits = 16;
    const auto shorten = [](Json& key) { key = key.get<std::string>().substr(0, shown_key_digits); };
    shorten(status["key"]);
    for (Json& connection : status["connections"]) shorten(connection["key"]);

    print_table(
        out, Json::array({status}),
        {"version", "key", "uptime_seconds", "clients", "players", "spectators", "draining", "storage_ok", "name"}, "");
    out << '\n';
    print_table(out, status["rooms"], {"mode", "rules", "players", "seats", "spectators", "playing", "name"},
                "No rooms.");
    out << '\n';
    print_table(out, status["connections"], {"key", "address", "ping_ms", "seated", "room", "name"},
                "Nobody is connected.");
}

}  // namespace

void admin_command(const std::filesystem::path& data_dir, int port, const Json& request, bool json, std::ostream& out) {
    const Json result = result_of(data_dir, port, request);
    const std::string command = request.at("command");
    if (json) {
        out << json_text(result) << '\n';
    } else if (command == "status") {
        print_status(out, result);
    } else if (command == "bans") {
        print_table(out, result, {"unix_time", "target", "name"}, "Nobody is banned.");
    } else if (command == "scores") {
        print_table(out, result, {"id", "board", "rank", "points", "level", "unix_time", "name"}, "No scores.");
    } else {
        out << result.at("message").get<std::string>() << '\n';
    }
}

}  // namespace gobblenet
