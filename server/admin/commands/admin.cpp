#include "server/admin/commands/admin.hpp"

#include <map>
#include <stdexcept>
#include <utility>

#include "common/maze/builtin.hpp"
#include "common/text/strings.hpp"
#include "server/admin/commands/commands.hpp"

namespace gobblenet::admin {
namespace {

using Handler = std::function<Json(Admin& admin, const Json& request)>;

Handler of_kind(Json (*command)(Admin&, const Json&, access::RuleKind), access::RuleKind kind) {
    return [=](Admin& admin, const Json& request) { return command(admin, request, kind); };
}

std::string mazes_text(std::vector<std::string> names, const std::filesystem::path& folder) {
    std::erase_if(names, [](const std::string& name) { return builtin_maze(name) != nullptr; });
    if (!names.empty()) return "Your mazes: " + join_with(names, ", ") + ".";
    return folder.string() + " has no maze file that can be played.";
}

}  // namespace

Admin::Admin(host::ServerHost& host, host::LogSink log, const config::ServerConfig& config, ConfigSource source)
    : host_(host), log_(std::move(log)), source_(std::move(source)), at_start_(config), current_(config) {}

std::string Admin::run(const Json& request) {
    using access::RuleKind;
    static const std::map<std::string, Handler> handlers{{"status", status},
                                                         {"health", health},
                                                         {"kick", kick},
                                                         {"ban", of_kind(add_rule, RuleKind::ban)},
                                                         {"unban", of_kind(lift_rule, RuleKind::ban)},
                                                         {"mute", of_kind(add_rule, RuleKind::mute)},
                                                         {"unmute", of_kind(lift_rule, RuleKind::mute)},
                                                         {"allow", allow},
                                                         {"moderator", moderator},
                                                         {"chat", chat},
                                                         {"say", say},
                                                         {"drain", drain},
                                                         {"scores", list_scores},
                                                         {"remove-score", remove_scores},
                                                         {"reload", admin::reload},
                                                         {"reload-bans", reload_rules}};
    const std::string command = request.value("command", "");
    if (command == "bans") return list_rules(*this, request, RuleKind::ban);
    if (command == "mutes") return list_rules(*this, request, RuleKind::mute);
    const auto handler = handlers.find(command);
    if (handler == handlers.end())
        throw std::runtime_error("This server has no such command. Use its own gobblenet-ctl.");
    return json_text(handler->second(*this, request));
}

Json Admin::done(const std::string& text, const std::vector<std::string>& failures) const {
    for (const std::string& failure : failures) log_(rooms::LogLevel::warning, "Admin: " + failure);
    log_(rooms::LogLevel::info, "Admin: " + text);
    return {{"message", text}, {"refused", failures}};
}

std::string Admin::check_storage() const {
    if (!host_.storage().check_and_wait(std::chrono::seconds(5))) return "the disk does not answer.";
    return host_.storage().status().problem;
}

std::string Admin::reload(const host::RefusalSink& refused) {
    const std::scoped_lock lock(reloading_);
    config::ServerConfig fresh = source_.read();
    // Or a file that was moved for a moment, or emptied by a copy that failed, would take its password with it.
    if (fresh.file.empty() && !current_.file.empty()) {
        throw config::ConfigError(current_.file + " has gone. Put it back, or restart the server to do without it.");
    }
    if (fresh.file_is_empty && !current_.file.empty() && !current_.file_is_empty) {
        throw config::ConfigError(fresh.file + " is empty. Put its settings back, or a # line if none is wanted.");
    }
    const config::ConfigChanges changes = config::changes_in(fresh, current_, at_start_);
    fresh.host.bind = at_start_.host.bind;
    std::vector<std::string> sentences{mazes_text(host_.apply(fresh.host, refused), host_.maze_folder())};
    source_.applied(fresh);

    if (!changes.applied.empty()) sentences.push_back("Changed: " + join_with(changes.applied, ", ") + ".");
    if (const std::string who = config::who_may_join(fresh.host); who != config::who_may_join(current_.host)) {
        sentences.push_back(who);
    }
    if (!changes.need_restart.empty()) {
        sentences.push_back("Needs a restart: " + join_with(changes.need_restart, ", ") + ".");
    }
    sentences.insert(sentences.end(), fresh.notes.begin(), fresh.notes.end());
    current_ = std::move(fresh);
    return join_with(sentences, " ");
}

}  // namespace gobblenet::admin
