#include <algorithm>

#include "common/lobby/lobby_wire.hpp"
#include "common/wire/settings_wire.hpp"

namespace gobblenet::inline lobby {
namespace {

std::uint32_t milliseconds_until(Time then, Time now) {
    if (then <= now) return 0;
    return static_cast<std::uint32_t>(std::chrono::ceil<std::chrono::milliseconds>(then - now).count());
}

pb::Person encode_person(const PersonInfo& person) {
    pb::Person message;
    message.set_id(person.id);
    message.set_name(person.name);
    message.set_colour(person.colour);
    if (person.seat != no_seat) message.set_seat(person.seat);
    message.set_wish(static_cast<pb::Wish>(person.wish));
    message.set_ready(person.ready);
    message.set_idle(person.idle);
    message.set_reconnecting(person.reconnecting);
    message.set_ping_ms(person.ping_ms);
    message.set_queue_place(person.queue_place);
    return message;
}

pb::Vote encode_vote(const VoteInfo& vote, Time now) {
    pb::Vote message;
    message.set_kick(vote.kick);
    message.set_caller(vote.caller);
    message.set_target(vote.target);
    message.set_yes(vote.yes);
    message.set_needed(vote.needed);
    message.set_ends_in_ms(milliseconds_until(vote.ends_at, now));
    message.set_may_vote(vote.may_vote);
    return message;
}

pb::Standing encode_standing(const Standing& standing) {
    pb::Standing message;
    message.set_person(standing.person);
    message.set_name(standing.name);
    message.set_colour(standing.colour);
    message.set_seat(standing.seat);
    message.set_ghost(standing.ghost);
    message.set_score(standing.score);
    message.set_own_points(standing.own_points);
    message.set_rounds_won(standing.rounds_won);
    message.set_winner(standing.winner);
    message.set_saving(static_cast<pb::Standing::Saving>(standing.saving));
    message.set_rank(standing.rank);
    message.set_personal_best(standing.personal_best);
    return message;
}

pb::Leaderboard::Row encode_row(const LeaderboardRow& row) {
    pb::Leaderboard::Row message;
    message.set_rank(row.rank);
    message.set_name(row.name);
    message.set_points(row.points);
    message.set_level(row.level);
    message.set_unix_time(std::max<std::int64_t>(row.unix_time, 0));
    message.set_own(row.own);
    return message;
}

}  // namespace

pb::RoomOptions encode_options(const RoomOptions& options) {
    // Indexed by Skill. The wire puts normal first, so that it is what a left-out field means.
    constexpr std::array skills{pb::RoomOptions::EASY, pb::RoomOptions::EASY, pb::RoomOptions::NORMAL,
                                pb::RoomOptions::HARD};
    pb::RoomOptions message;
    *message.mutable_game() = encode_settings(options.game);
    message.set_maze(options.maze);
    message.set_bots(std::clamp(options.bots, 0, max_seats));
    message.set_ghost_bots(std::clamp(options.ghost_bots, 0, max_seats));
    message.set_bot_skill(skills[static_cast<int>(options.bot_skill)]);
    message.set_locked(options.locked);
    message.set_live_spectators(options.live_spectators);
    return message;
}

pb::Board encode_board(const Board& board) {
    pb::Board message;
    message.set_mode(static_cast<pb::GameSettings::Mode>(board.mode));
    message.set_rule_set(static_cast<pb::GameSettings::RuleSet>(board.rule_set));
    if (board.mode == Mode::classic) message.set_runners(board.runners);
    return message;
}

pb::JoinRoom encode_join(const JoinRequest& request) {
    pb::JoinRoom message;
    message.set_room(request.room);
    message.set_password(request.password);
    message.set_policy(static_cast<pb::JoinRoom::Policy>(request.policy));
    message.set_wish(static_cast<pb::Wish>(request.wish));
    message.set_ready(request.ready);
    if (request.options) *message.mutable_options() = encode_options(*request.options);
    return message;
}

pb::Welcome encode_welcome(const Welcome& welcome) {
    pb::Welcome message;
    message.set_server_name(welcome.server_name);
    for (const std::string& maze : welcome.mazes) message.add_mazes(maze);
    *message.mutable_defaults() = encode_options(welcome.defaults);
    message.set_max_rooms(welcome.max_rooms);
    return message;
}

pb::RoomList encode_room_list(const RoomList& list) {
    pb::RoomList message;
    message.set_total(list.total);
    for (const RoomSummary& room : list.rooms) {
        pb::RoomList::Room& entry = *message.add_rooms();
        entry.set_name(room.name);
        *entry.mutable_game() = encode_settings(room.game);
        entry.set_players(room.players);
        entry.set_seats(room.seats);
        entry.set_spectators(room.spectators);
        entry.set_playing(room.playing);
        entry.set_has_password(room.has_password);
        entry.set_locked(room.locked);
    }
    return message;
}

pb::RoomState encode_room(const RoomInfo& room, Time now) {
    pb::RoomState message;
    message.set_name(room.name);
    message.set_phase(static_cast<pb::RoomPhase>(room.phase));
    *message.mutable_options() = encode_options(room.options);
    message.set_has_password(room.has_password);
    message.set_owner(room.owner);
    for (const PersonInfo& person : room.own) *message.add_own() = encode_person(person);
    for (const PersonInfo& person : room.players) *message.add_players() = encode_person(person);
    for (const PersonInfo& person : room.watchers) *message.add_watchers() = encode_person(person);
    message.set_watcher_count(room.watcher_count);
    if (room.starts_at) message.set_starts_in_ms(milliseconds_until(*room.starts_at, now));
    message.set_paused(room.paused);
    if (room.resumes_at) message.set_resumes_in_ms(milliseconds_until(*room.resumes_at, now));
    if (room.vote) *message.mutable_vote() = encode_vote(*room.vote, now);
    message.set_seat_change_in_ms(milliseconds_until(room.seat_change_at, now));
    return message;
}

pb::Results encode_results(const Results& results) {
    pb::Results message;
    message.set_match(results.match);
    *message.mutable_board() = encode_board(results.board);
    message.set_level(results.level);
    message.set_seconds(results.seconds);
    message.set_stopped(results.stopped);
    for (const Standing& standing : results.standings) *message.add_standings() = encode_standing(standing);
    message.set_unranked_reason(results.unranked_reason);
    message.set_may_name(results.may_name);
    return message;
}

pb::Leaderboard encode_leaderboard(const Leaderboard& leaderboard) {
    pb::Leaderboard message;
    *message.mutable_board() = encode_board(leaderboard.board);
    for (const LeaderboardRow& row : leaderboard.rows) *message.add_rows() = encode_row(row);
    if (leaderboard.personal_best) *message.mutable_personal_best() = encode_row(*leaderboard.personal_best);
    message.set_unavailable(leaderboard.unavailable);
    return message;
}

pb::ChatLine encode_chat(const ChatLine& line) {
    pb::ChatLine message;
    message.set_channel(static_cast<pb::ChatLine::Channel>(line.channel));
    message.set_sender(line.sender);
    message.set_name(line.name);
    message.set_colour(line.colour);
    message.set_text(line.text);
    return message;
}

pb::Notice encode_notice(const Notice& notice) {
    pb::Notice message;
    message.set_kind(static_cast<pb::Notice::Kind>(notice.kind));
    message.set_text(notice.text);
    return message;
}

}  // namespace gobblenet::inline lobby
