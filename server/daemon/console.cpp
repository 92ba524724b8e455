#include "server/daemon/console.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <sstream>
#include <thread>
#include <utility>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "common/flags/parse_flags.hpp"
#include "server/admin/protocol/command_line.hpp"
#include "server/admin/protocol/result_text.hpp"
#include "server/store/backup.hpp"

namespace gobblenet::daemon {
namespace {

constexpr std::size_t max_line_size = 4'096;

void add_console_commands(CLI::App& app, host::ServerHost& host, std::ostream& out) {
    const auto back_up = [&](const std::string& file) { out << store::make_backup(host.data_dir(), file) << '\n'; };
    app.add_subcommand("backup", admin::backup_help)->add_option_function<std::string>("FILE", back_up)->required();
    app.add_subcommand("stop", "Tell the players, save, and exit")->callback([&] { host.stop(); });
}

void run_command(admin::Admin& admin, std::vector<std::string> words, std::ostream& out) {
    CLI::App app("Type a command, or `help COMMAND`.");
    app.require_subcommand(1);
    admin::add_server_commands(app, [&](const admin::Json& typed) {
        const admin::Json request = admin::for_reading(typed);
        const admin::Json result = admin::Json::parse(admin.run(request));
        admin::print_result(out, request, result);
        for (const std::string& failure : admin::failures_in(result)) out << failure << '\n';
    });
    add_console_commands(app, admin.host(), out);
    if (words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    try {
        parse_flags(app, words);
    } catch (const CLI::Success&) {
        out << trimmed(app.help());
    } catch (const CLI::ParseError& error) {
        if (app.get_subcommands().empty()) throw std::runtime_error("That is no command. `help` lists them.");
        throw std::runtime_error(std::string(error.what()) + ". See `help " + words.front() + "`.");
    }
}

std::string answer_to(admin::Admin& admin, const std::string& line) try {
    if (line.size() > max_line_size) throw std::runtime_error("That line is too long for a command.");
    std::ostringstream out;
    const std::vector<std::string> words = admin::words_in_command(line);
    if (!words.empty()) run_command(admin, words, out);
    return out.str();
} catch (const std::exception& error) {
    return error.what();
}

// Not through std::cin, whose lock would hold up the exit.
void for_each_input_line(const std::function<void(const std::string&)>& handle) {
    std::string line;
    std::array<char, 1'024> bytes{};
    for (;;) {
        const auto count = read(0, bytes.data(), bytes.size());
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) break;
        for (const char byte : std::string_view(bytes.data(), count)) {
            if (byte == '\n' || byte == '\r') {
                handle(std::exchange(line, {}));
            } else if (line.size() <= max_line_size) {
                line += byte;
            }
        }
    }
    handle(line);
}

}  // namespace

struct Console::Link {
    std::mutex mutex;
    std::function<void(const std::string& line)> handle;  // Empty once the console has gone.
};

Console::Console(admin::Admin& admin, const Log& log) : link_(std::make_shared<Link>()) {
#ifdef SIGTTIN
    std::signal(SIGTTIN, SIG_IGN);  // In a terminal's background the read fails, where it would suspend the server.
#endif
    link_->handle = [&admin, &log](const std::string& line) { log.reply(answer_to(admin, line)); };
    std::thread([link = link_] {
        for_each_input_line([&](const std::string& line) {
            const std::scoped_lock lock(link->mutex);
            if (link->handle) link->handle(line);
        });
    }).detach();
}

Console::~Console() {
    const std::scoped_lock lock(link_->mutex);
    link_->handle = nullptr;
}

void claim_standard_streams() {
#ifndef _WIN32
    for (int stream = 0; stream <= 2; ++stream) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
    }
#endif
}

}  // namespace gobblenet::daemon
