// How gobblenet-ctl reaches a running server: a local socket in DATA-DIR/admin/, which only the server's user may
// enter. A connection carries one line of JSON each way:
//
//   {"command": "ban", "target": "Ann"}
//   {"result": what `gobblenet-ctl --json` prints} or {"error": "why not"}
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include <boost/asio/ip/host_name.hpp>

#ifdef _WIN32
#include "server/admin/protocol/named_pipe.hpp"
#else
#include <boost/asio/local/stream_protocol.hpp>
#endif

namespace gobblenet::admin {

#ifdef _WIN32
using LocalStream = NamedPipe;
#else
using LocalStream = boost::asio::local::stream_protocol;
#endif

// A result can be megabytes long, so both ends wrap and unwrap it as text.
inline constexpr std::string_view result_opening = R"({"result":)";

inline std::filesystem::path admin_folder(const std::filesystem::path& data_dir) {
    return data_dir / "admin";
}

// PORT-RANDOM@HOST.sock. Containers that share a folder can have the same port and the same process id.
struct AdminSocketName {
    static AdminSocketName make(std::uint16_t game_port, std::uint64_t random) {
        return {std::to_string(game_port) + '-' + std::to_string(random % 1'000'000'000) + this_host_ending()};
    }
    static bool fits(const std::filesystem::path& file) { return file.extension() == ".sock"; }
    static std::string this_host_ending() { return '@' + boost::asio::ip::host_name().substr(0, 64) + ".sock"; }

    std::string port() const { return text.substr(0, text.find('-')); }
    bool is_of_this_host() const { return text.ends_with(this_host_ending()); }

    std::string text;
};

// On Linux a server also listens on this followed by its socket's name, in the namespace that needs no file, so that it
// can be reached when the folder is read-only or has been deleted. Both ends then check who the other is.
inline std::string abstract_socket_prefix(const std::filesystem::path& data_dir) {
    const std::string folder = (std::filesystem::absolute(data_dir) / "").lexically_normal().string();
    return "gobblenet-" + std::to_string(std::hash<std::string>()(folder) % 1'000'000'000) + '-';
}

#ifdef __linux__
inline std::int64_t user_at_other_end(LocalStream::socket& socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(socket.native_handle(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 ? std::int64_t{peer.uid} : -1;
}
#endif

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

}  // namespace gobblenet::admin
