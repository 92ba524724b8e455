#pragma once

#include <filesystem>
#include <string>
#include <thread>

#include <boost/asio/io_context.hpp>

#include "server/admin/commands/admin.hpp"

namespace gobblenet::daemon {

// The server's end of server/admin/protocol/socket_names.hpp. It has a thread of its own, since commands wait for the
// disk.
class AdminSocket {
public:
    // Logs it if there is no way to listen.
    AdminSocket(admin::Admin& admin, const host::LogSink& log);
    ~AdminSocket();
    AdminSocket(const AdminSocket&) = delete;
    AdminSocket& operator=(const AdminSocket&) = delete;

private:
    void listen_in_folder(const std::string& name);
    bool listen_without_file(const std::string& name);

    admin::Admin& admin_;
    boost::asio::io_context io_{1};
    std::filesystem::path path_;
    std::thread thread_;
};

}  // namespace gobblenet::daemon
