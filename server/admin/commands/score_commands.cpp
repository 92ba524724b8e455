#include <algorithm>
#include <map>
#include <stdexcept>

#include "common/text/strings.hpp"
#include "server/admin/commands/commands.hpp"
#include "server/admin/commands/who.hpp"
#include "server/store/board_name.hpp"

namespace gobblenet::admin {
namespace {

using Boards = std::map<std::string, std::string>;  // Each with its maze's name.

std::string without_edition(std::string board) {
    const std::size_t start = std::min(board.find("/v"), board.find("/time"));
    return start == std::string::npos ? board : board.erase(start, board.find('/', start + 1) - start);
}

// A board's whole name means that board alone, in each edition; otherwise any parts of it, or its maze's name, will do.
Boards boards_meant(Boards boards, const std::string& typed) {
    if (typed.empty()) return boards;
    for (const std::string& name : store::standard_board_names()) boards[name];
    const std::string wanted = ascii_lowercase(typed);
    Boards named = boards;
    std::erase_if(named,
                  [&](const auto& board) { return board.first != wanted && without_edition(board.first) != wanted; });
    if (!named.empty()) return named;
    std::erase_if(boards, [&](const auto& board) {
        return ('/' + board.first + '/').find('/' + wanted + '/') == std::string::npos &&
               ascii_lowercase(board.second) != wanted;
    });
    if (!boards.empty()) return boards;
    throw std::runtime_error("No board is '" + printable(typed) +
                             "'. Try tag, retro, classic/arcade/1, programs, or a maze that has scores.");
}

// To a hundredth, or null on a board of points.
Json seconds_of(const store::ScoreRow& score) {
    const int hundredths = score.clear_ticks() * 100 / ticks_per_second;
    return hundredths > 0 ? Json(hundredths / 100.0) : Json();
}

// Those who are here or have just left, who are banned, and who are on a leaderboard.
Candidates scorers(const Admin& admin, store::Records& records, const Who& who) {
    Candidates players = admin.on_tick_thread([](host::ServerHost& host) {
        return players_here_or_just_gone(host.game(), std::chrono::steady_clock::now());
    });
    for (const auto& [board, maze] : records.boards()) {
        for (const store::RankedScore& row : records.best_scores(board, max_leaderboard_rows)) {
            if (!who.might_mean(row.score.key, row.score.name)) continue;
            players.push_back(
                {row.score.key, {row.score.name}, {}, "ranked " + std::to_string(row.rank) + " on " + board});
        }
    }
    const auto fits = [&](const access::Rule& rule) {
        return std::holds_alternative<PublicKey>(rule.id.target) && who.might_mean(rule.id.target, rule.name);
    };
    const access::RuleIndex& rules = admin.host().storage().rules();
    for (const access::Rule& ban : rules.select(access::RuleKind::ban, access::unix_time_now(), 100, fits).newest) {
        players.push_back({ban.id.target, {ban.name}, {}, "who is banned"});
    }
    return players;
}

}  // namespace

Json list_scores(Admin& admin, const Json& request) {
    store::Records records(admin.host().data_dir());
    Json list = Json::array();
    for (const auto& [board, maze] : boards_meant(records.boards(), request.value("target", ""))) {
        for (const store::RankedScore& row : records.best_scores(board, request.value("limit", 10))) {
            list.push_back({{"id", row.id},
                            {"board", board},
                            {"maze", maze},
                            {"rank", row.rank},
                            {"points", row.score.shown_points()},
                            {"seconds", seconds_of(row.score)},
                            {"level", row.score.level},
                            {"name", row.score.name},
                            {"key", row.score.key.to_hex()},
                            {"unix_time", row.score.unix_time}});
        }
    }
    return list;
}

Json remove_scores(Admin& admin, const Json& request) {
    store::Records records(admin.host().data_dir());
    if (request.contains("id")) {
        const std::string id = json_text(request["id"]);
        if (!records.remove_score(request["id"]))
            throw std::runtime_error("No score has the id " + id + ". See `scores list`.");
        return admin.done("Removed score " + id + ".");
    }
    if (!request.contains("target")) throw std::runtime_error("Give an ID from `scores list`, or --player WHO.");
    const Who who(request);
    const auto meant = who.choose(scorers(admin, records, who), [](const access::Target& target) {
        return std::holds_alternative<PublicKey>(target);
    });
    if (!meant) {
        throw std::runtime_error("Nobody here, banned or on a leaderboard is '" + printable(who.text(), 100) +
                                 "'. Give the whole key, from `scores list --json`.");
    }
    const std::int64_t count = records.remove_scores_of(std::get<PublicKey>(meant->target));
    return admin.done("Removed " + counted(count, "score") + " of " + meant->description() + ".");
}

}  // namespace gobblenet::admin
