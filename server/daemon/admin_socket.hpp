#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include <boost/asio/io_context.hpp>

namespace gobblenet::daemon {

// The server's end of admin_protocol.hpp.
class AdminSocket {
public:
    using Handler = std::function<std::string(const std::string& request)>;

    // Throws std::runtime_error if the data folder cannot hold it.
    AdminSocket(boost::asio::io_context& io, const std::filesystem::path& data_dir, std::uint16_t game_port,
                Handler handler);
    ~AdminSocket();
    AdminSocket(const AdminSocket&) = delete;
    AdminSocket& operator=(const AdminSocket&) = delete;

private:
    std::filesystem::path path_;
};

}  // namespace gobblenet::daemon
