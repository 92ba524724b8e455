#include "server/host/server_host.hpp"

#include <stdexcept>
#include <system_error>
#include <utility>

#include "common/file/whole_file.hpp"

namespace gobblenet::host {
namespace {

std::string why_not_listening(const HostSettings& settings, const std::error_code& error) {
    const std::string first = std::to_string(settings.port);
    if (error == std::errc::address_in_use && settings.spare_ports > 0) {
        return "UDP ports " + first + " to " + std::to_string(settings.port + settings.spare_ports) +
               " are all in use. Close another game or server on this computer.";
    }
    if (error == std::errc::address_in_use) {
        return "UDP port " + first + " is already in use. Stop the program that has it, or choose another with --port.";
    }
    const std::string where = settings.bind ? Address{*settings.bind, settings.port}.to_string() : "port " + first;
    return "Cannot listen on UDP " + where + ": " + error.message() +
           (error == std::errc::permission_denied ? ". Choose a --port above 1023."
                                                  : ". Check that this machine has the address given to --bind.");
}

UdpSocket take_port(Poller& poller, const HostSettings& settings) {
    for (int spare = 0;; ++spare) {
        try {
            const auto port = static_cast<std::uint16_t>(settings.port + spare);
            return UdpSocket::listen(poller, settings.bind, port, settings.socket_calls);
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::address_in_use || spare == settings.spare_ports) {
                throw std::runtime_error(why_not_listening(settings, error.code()));
            }
        }
    }
}

}  // namespace

ServerHost::ServerHost(HostSettings settings, LogSink log)
    : log_(std::move(log)),
      name_(settings.server.name),
      maze_choice_(settings.maze),
      data_dir_(std::filesystem::absolute(settings.data_dir)),
      transports_(poller_, take_port(poller_, settings), settings.web, settings.server,
                  std::bind_front(log_, rooms::LogLevel::info)),
      identity_(prepare_data_dir()),
      scores_(
          data_dir_, [this](std::function<void()> task) { post(std::move(task)); },
          [this](const std::string& cause) { note_storage_problem(cause); }),
      replays_(data_dir_ / "replays", settings.replay_bytes, std::bind_front(log_, rooms::LogLevel::warning)),
      game_(with_mazes(std::move(settings.server), std::bind_front(log_, rooms::LogLevel::warning)), identity_,
            transports_,
            {.scores = &scores_,
             .start_recording = std::bind_front(&replays::ReplayArchive::start_recording, &replays_),
             .log = log_}),
      loop_(poller_, transports_, game_) {
    load_bans();
}

Identity ServerHost::prepare_data_dir() {
    try {
        std::filesystem::create_directories(data_dir_);
        std::error_code optional;
        std::filesystem::create_directory(maze_folder(), optional);
        return load_key();
    } catch (const std::runtime_error& error) {
        log_(rooms::LogLevel::warning,
             std::string(error.what()) + ". Until that is mended, players see a new server key after each restart.");
        return Identity::generate();
    }
}

Identity ServerHost::load_key() {
    const std::filesystem::path file = data_dir_ / "server.key";
    if (const auto text = read_whole_file(file)) {
        if (const auto identity = Identity::from_text(*text)) return *identity;
        throw std::runtime_error(file.string() + " is damaged: restore it, or move it away to get a new key");
    }
    const Identity identity = Identity::generate();
    write_whole_file(file, identity.to_text(), Readers::owner_only);
    return identity;
}

void ServerHost::load_bans() {
    try {
        set_bans(store::Records(data_dir_).bans());
    } catch (const store::StoreError& error) {
        note_storage_problem(error.what());
    }
}

rooms::ServerSettings ServerHost::with_mazes(rooms::ServerSettings settings, const RefusalSink& refused) const {
    for (const std::string& refusal : settings.mazes.add_folder(maze_folder())) refused(refusal);
    if (!maze_choice_.empty()) settings.maze_rotation = settings.mazes.resolve(maze_choice_);
    if (const auto names = settings.mazes.names(); names.size() > max_listed_mazes) {
        refused("room owners are shown " + std::to_string(max_listed_mazes) + " mazes, so none from '" +
                names[max_listed_mazes] + "' on; remove some from " + maze_folder().string());
    }
    return settings;
}

std::vector<std::string> ServerHost::reload_mazes(const RefusalSink& refused) {
    const rooms::ServerSettings fresh = with_mazes({}, refused);
    post([this, fresh] { game_.set_mazes(fresh.mazes, fresh.maze_rotation); });
    return fresh.mazes.names();
}

void ServerHost::note_storage_problem(const std::string& cause) {
    if (std::exchange(storage_problem_, cause) == cause) return;
    if (cause.empty()) {
        log_(rooms::LogLevel::info, "Scores are being saved again.");
    } else {
        log_(rooms::LogLevel::warning, "Play goes on, but scores and bans are not kept: " + cause);
    }
}

void ServerHost::run() {
    while (!stopped_) {
        loop_.turn();
        if (draining_ && stop_once_drained_ && game_.counts().rooms == 0) stopped_ = true;
    }
    game_.shut_down(std::chrono::steady_clock::now());
    transports_.flush();
    // A failure to save the last scores is reported through the poller.
    scores_.finish();
    poller_.poll();
}

void ServerHost::stop() {
    post([this] { stopped_ = true; });
}

std::optional<HostReport> ServerHost::ask_report() {
    return ask([this] { return report(); }, std::chrono::seconds(1));
}

HostReport ServerHost::report() const {
    const Time now = std::chrono::steady_clock::now();
    return {.name = name_,
            .uptime = now - started_,
            .overdue = loop_.is_overdue(now),
            .draining = draining_,
            .storage_problem = storage_problem_,
            .counts = game_.counts(),
            .rooms = game_.rooms(),
            .counters = game_.counters(),
            .loop = loop_.stats(),
            .send_failures = transports_.send_failures(),
            .web_sockets = transports_.web_sockets()};
}

int ServerHost::set_bans(std::vector<store::Ban> bans) {
    bans_ = std::move(bans);
    rooms::Bans banned;
    for (const store::Ban& ban : bans_) {
        if (const auto key = PublicKey::from_hex(ban.target)) banned.keys.insert(*key);
        if (const auto ip = Ip::parse(ban.target)) banned.origins.insert(ip->origin());
    }
    return game_.set_bans(std::move(banned), std::chrono::steady_clock::now());
}

void ServerHost::set_draining(bool draining) {
    draining_ = draining;
    game_.set_draining(draining);
}

}  // namespace gobblenet::host
