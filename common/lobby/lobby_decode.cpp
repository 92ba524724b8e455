#include <limits>

#include "common/game/roster.hpp"
#include "common/game/step.hpp"
#include "common/lobby/lobby_wire.hpp"
#include "common/net/query.hpp"
#include "common/text/player_text.hpp"
#include "common/wire/checked.hpp"
#include "common/wire/settings_wire.hpp"

namespace gobblenet::inline lobby {
namespace {

constexpr int largest_count = std::numeric_limits<int>::max();
constexpr int most_watchers = max_spectators + max_seats;  // A change of mode can take seats away.
constexpr std::size_t longest_notice = 400;
constexpr std::uint64_t latest_date = 253'402'300'799;  // The end of the year 9999.

void insist(bool holds, const char* field) {
    if (!holds) throw WireError(std::string("invalid ") + field);
}

int up_to(std::int64_t value, int highest, const char* field) {
    return checked<int>(field, value, 0, highest);
}

// For the enums whose values are in the same order on the wire.
template <typename Enum>
Enum known(int value, Enum last, const char* field) {
    return checked<Enum>(field, value, 0, last);
}

std::string plain(const std::string& text, std::size_t longest, const char* field) {
    insist(is_plain_text(text, longest), field);
    return text;
}

template <typename Messages, typename Decoder>
auto decode_each(const Messages& messages, std::size_t most, const char* field, Decoder decode) {
    insist(static_cast<std::size_t>(messages.size()) <= most, field);
    std::vector<decltype(decode(*messages.begin()))> values;
    values.reserve(messages.size());
    for (const auto& message : messages) values.push_back(decode(message));
    return values;
}

Time after_milliseconds(Time now, std::uint32_t milliseconds) {
    return now + std::chrono::milliseconds(up_to(milliseconds, 3'600'000, "time left"));
}

PersonInfo decode_person(const pb::Person& message) {
    return {.id = message.id(),
            .name = plain(message.name(), max_name_length, "name"),
            .colour = up_to(message.colour(), colour_count - 1, "colour"),
            .seat = message.has_seat() ? up_to(message.seat(), max_seats - 1, "seat") : no_seat,
            .wish = decode_wish(message.wish()),
            .ready = message.ready(),
            .idle = message.idle(),
            .reconnecting = message.reconnecting(),
            .ping_ms = up_to(message.ping_ms(), largest_count, "ping"),
            .queue_place = up_to(message.queue_place(), most_watchers, "place in the queue")};
}

VoteInfo decode_vote(const pb::Vote& message, Time now) {
    return {.kick = message.kick(),
            .caller = plain(message.caller(), max_name_length, "name"),
            .target = plain(message.target(), max_name_length, "name"),
            .yes = up_to(message.yes(), max_seats, "vote count"),
            .needed = up_to(message.needed(), max_seats, "vote count"),
            .ends_at = after_milliseconds(now, message.ends_in_ms()),
            .may_vote = message.may_vote()};
}

RoomSummary decode_summary(const pb::RoomList::Room& message) {
    return {.name = plain(message.name(), max_name_length, "room name"),
            .game = decode_settings(message.game()),
            .players = up_to(message.players(), max_seats, "player count"),
            .seats = up_to(message.seats(), max_seats, "seat count"),
            .spectators = up_to(message.spectators(), most_watchers, "spectator count"),
            .playing = message.playing(),
            .has_password = message.has_password(),
            .locked = message.locked()};
}

Standing decode_standing(const pb::Standing& message) {
    return {.person = message.person(),
            .name = plain(message.name(), max_name_length, "name"),
            .colour = up_to(message.colour(), colour_count - 1, "colour"),
            .seat = up_to(message.seat(), max_seats - 1, "seat"),
            .ghost = message.ghost(),
            .score = up_to(message.score(), largest_count, "score"),
            .own_points = up_to(message.own_points(), largest_count, "score"),
            .rounds_won = up_to(message.rounds_won(), royale::max_rounds, "round count"),
            .winner = message.winner(),
            .saving = known(message.saving(), Saving::failed, "saving state"),
            .rank = up_to(message.rank(), largest_count, "rank"),
            .personal_best = message.personal_best()};
}

LeaderboardRow decode_row(const pb::Leaderboard::Row& message) {
    insist(message.unix_time() <= latest_date, "date");
    return {.rank = up_to(message.rank(), largest_count, "rank"),
            .name = plain(message.name(), max_name_length, "name"),
            .points = up_to(message.points(), largest_count, "score"),
            .level = up_to(message.level(), largest_count, "level"),
            .unix_time = static_cast<std::int64_t>(message.unix_time()),
            .own = message.own()};
}

}  // namespace

Wish decode_wish(pb::Wish wish) {
    return known(wish, Wish::spectator, "wish");
}

RoomOptions decode_options(const pb::RoomOptions& message) {
    constexpr std::array skills{Skill::normal, Skill::easy, Skill::hard};
    return {.game = decode_settings(message.game()),
            .maze = plain(message.maze(), max_maze_name_bytes, "maze name"),
            .bots = up_to(message.bots(), max_seats, "bot count"),
            .ghost_bots = up_to(message.ghost_bots(), max_seats, "bot count"),
            .bot_skill = skills[up_to(message.bot_skill(), skills.size() - 1, "skill")],
            .locked = message.locked(),
            .live_spectators = message.live_spectators()};
}

Board decode_board(const pb::Board& message) {
    const Board board{.mode = known(message.mode(), Mode::royale, "mode"),
                      .rule_set = known(message.rule_set(), RuleSet::orchard, "rule set"),
                      .runners = up_to(message.runners(), classic_runner_seats, "runner count")};
    insist((board.mode == Mode::classic) == (board.runners > 0), "runner count");
    return board;
}

JoinRequest decode_join(const pb::JoinRoom& message) {
    return {.room = message.room(),
            .password = message.password(),
            .policy = known(message.policy(), JoinPolicy::open_only, "join policy"),
            .wish = decode_wish(message.wish()),
            .ready = message.ready(),
            .options = message.has_options() ? std::optional(decode_options(message.options())) : std::nullopt};
}

Welcome decode_welcome(const pb::Welcome& message) {
    const auto maze_name = [](const std::string& name) { return plain(name, max_maze_name_bytes, "maze name"); };
    return {.server_name = plain(message.server_name(), max_server_name_length, "server name"),
            .mazes = decode_each(message.mazes(), max_listed_mazes, "maze list", maze_name),
            .defaults = decode_options(message.defaults()),
            .max_rooms = up_to(message.max_rooms(), largest_count, "room limit")};
}

RoomList decode_room_list(const pb::RoomList& message) {
    return {.rooms = decode_each(message.rooms(), max_listed_rooms, "room list", decode_summary),
            .total = up_to(message.total(), largest_count, "room count")};
}

RoomInfo decode_room(const pb::RoomState& message, Time now) {
    RoomInfo room;
    room.name = plain(message.name(), max_name_length, "room name");
    room.phase = known(message.phase(), RoomPhase::results, "phase");
    room.options = decode_options(message.options());
    room.has_password = message.has_password();
    room.owner = message.owner();
    room.own = decode_each(message.own(), max_local_players, "list of own players", decode_person);
    insist(!room.own.empty(), "list of own players");
    room.players = decode_each(message.players(), max_seats, "player list", decode_person);
    Seat previous = no_seat;
    for (const PersonInfo& player : room.players) {
        insist(player.seat > previous, "seat order");
        previous = player.seat;
    }
    room.watchers = decode_each(message.watchers(), max_listed_watchers, "spectator list", decode_person);
    room.watcher_count = up_to(message.watcher_count(), most_watchers, "spectator count");
    if (message.has_starts_in_ms()) room.starts_at = after_milliseconds(now, message.starts_in_ms());
    room.paused = message.paused();
    if (message.has_resumes_in_ms()) room.resumes_at = after_milliseconds(now, message.resumes_in_ms());
    if (message.has_vote()) room.vote = decode_vote(message.vote(), now);
    room.seat_change_at = after_milliseconds(now, message.seat_change_in_ms());
    return room;
}

Results decode_results(const pb::Results& message) {
    return {.match = up_to(message.match(), largest_count, "match id"),
            .board = decode_board(message.board()),
            .level = up_to(message.level(), largest_count, "level"),
            .seconds = up_to(message.seconds(), largest_count, "match length"),
            .stopped = message.stopped(),
            .standings = decode_each(message.standings(), max_seats, "standings", decode_standing),
            .unranked_reason = plain(message.unranked_reason(), longest_notice, "reason"),
            .may_name = message.may_name()};
}

Leaderboard decode_leaderboard(const pb::Leaderboard& message) {
    return {.board = decode_board(message.board()),
            .rows = decode_each(message.rows(), max_leaderboard_rows, "leaderboard", decode_row),
            .personal_best =
                message.has_personal_best() ? std::optional(decode_row(message.personal_best())) : std::nullopt,
            .unavailable = message.unavailable()};
}

ChatLine decode_chat(const pb::ChatLine& message) {
    return {.channel = known(message.channel(), Channel::server, "channel"),
            .sender = message.sender(),
            .name = plain(message.name(), max_name_length, "name"),
            .colour = up_to(message.colour(), colour_count - 1, "colour"),
            .text = plain(message.text(), max_chat_length, "chat line")};
}

Notice decode_notice(const pb::Notice& message) {
    return {.kind = known(message.kind(), NoticeKind::removed, "notice"),
            .text = plain(message.text(), longest_notice, "notice")};
}

}  // namespace gobblenet::inline lobby
