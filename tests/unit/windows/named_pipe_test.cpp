#include <algorithm>

#include <gmock/gmock.h>

#include "server/admin/protocol/socket_names.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet::admin {
namespace {

// Its list of who may do what, in Windows' notation.
std::string access_list_of(HANDLE object) {
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    char* text = nullptr;
    GetSecurityInfo(object, SE_KERNEL_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, nullptr, nullptr,
                    &descriptor);
    ConvertSecurityDescriptorToStringSecurityDescriptorA(descriptor, SDDL_REVISION_1, DACL_SECURITY_INFORMATION, &text,
                                                         nullptr);
    std::string list = text == nullptr ? "" : text;
    LocalFree(text);
    LocalFree(descriptor);
    return list;
}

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

// Wine has one user and lets it open any pipe, so this can check only what Windows is told to enforce.
TEST_F(AdminPipe, NamesOneUserAndNoGroup) {
    const NamedPipe::acceptor server(io, name);
    ASSERT_FALSE(connect());
    const std::string list = access_list_of(client.native_handle());
    EXPECT_EQ(std::ranges::count(list, '('), 1) << list;
    EXPECT_THAT(list, testing::ContainsRegex(R"(\(A;;\w+;;;S-1-5-21-\d+-\d+-\d+-1\d\d\d\))"));
}

}  // namespace
}  // namespace gobblenet::admin
