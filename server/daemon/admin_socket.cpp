#include "server/daemon/admin_socket.hpp"

#include <utility>

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "common/net/identity.hpp"
#include "server/daemon/accept_loop.hpp"
#include "server/daemon/admin_protocol.hpp"

namespace gobblenet::daemon {
namespace {

constexpr std::size_t max_admin_request_size = 16'384;

asio::awaitable<void> serve_admin(LocalStream::socket socket, AdminSocket::Handler handler) {
    std::string request;
    co_await asio::async_read_until(socket, asio::dynamic_buffer(request, max_admin_request_size), '\n',
                                    asio::use_awaitable);
    const std::string reply = handler(request) + '\n';
    co_await asio::async_write(socket, asio::buffer(reply), asio::use_awaitable);
}

// Those of servers that were killed.
void remove_dead_sockets(asio::io_context& io) {
    for (const auto& entry : std::filesystem::directory_iterator(".")) {
        if (!AdminSocketName::fits(entry.path())) continue;
        boost::system::error_code error;
        LocalStream::socket(io).connect(entry.path().string(), error);
        if (error == asio::error::connection_refused) std::filesystem::remove(entry.path());
    }
}

}  // namespace

AdminSocket::AdminSocket(asio::io_context& io, const std::filesystem::path& data_dir, std::uint16_t game_port,
                         Handler handler) {
    const std::filesystem::path folder = admin_folder(data_dir);
    std::filesystem::create_directory(folder);
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
    const InsideFolder inside(folder);
    remove_dead_sockets(io);

    const std::string name = AdminSocketName::make(game_port, secure_random()).text;
    LocalStream::acceptor acceptor(io, LocalStream::endpoint(name));
    path_ = folder / name;
    std::filesystem::permissions(path_, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    const auto serve = [handler = std::move(handler)](LocalStream::socket socket) {
        return serve_admin(std::move(socket), handler);
    };
    asio::co_spawn(io, accept_loop<LocalStream>(std::move(acceptor), serve), asio::detached);
}

AdminSocket::~AdminSocket() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

}  // namespace gobblenet::daemon
