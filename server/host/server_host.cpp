#include "server/host/server_host.hpp"

#include <stdexcept>
#include <system_error>
#include <utility>

#include "common/text/strings.hpp"

namespace gobblenet::host {
namespace {

using rooms::LogLevel;

constexpr std::chrono::seconds storage_check_interval{2};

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

ServerHost::ServerHost(const HostSettings& settings, LogSink log)
    : log_(std::move(log)),
      name_(settings.server.name),
      transports_(poller_, take_port(poller_, settings), settings.web, settings.server,
                  std::bind_front(log_, LogLevel::info)),
      folder_(settings.data_dir, settings.needs_its_key),
      storage_(data_dir(), std::bind_front(&ServerHost::post, this), [this] { follow_storage(); }),
      gate_(storage_.rules(), std::bind_front(&store::StorageThread::change_rule, &storage_)),
      replays_(data_dir() / store::replay_folder_name, settings.replay_bytes, std::bind_front(log_, LogLevel::warning)),
      game_(game_settings(settings, std::bind_front(log_, LogLevel::warning)), folder_.identity(), transports_,
            {.scores = &storage_,
             .start_recording = std::bind_front(&replays::ReplayArchive::start_recording, &replays_),
             .log = log_,
             .access = &gate_,
             .is_own_network = std::bind_front(&OwnNetwork::contains, &own_network_),
             .turned_away = std::bind_front(&OwnNetwork::note_turned_away, &own_network_)}),
      loop_(poller_, transports_, game_) {
    if (!folder_.key_problem().empty()) log_(LogLevel::warning, folder_.key_problem());
    gate_.set_allow_list(settings.allow_list);
    follow_storage();
}

rooms::ServerSettings ServerHost::game_settings(const HostSettings& settings, const RefusalSink& refused) {
    rooms::ServerSettings game = game_settings_for(settings, maze_folder(), room_passwords_, refused);
    game.serves_page = transports_.serves_page();
    game.page_link = transports_.public_link();
    return game;
}

std::vector<std::string> ServerHost::apply(const HostSettings& settings, const RefusalSink& refused) {
    const auto fresh = std::make_shared<rooms::ServerSettings>(game_settings(settings, refused));
    transports_.apply(*fresh);
    std::vector<std::string> mazes = fresh->mazes.names();
    std::optional<PasswordProof> password;
    if (!fresh->endpoint.password.empty()) password = prove_password(fresh->endpoint.password, key());
    post([this, fresh, allow_list = settings.allow_list, password] {
        name_ = fresh->name;
        gate_.set_allow_list(allow_list);
        game_.apply(std::move(*fresh), password);
    });
    return mazes;
}

store::StorageStatus ServerHost::storage_status() const {
    store::StorageStatus status = storage_.status();
    if (status.problem.empty()) status.problem = folder_.key_problem();
    return status;
}

void ServerHost::follow_storage() {
    const store::StorageStatus status = storage_.status();
    gate_.set_rules_known(status.rules_known);
    game_.set_storage_ok(storage_status().problem.empty());
    game_.enforce_access(std::chrono::steady_clock::now());
    const store::StorageStatus before = std::exchange(logged_storage_, status);
    if (before.problem == status.problem && before.rules_known == status.rules_known) return;
    if (status.problem.empty()) {
        log_(LogLevel::info, "The database works again, and all that waited is saved.");
    } else if (status.rules_known) {
        log_(LogLevel::warning, "Play goes on, but scores and bans wait to be saved: " + status.problem);
    } else {
        log_(LogLevel::warning, "Nobody new can join until the bans can be read: " + status.problem);
    }
}

void ServerHost::run() {
    // The loop does not turn while the server sleeps, so neither does the storage wake.
    for (Time check_due = started_ + storage_check_interval; !stopped_;) {
        loop_.turn();
        const Time now = std::chrono::steady_clock::now();
        if (now >= check_due) {
            storage_.check();
            check_due = now + storage_check_interval;
        }
        if (drain_) follow_drain(now);
    }
    game_.shut_down(std::chrono::steady_clock::now());
    transports_.flush();
    finish_storage();
}

void ServerHost::finish_storage() {
    storage_.finish();
    poller_.poll();
    const store::StorageStatus status = storage_.status();
    if (status.unsaved == 0) return;
    const std::string changes = counted(status.unsaved, "change") + " to scores and bans";
    log_(LogLevel::warning, status.unsaved_on_disk
                                ? "Kept " + changes + " in " + (data_dir() / store::backlog_folder_name).string() +
                                      ", for the next start to save."
                                : "Lost " + changes + ", because nothing could be written to " + data_dir().string());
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
            .draining = drain_.has_value(),
            .drain_overdue = drain_ && drain_->is_overdue(now),
            .storage = storage_status(),
            .counts = game_.counts(),
            .rooms = game_.rooms(),
            .counters = game_.counters(),
            .loop = loop_.stats(),
            .send_failures = transports_.send_failures(),
            .web_sockets = transports_.web_sockets()};
}

void ServerHost::drain(std::optional<Duration> within) {
    drain_.emplace(within ? std::optional(std::chrono::steady_clock::now() + *within) : std::nullopt);
    game_.set_draining(true);
}

void ServerHost::cancel_drain() {
    if (std::exchange(drain_, std::nullopt)) game_.say("The server will stay open after all.");
    game_.set_draining(false);
}

void ServerHost::follow_drain(Time now) {
    if (const auto line = drain_->announcement(now)) game_.say(*line);
    if (stop_once_drained_ && (drain_->is_overdue(now) || game_.counts().rooms == 0)) stopped_ = true;
}

}  // namespace gobblenet::host
