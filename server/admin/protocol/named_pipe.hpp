// Windows' named pipes in the shape of Asio's local sockets, which not every Windows can open. As with those, a file in
// the current folder shows that one is there. Only its own user can open a pipe, and only from this machine.
#pragma once

#include <fstream>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <aclapi.h>
#include <boost/asio/io_context.hpp>
#include <boost/asio/windows/overlapped_ptr.hpp>
#include <boost/asio/windows/stream_handle.hpp>
#include <sddl.h>

namespace gobblenet::admin {

// NOLINTBEGIN(readability-identifier-naming): Asio's names.
class NamedPipe {
public:
    using endpoint = std::string;

    class socket : public boost::asio::windows::stream_handle {
    public:
        using basic_stream_handle::basic_stream_handle;

        void connect(const std::string& name, boost::system::error_code& error) {
            // The server learns who asks, but cannot act as them.
            constexpr DWORD flags = FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION;
            const std::string path = path_of(name);
            HANDLE pipe = INVALID_HANDLE_VALUE;
            do {
                pipe =
                    CreateFileA(path.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, flags, nullptr);
            } while (pipe == INVALID_HANDLE_VALUE && GetLastError() == ERROR_PIPE_BUSY &&
                     WaitNamedPipeA(path.c_str(), 5'000) != FALSE);
            if (pipe == INVALID_HANDLE_VALUE) {
                error = last_error();
                if (error.value() == ERROR_FILE_NOT_FOUND) error = boost::asio::error::connection_refused;
                if (error.value() == ERROR_ACCESS_DENIED) error = boost::asio::error::access_denied;
                return;
            }
            assign(pipe, error);
            // Anyone can take the name of a server that was killed.
            if (!error && owner_of(pipe) != own_user_id()) error = boost::asio::error::access_denied;
        }
    };

    class acceptor {
    public:
        acceptor(boost::asio::io_context& io, const std::string& name) : path_(path_of(name)), next_(io) {
            boost::system::error_code error = open_next(FILE_FLAG_FIRST_PIPE_INSTANCE);
            if (!error && !std::ofstream(name)) error = last_error();
            if (error) throw boost::system::system_error(error, "cannot make " + name);
        }

        auto get_executor() { return next_.get_executor(); }

        template <class Token>
        auto async_accept(Token&& token) {
            return boost::asio::async_initiate<Token, void(boost::system::error_code, socket)>(
                [this](auto handler) { this->start_accept(std::move(handler)); }, token);
        }

    private:
        template <class Handler>
        void start_accept(Handler handler) {
            boost::asio::windows::overlapped_ptr operation(
                get_executor(),
                [this, handler = std::move(handler)](boost::system::error_code error, std::size_t) mutable {
                    socket connected = std::exchange(next_, socket(get_executor()));
                    std::ignore = open_next(0);  // If this fails, so does the next accept, which then tries again.
                    handler(error, std::move(connected));
                });
            const bool started = ConnectNamedPipe(next_.native_handle(), operation.get()) != FALSE;
            const boost::system::error_code error = last_error();
            if (started || error.value() == ERROR_IO_PENDING) {
                operation.release();
            } else {
                operation.complete(error.value() == ERROR_PIPE_CONNECTED ? boost::system::error_code() : error, 0);
            }
        }

        boost::system::error_code open_next(DWORD flags) {
            const std::string user = own_user_id();
            const std::string only_this_user = "O:" + user + "D:P(A;;GA;;;" + user + ")";
            SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
            if (ConvertStringSecurityDescriptorToSecurityDescriptorA(
                    only_this_user.c_str(), SDDL_REVISION_1, &security.lpSecurityDescriptor, nullptr) == FALSE) {
                return last_error();
            }
            const LocalMemory descriptor(security.lpSecurityDescriptor);
            HANDLE pipe = CreateNamedPipeA(path_.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | flags,
                                           PIPE_REJECT_REMOTE_CLIENTS, PIPE_UNLIMITED_INSTANCES, 0, 0, 0, &security);
            if (pipe == INVALID_HANDLE_VALUE) return last_error();
            boost::system::error_code error;
            next_.assign(pipe, error);
            return error;
        }

        std::string path_;
        socket next_;  // The instance that waits for a client.
    };

private:
    struct FreeLocalMemory {
        void operator()(void* memory) const { LocalFree(memory); }
    };
    using LocalMemory = std::unique_ptr<void, FreeLocalMemory>;

    static std::string path_of(const std::string& name) { return R"(\\.\pipe\gobblenet-)" + name; }

    static boost::system::error_code last_error() {
        return {static_cast<int>(GetLastError()), boost::system::system_category()};
    }

    static std::string text_of(PSID id) {
        char* text = nullptr;
        if (ConvertSidToStringSidA(id, &text) == FALSE) throw boost::system::system_error(last_error());
        const LocalMemory owner(text);
        return text;
    }

    static std::string own_user_id() {
        std::vector<TOKEN_USER> user(1 + SECURITY_MAX_SID_SIZE / sizeof(TOKEN_USER) + 1);  // Its id lies behind it.
        auto size = static_cast<DWORD>(user.size() * sizeof(TOKEN_USER));
        if (GetTokenInformation(GetCurrentProcessToken(), TokenUser, user.data(), size, &size) == FALSE) {
            throw boost::system::system_error(last_error());
        }
        return text_of(user.front().User.Sid);
    }

    static std::string owner_of(HANDLE pipe) {
        PSID id = nullptr;
        PSECURITY_DESCRIPTOR found = nullptr;
        GetSecurityInfo(pipe, SE_KERNEL_OBJECT, OWNER_SECURITY_INFORMATION, &id, nullptr, nullptr, nullptr, &found);
        const LocalMemory descriptor(found);
        return id == nullptr ? "" : text_of(id);
    }
};
// NOLINTEND(readability-identifier-naming)

}  // namespace gobblenet::admin
