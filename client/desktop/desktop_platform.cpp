#include "client/desktop/desktop_platform.hpp"

#include <algorithm>
#include <utility>

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "client/desktop/file_names.hpp"
#include "client/link/network_thread.hpp"
#include "client/link/server_browser.hpp"
#include "common/file/path_text.hpp"
#include "common/file/whole_file.hpp"
#include "common/lobby/typed_text.hpp"
#include "server/host/embedded_server.hpp"
#include "server/rooms/play/match_planner.hpp"
#include "server/store/leaderboard.hpp"
#include "server/web/site.hpp"

namespace gobblenet::desktop {
namespace {

class OwnServer final : public platform::LocalServer {
public:
    OwnServer(const platform::ServerPlan& plan, const std::filesystem::path& folder, int& running)
        : server_(plan.for_lan ? Reach::lan : Reach::this_computer, settings_for(plan), folder), running_(running) {
        ++running_;
    }
    OwnServer(const OwnServer&) = delete;
    OwnServer& operator=(const OwnServer&) = delete;
    ~OwnServer() override { --running_; }

    HostAndPort own_address() const override { return server_.own_address(); }
    std::vector<Address> addresses() const override { return server_.addresses(); }
    std::vector<std::string> links() const override { return server_.links(); }
    std::string why_no_links() const override { return server_.why_no_links(); }
    void allow_internet(bool allowed) override { server_.allow_internet(allowed); }
    std::vector<Ip> take_turned_away() override { return server_.take_turned_away(); }
    void let_in(const Ip& ip) override { server_.let_in(ip); }
    std::vector<std::string> take_problems() override { return server_.take_problems(); }

private:
    using Reach = host::EmbeddedServer::Reach;

    static rooms::ServerSettings settings_for(const platform::ServerPlan& plan) {
        rooms::ServerSettings settings;
        settings.max_rooms = 1;
        settings.game = plan.game;
        settings.cup_length = plan.cup_length;
        settings.host_key = plan.host_key;
        settings.endpoint.password = plan.password;
        if (!plan.name.empty()) settings.name = plan.name;
        return settings;
    }

    host::EmbeddedServer server_;
    int& running_;
};

bool is_ready(const std::shared_future<Leaderboard>& reading) {
    return reading.wait_for(Duration()) == std::future_status::ready;
}

}  // namespace

DesktopPlatform::DesktopPlatform(std::filesystem::path data_folder, KeyLabels key_labels)
    : data_folder_(std::move(data_folder)), key_labels_(std::move(key_labels)) {
    if (spdlog::get("gobblenet")) return;
    spdlog::set_default_logger(spdlog::stderr_color_mt("gobblenet"));
    spdlog::set_pattern("%T %^%l%$: %v");
    spdlog::cfg::load_env_levels();
}

std::unique_ptr<platform::ServerLink> DesktopPlatform::connect(const HostAndPort& server,
                                                               const session::SessionSettings& settings) {
    return std::make_unique<link::NetworkThread>(server, settings);
}

std::string DesktopPlatform::save_maze(const std::string& name, std::string_view text) {
    std::filesystem::create_directories(data_folder_ / "mazes");
    const std::filesystem::path file = free_file_named(data_folder_ / "mazes", name, ".txt");
    write_whole_file(file, text);
    return "Kept among your mazes as " + printable_path(file.stem()) + ", for Solo and Host.";
}

std::string DesktopPlatform::save_replay(const std::string& file_name, std::string_view bytes) {
    std::filesystem::create_directories(data_folder_ / "replays");
    write_whole_file(data_folder_ / "replays" / file_name, bytes);
    return "Saved under Replays as " + file_name;
}

void DesktopPlatform::copy(const std::string& text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

std::string DesktopPlatform::label_of(input::Key key) const {
    return key_labels_ ? key_labels_(key) : Platform::label_of(key);
}

void DesktopPlatform::log(platform::Severity severity, std::string_view line) {
    spdlog::default_logger_raw()->log(severity == platform::Severity::error ? spdlog::level::err : spdlog::level::info,
                                      spdlog::string_view_t(line.data(), line.size()));
}

std::unique_ptr<platform::LocalServer> DesktopPlatform::start_server(const platform::ServerPlan& plan) {
    return std::make_unique<OwnServer>(plan, data_folder_, servers_);
}

std::string DesktopPlatform::why_no_page() const {
    return std::string(web::built_in_site().empty() ? web::how_to_add_site : "");
}

std::function<platform::GameListing()> DesktopPlatform::search(const std::vector<HostAndPort>& favourites) {
    return [browser = std::make_shared<link::ServerBrowser>(favourites)] { return browser->listing(); };
}

std::function<std::optional<Leaderboard>()> DesktopPlatform::read_scores(const Board& board, const PublicKey& asker) {
    std::erase_if(readings_, is_ready);
    const auto read = [folder = data_folder_, board, asker] {
        MazeCatalogue mazes;
        if (!board.maze_name.empty()) mazes.add_folder(folder / "mazes");
        try {
            return store::read_leaderboard(folder, rooms::located(board, mazes), asker);
        } catch (const Denial&) {  // Its file has just gone.
            return Leaderboard{board, {}, {}, true};
        }
    };
    return [reading = readings_.emplace_back(std::async(std::launch::async, read))] {
        return is_ready(reading) ? std::optional(reading.get()) : std::nullopt;
    };
}

platform::LocalMazes DesktopPlatform::mazes() {
    platform::LocalMazes mazes;
    mazes.refusals = mazes.catalogue.add_folder(data_folder_ / "mazes");
    return mazes;
}

std::string DesktopPlatform::replay_folder() const {
    return printable_path(data_folder_ / "replays");
}

std::vector<std::string> DesktopPlatform::replay_files() {
    std::vector<std::pair<std::filesystem::file_time_type, std::string>> found;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(data_folder_ / "replays", absent)) {
        if (entry.path().extension() == replay_extension)
            found.emplace_back(entry.last_write_time(absent), entry.path().string());
    }
    std::ranges::sort(found, std::greater());
    std::vector<std::string> files;
    files.reserve(found.size());
    for (auto& [written, file] : found) files.push_back(std::move(file));
    return files;
}

Replay DesktopPlatform::open_replay(const std::string& file) {
    return Replay::open(file);
}

std::string DesktopPlatform::rename_replay(const std::string& file, const std::string& name) {
    const std::filesystem::path renamed = free_file_named(data_folder_ / "replays", name, replay_extension);
    std::filesystem::rename(file, renamed);
    return renamed.string();
}

void DesktopPlatform::delete_replay(const std::string& file) {
    std::filesystem::remove(file);
}

}  // namespace gobblenet::desktop
