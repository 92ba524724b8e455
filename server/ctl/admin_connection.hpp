// The client's end of server/daemon/admin_protocol.hpp. All of it throws std::exception with a sentence for the person.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include <boost/asio/io_context.hpp>

#include "server/daemon/admin_protocol.hpp"
#include "server/daemon/json_text.hpp"

namespace gobblenet::ctl {

struct AdminConnection {
    // Gives the result. A connection carries one request.
    daemon::Json ask(const daemon::Json& request);

    daemon::AdminSocketName name;
    std::unique_ptr<boost::asio::io_context> io = std::make_unique<boost::asio::io_context>();
    daemon::LocalStream::socket socket{*io};
};

// To each server that is running on this data folder.
std::vector<AdminConnection> connect_to_servers(const std::filesystem::path& data_dir);

}  // namespace gobblenet::ctl
