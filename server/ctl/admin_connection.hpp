// The client's end of server/admin/protocol/socket_names.hpp. All of it throws std::exception with a sentence for the
// person.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <boost/asio/io_context.hpp>

#include "server/admin/protocol/json_text.hpp"
#include "server/admin/protocol/socket_names.hpp"

namespace gobblenet::ctl {

struct AdminConnection {
    // Gives the result, as JSON text. A connection carries one request.
    std::string ask(const admin::Json& request, std::chrono::seconds patience = std::chrono::seconds(15));

    admin::AdminSocketName name;
    std::unique_ptr<boost::asio::io_context> io = std::make_unique<boost::asio::io_context>();
    admin::LocalStream::socket socket{*io};
};

// To each server that is running on this data folder.
std::vector<AdminConnection> connect_to_servers(const std::filesystem::path& data_dir);

}  // namespace gobblenet::ctl
