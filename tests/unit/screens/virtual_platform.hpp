// A platform with no sockets, threads, disk or clock: real GameServers in memory, in virtual time.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "client/platform/platform.hpp"
#include "client/profile/storage.hpp"
#include "tests/support/virtual_network.hpp"

namespace gobblenet::screens {

// It ranks as the real store does, and answers on the next tick.
class MemoryScores final : public rooms::ScoreKeeper {
public:
    void save(rooms::Score score, Stored done) override;
    void leaderboard(Board board, PublicKey asker, std::function<void(Leaderboard)> done) override;

    Leaderboard read(const Board& board, const PublicKey& asker) const;
    void answer();

    std::vector<rooms::Score> scores;

private:
    std::vector<std::function<void()>> answers_;
};

// The servers that a test's players can reach, and their common clock.
class World {
public:
    struct Server {
        HostAndPort address;
        std::shared_ptr<MemoryScores> scores;
        VirtualNetwork network;

        void stop();
    };

    Server& start_server(const rooms::ServerSettings& settings = {},
                         std::shared_ptr<MemoryScores> scores = std::make_shared<MemoryScores>(),
                         rooms::AccessControl* access = nullptr);
    Server& server_at(const HostAndPort& address);
    std::size_t servers_started() const { return servers_.size(); }

    void run_for(Duration length);
    Time now() const { return now_; }

private:
    Time now_ = Time(std::chrono::hours(1));
    std::vector<std::unique_ptr<Server>> servers_;
};

// An installed game or, given the server that it came from, a page. It throws if it writes while a session is locked.
class VirtualPlatform final : public platform::Platform,
                              private platform::LocalServices,
                              private platform::WebPage,
                              private audio::Speaker {
public:
    VirtualPlatform(World& world, std::optional<HostAndPort> home) : world_(world), home_(std::move(home)) {}

    std::unique_ptr<profile::Storage> make_storage();
    // As if the process had died: links say no goodbye from now on.
    void cut_off() { cut_off_ = true; }

    platform::LocalServices* local_services() override { return home_ ? nullptr : this; }
    platform::WebPage* web_page() override { return home_ ? this : nullptr; }
    std::unique_ptr<platform::ServerLink> connect(const HostAndPort& server,
                                                  const session::SessionSettings& settings) override;
    audio::Speaker& speaker() override { return *this; }
    std::string save_maze(const std::string& name, std::string_view text) override;
    std::string save_replay(const std::string& file_name, std::string_view bytes) override;
    void copy(const std::string& text) override { clipboard = text; }
    bool show_keyboard(const platform::TextField& field) override;
    void rumble(const input::Rumble& rumble) override { rumbles.push_back(rumble); }
    void hide_keyboard() override { keyboard.reset(); }
    void log(platform::Severity severity, std::string_view line) override {
        expect_no_lock();
        if (severity == platform::Severity::error) errors.emplace_back(line);
    }

    std::map<std::string, std::string> files;
    std::map<std::string, std::string> replays;
    std::map<std::string, std::string> kept_mazes;
    std::shared_ptr<MemoryScores> scores = std::make_shared<MemoryScores>();
    platform::GameListing listing{.lan = {}, .favourites = {}, .searched = true};
    std::string missing_page;     // Why a hosted game serves none.
    std::vector<Ip> turned_away;  // By the hosted game.
    std::vector<Ip> let_in;
    std::vector<std::string> errors;  // As logged.
    std::string clipboard;
    std::vector<input::Rumble> rumbles;
    std::optional<platform::TextField> keyboard;
    platform::Bookmark bookmark;
    bool picking_replay = false;

private:
    class Link;
    class OwnServer;
    class Files;

    void expect_no_lock() const;

    std::unique_ptr<platform::LocalServer> start_server(const platform::ServerPlan& plan) override;
    std::string why_no_page() const override { return missing_page; }
    std::function<platform::GameListing()> search(const std::vector<HostAndPort>& favourites) override;
    std::function<std::optional<Leaderboard>()> read_scores(const Board& board, const PublicKey& asker) override;
    platform::LocalMazes mazes() override { return {}; }
    std::string replay_folder() const override { return "replays"; }
    std::vector<std::string> replay_files() override;
    Replay open_replay(const std::string& file) override { return Replay(replays[file]); }
    std::string rename_replay(const std::string& file, const std::string& name) override;
    void delete_replay(const std::string& file) override { replays.erase(file); }

    HostAndPort server() const override { return *home_; }
    std::string link() const override { return "http://" + home_->to_string() + "/"; }
    void keep(const platform::Bookmark& kept) override { bookmark = cut_off_ ? bookmark : kept; }
    void pick_replay() override { picking_replay = true; }

    void adjust(const std::function<void(audio::Mixer&)>& /*change*/) override {}

    World& world_;
    std::optional<HostAndPort> home_;
    bool locked_ = false;
    bool cut_off_ = false;
};

}  // namespace gobblenet::screens
