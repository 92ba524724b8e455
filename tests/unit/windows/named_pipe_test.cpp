#include <gtest/gtest.h>

#include "server/admin/protocol/socket_names.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet::admin {
namespace {

// While it lasts, this thread keeps its groups, Administrators among them, but no longer counts as its user.
class AsSomeoneElse {
public:
    AsSomeoneElse() {
        HANDLE own = nullptr;
        HANDLE other = nullptr;
        std::array<TOKEN_USER, 16> user{};
        DWORD size = sizeof user;
        EXPECT_TRUE(OpenProcessToken(GetCurrentProcess(), TOKEN_ALL_ACCESS, &own));
        EXPECT_TRUE(GetTokenInformation(own, TokenUser, user.data(), size, &size));
        EXPECT_TRUE(CreateRestrictedToken(own, 0, 1, &user.front().User, 0, nullptr, 0, nullptr, &other));
        EXPECT_TRUE(ImpersonateLoggedOnUser(other));
        CloseHandle(other);
        CloseHandle(own);
    }
    ~AsSomeoneElse() { RevertToSelf(); }
    AsSomeoneElse(const AsSomeoneElse&) = delete;
    AsSomeoneElse& operator=(const AsSomeoneElse&) = delete;
};

class AdminPipe : public testing::Test {
protected:
    boost::system::error_code connect() {
        boost::system::error_code error;
        client.connect(name, error);
        return error;
    }

    TemporaryFolder folder;
    InsideFolder inside{folder.path()};
    std::string name = folder.path().filename().string();
    boost::asio::io_context io;
    NamedPipe::socket client{io};
};

TEST_F(AdminPipe, IsRefusedOnceItsServerHasGone) {
    {
        const NamedPipe::acceptor server(io, name);
    }
    EXPECT_EQ(connect(), boost::asio::error::connection_refused);
}

TEST_F(AdminPipe, CannotBeOpenedTwice) {
    const NamedPipe::acceptor server(io, name);
    EXPECT_THROW(NamedPipe::acceptor(io, name), boost::system::system_error);
}

TEST_F(AdminPipe, AdmitsOnlyItsOwnUser) {
    const NamedPipe::acceptor server(io, name);
    {
        const AsSomeoneElse stranger;
        EXPECT_EQ(connect(), boost::asio::error::access_denied);
    }
    EXPECT_FALSE(connect());
}

}  // namespace
}  // namespace gobblenet::admin
