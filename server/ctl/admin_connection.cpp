#include "server/ctl/admin_connection.hpp"

#include <stdexcept>
#include <string>
#include <utility>

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

namespace gobblenet::ctl {
namespace {

constexpr std::chrono::seconds admin_patience{15};

}  // namespace

daemon::Json AdminConnection::ask(const daemon::Json& request) {
    boost::asio::write(socket, boost::asio::buffer(daemon::json_text(request) + '\n'));
    std::string line;
    boost::asio::async_read_until(socket, boost::asio::dynamic_buffer(line), '\n',
                                  [](const boost::system::error_code&, std::size_t) {});
    io->run_for(admin_patience);
    if (!line.ends_with('\n')) throw std::runtime_error("The server did not answer. See its log.");
    const daemon::Json reply = daemon::Json::parse(line);
    if (reply.contains("error")) throw std::runtime_error(reply["error"].get<std::string>());
    return reply.at("result");
}

std::vector<AdminConnection> connect_to_servers(const std::filesystem::path& data_dir) try {
    std::vector<AdminConnection> servers;
    if (!std::filesystem::exists(daemon::admin_folder(data_dir))) return servers;
    const daemon::InsideFolder inside(daemon::admin_folder(data_dir));
    for (const auto& entry : std::filesystem::directory_iterator(".")) {
        if (!daemon::AdminSocketName::fits(entry.path())) continue;
        AdminConnection server{{entry.path().filename().string()}};
        boost::system::error_code dead;
        server.socket.connect(server.name.text, dead);
        if (!dead) servers.push_back(std::move(server));
    }
    return servers;
} catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error("Cannot enter " + daemon::admin_folder(data_dir).string() + ": " + error.code().message() +
                             ". Run this as the server's user.");
}

}  // namespace gobblenet::ctl
