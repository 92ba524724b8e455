#include "server/ctl/admin_connection.hpp"

#include <fstream>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "common/file/ownership.hpp"

namespace gobblenet::ctl {
namespace {

std::vector<AdminConnection> connect_in_folder(const std::filesystem::path& data_dir) try {
    std::vector<AdminConnection> servers;
    if (!std::filesystem::exists(admin::admin_folder(data_dir))) return servers;
    const admin::InsideFolder inside(admin::admin_folder(data_dir));
    for (const auto& entry : std::filesystem::directory_iterator(".")) {
        if (!admin::AdminSocketName::fits(entry.path())) continue;
        AdminConnection server{{entry.path().filename().string()}};
        boost::system::error_code dead;
        server.socket.connect(server.name.text, dead);
        if (dead == boost::asio::error::access_denied) {
            throw std::filesystem::filesystem_error("", std::make_error_code(std::errc::permission_denied));
        }
        if (!dead) servers.push_back(std::move(server));
    }
    return servers;
} catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error("Cannot enter " + admin::admin_folder(data_dir).string() + ": " + error.code().message() +
                             ". Run this as the server's user.");
}

std::vector<AdminConnection> connect_without_file([[maybe_unused]] const std::filesystem::path& data_dir) {
    std::vector<AdminConnection> servers;
#ifdef __linux__
    const std::string prefix = admin::abstract_socket_prefix(data_dir);
    std::set<std::string> names;
    std::ifstream sockets("/proc/net/unix");
    for (std::string word; sockets >> word;) {
        if (word.starts_with('@' + prefix)) names.insert(word.substr(1 + prefix.size()));
    }
    for (const std::string& name : names) {
        AdminConnection server{{name}};
        if (!server.name.is_of_this_host()) continue;
        boost::system::error_code dead;
        server.socket.connect(std::string(1, '\0').append(prefix).append(name), dead);
        if (dead) continue;
        if (own_user() != 0 && admin::user_at_other_end(server.socket) != own_user()) {
            throw std::runtime_error("Another user runs a server on " + data_dir.string() +
                                     ". Run this as the server's user.");
        }
        servers.push_back(std::move(server));
    }
#endif
    return servers;
}

}  // namespace

std::string AdminConnection::ask(const admin::Json& request, std::chrono::seconds patience) {
    boost::asio::write(socket, boost::asio::buffer(admin::json_text(request) + '\n'));
    std::string line;
    boost::asio::async_read_until(socket, boost::asio::dynamic_buffer(line), '\n',
                                  [](const boost::system::error_code&, std::size_t) {});
    io->run_for(patience);
    if (!line.ends_with('\n')) throw std::runtime_error("The server did not answer. See its log.");
    if (!line.starts_with(admin::result_opening)) {
        throw std::runtime_error(admin::Json::parse(line).at("error").get<std::string>());
    }
    line.erase(line.rfind('}'));
    return line.erase(0, admin::result_opening.size());
}

std::vector<AdminConnection> connect_to_servers(const std::filesystem::path& data_dir) {
    std::vector<AdminConnection> servers = connect_in_folder(data_dir);
    return servers.empty() ? connect_without_file(data_dir) : std::move(servers);
}

}  // namespace gobblenet::ctl
