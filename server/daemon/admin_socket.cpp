#include "server/daemon/admin_socket.hpp"

#include <utility>

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "common/file/ownership.hpp"
#include "common/net/identity.hpp"
#include "server/admin/protocol/socket_names.hpp"
#include "server/daemon/accept_loop.hpp"

namespace gobblenet::daemon {
namespace {

using admin::LocalStream;

constexpr std::size_t max_admin_request_size = 16'384;

std::string reply_to(admin::Admin& admin, const std::string& request) try {
    return std::string(admin::result_opening) + admin.run(admin::Json::parse(request)) + '}';
} catch (const std::exception& error) {
    return admin::json_text({{"error", error.what()}});
}

// Without `admin` it closes the connection.
asio::awaitable<void> serve_admin(LocalStream::socket socket, admin::Admin* admin) {
    if (!admin) co_return;
    std::string request;
    co_await asio::async_read_until(socket, asio::dynamic_buffer(request, max_admin_request_size), '\n',
                                    asio::use_awaitable);
    const std::string reply = reply_to(*admin, request) + '\n';
    co_await asio::async_write(socket, asio::buffer(reply), asio::use_awaitable);
}

// Those of servers that were killed.
void remove_dead_sockets(asio::io_context& io) {
    for (const auto& entry : std::filesystem::directory_iterator(".")) {
        if (!admin::AdminSocketName::fits(entry.path())) continue;
        boost::system::error_code error;
        LocalStream::socket(io).connect(entry.path().filename().string(), error);
        if (error == asio::error::connection_refused) std::filesystem::remove(entry.path());
    }
}

}  // namespace

AdminSocket::AdminSocket(admin::Admin& admin, const host::LogSink& log) : admin_(admin) {
    const std::string name = admin::AdminSocketName::make(admin.host().address().port, secure_random()).text;
    const bool needs_no_file = listen_without_file(name);
    try {
        listen_in_folder(name);
    } catch (const std::runtime_error& error) {
        if (!needs_no_file)
            log(rooms::LogLevel::warning, std::string("gobblenet-ctl will not reach this server: ") + error.what());
    }
    thread_ = std::thread([this] { io_.run(); });
}

void AdminSocket::listen_in_folder(const std::string& name) {
    const std::filesystem::path folder = admin::admin_folder(admin_.host().data_dir());
    std::filesystem::create_directory(folder);
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
    // Or a server that starts at the same moment would take a socket that does not listen yet for dead.
    const FolderLock turn(folder);
    const admin::InsideFolder inside(folder);
    remove_dead_sockets(io_);

    LocalStream::acceptor acceptor(io_, LocalStream::endpoint(name));
    path_ = folder / name;
    std::filesystem::permissions(path_, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    const auto serve = [this](LocalStream::socket socket) { return serve_admin(std::move(socket), &admin_); };
    asio::co_spawn(io_, accept_loop<LocalStream>(std::move(acceptor), serve), asio::detached);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on Linux it needs members.
bool AdminSocket::listen_without_file([[maybe_unused]] const std::string& name) {
#ifdef __linux__
    try {
        LocalStream::acceptor acceptor(io_, '\0' + admin::abstract_socket_prefix(admin_.host().data_dir()) + name);
        const auto serve = [this](LocalStream::socket socket) {
            const std::int64_t user = admin::user_at_other_end(socket);
            return serve_admin(std::move(socket), user == 0 || user == own_user() ? &admin_ : nullptr);
        };
        asio::co_spawn(io_, accept_loop<LocalStream>(std::move(acceptor), serve), asio::detached);
        return true;
    } catch (const boost::system::system_error&) {
        return false;
    }
#else
    return false;
#endif
}

// A command that stops the server has its answer sent first.
// NOLINTNEXTLINE(bugprone-exception-escape): on Windows stop() throws only if the system is out of memory.
AdminSocket::~AdminSocket() {
    io_.stop();
    thread_.join();
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

}  // namespace gobblenet::daemon
