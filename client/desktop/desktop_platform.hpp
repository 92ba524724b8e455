// The platform of the installed game: UDP on a thread, the real server on another, a folder, and SFML's sound.
#pragma once

#include <filesystem>
#include <future>

#include "client/desktop/sfml_speaker.hpp"
#include "client/platform/platform.hpp"

namespace gobblenet::desktop {

class DesktopPlatform final : public platform::Platform, public platform::LocalServices {
public:
    using KeyLabels = std::function<std::string(input::Key)>;

    // The folder holds scores, replays and mazes. The log goes to standard error.
    explicit DesktopPlatform(std::filesystem::path data_folder, KeyLabels key_labels = {});

    // The window has the gamepads.
    void set_motors(std::function<void(const input::Rumble&)> motors) { motors_ = std::move(motors); }

    // Whether a server of its own is running, which has scores and a replay to save.
    bool is_serving() const { return servers_ > 0; }

    platform::LocalServices* local_services() override { return this; }
    std::unique_ptr<platform::ServerLink> connect(const HostAndPort& server,
                                                  const session::SessionSettings& settings) override;
    audio::Speaker& speaker() override { return speaker_; }
    std::string save_maze(const std::string& name, std::string_view text) override;
    std::string save_replay(const std::string& file_name, std::string_view bytes) override;
    void copy(const std::string& text) override;
    std::string label_of(input::Key key) const override;
    void rumble(const input::Rumble& rumble) override { motors_(rumble); }
    void log(platform::Severity severity, std::string_view line) override;

    std::unique_ptr<platform::LocalServer> start_server(const platform::ServerPlan& plan) override;
    std::string why_no_page() const override;
    std::function<platform::GameListing()> search(const std::vector<HostAndPort>& favourites) override;
    std::function<std::optional<Leaderboard>()> read_scores(const Board& board, const PublicKey& asker) override;
    platform::LocalMazes mazes() override;
    std::string replay_folder() const override;
    std::vector<std::string> replay_files() override;
    Replay open_replay(const std::string& file) override;
    std::string rename_replay(const std::string& file, const std::string& name) override;
    void delete_replay(const std::string& file) override;

private:
    std::filesystem::path data_folder_;
    KeyLabels key_labels_;
    std::function<void(const input::Rumble&)> motors_ = [](const input::Rumble&) {};
    SfmlSpeaker speaker_;
    int servers_ = 0;
    std::vector<std::shared_future<Leaderboard>> readings_;  // Letting go of one that is under way would wait for it.
};

}  // namespace gobblenet::desktop
