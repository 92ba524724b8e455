// Lines at the console of a real server on loopback. Each has a result that can be printed, or a refusal in words.
#include <sstream>
#include <thread>

#include "common/flags/parse_flags.hpp"
#include "server/admin/commands/admin.hpp"
#include "server/admin/protocol/command_line.hpp"
#include "server/admin/protocol/result_text.hpp"
#include "tests/fuzz/fuzz_script.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet {
namespace {

config::ServerConfig config_in(const std::filesystem::path& folder) {
    return config::read_server_config(
        {{"data-dir", folder.string()}, {"bind", "127.0.0.1"}, {"port", "0"}, {"web", "off"}}, {});
}

class RunningServer {
public:
    RunningServer() = default;
    ~RunningServer() {
        host_.stop();
        thread_.join();
    }
    RunningServer(const RunningServer&) = delete;
    RunningServer& operator=(const RunningServer&) = delete;

    void type(const std::string& line) try {
        CLI::App app;
        app.require_subcommand(1);
        admin::add_server_commands(app, [&](const admin::Json& typed) {
            const admin::Json request = admin::Json::parse(admin::json_text(admin::for_reading(typed)));
            std::ostringstream out;
            admin::print_result(out, request, admin::Json::parse(admin_.run(request)));
            require(!out.str().empty());
        });
        parse_flags(app, admin::words_in_command(line));
    } catch (const std::runtime_error& refusal) {
        require(*refusal.what() != '\0');
    }

private:
    static void no_log(rooms::LogLevel /*level*/, const std::string& /*line*/) {}

    TemporaryFolder folder_;
    config::ServerConfig config_ = config_in(folder_.path());
    host::ServerHost host_{config_.host, no_log};
    admin::Admin admin_{host_, no_log, config_, {[this] { return config_; }, [](const config::ServerConfig&) {}}};
    std::thread thread_{[this] { host_.run(); }};
};

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gobblenet;
    static RunningServer server;
    std::istringstream lines{std::string(input_text(data, size))};
    for (std::string line; std::getline(lines, line);) server.type(line);
    return 0;
}
