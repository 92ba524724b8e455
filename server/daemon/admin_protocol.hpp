// How gobblenet-ctl reaches a running server: a local socket, DATA-DIR/admin/PORT-RANDOM.sock, in a folder that only
// the server's user may enter. A connection carries one line of JSON each way:
//
//   {"command": "ban", "target": "Ann", "by_address": false}
//   {"result": what `gobblenet-ctl --json` prints} or {"error": "why not"}
#pragma once

#include <filesystem>

#include <boost/asio/local/stream_protocol.hpp>

namespace gobblenet {

using LocalStream = boost::asio::local::stream_protocol;

inline std::filesystem::path admin_folder(const std::filesystem::path& data_dir) {
    return data_dir / "admin";
}

// A socket's path holds only about 100 bytes, so it is given from inside its folder. No other thread may be using
// relative paths meanwhile.
class InsideFolder {
public:
    explicit InsideFolder(const std::filesystem::path& folder) {
        std::error_code gone;
        before_ = std::filesystem::current_path(gone);
        std::filesystem::current_path(folder);
    }

    ~InsideFolder() {
        std::error_code gone;
        std::filesystem::current_path(before_, gone);
    }

    InsideFolder(const InsideFolder&) = delete;
    InsideFolder& operator=(const InsideFolder&) = delete;

private:
    std::filesystem::path before_;
};

}  // namespace gobblenet
