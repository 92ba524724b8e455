// Each field of the lobby's messages is listed once, with its range, for both encoding and decoding.
#include "common/lobby/lobby_wire.hpp"

#include <concepts>
#include <type_traits>

#include "common/game/roster.hpp"
#include "common/game/step.hpp"
#include "common/game/story/awards.hpp"
#include "common/lobby/field_codecs.hpp"
#include "common/net/query.hpp"
#include "common/wire/settings_wire.hpp"

namespace gobblenet::inline lobby {
namespace {

using namespace codec;
using std::pair;

constexpr AsIs as_is;
constexpr UpTo<> any_count;
constexpr UpTo<> seat_number{max_seats - 1};
constexpr UpTo<> seat_total{max_seats};
constexpr UpTo<> colour_number{colour_count - 1};
constexpr UpTo<> watcher_total{max_spectators + max_seats};  // A change of mode can take seats away.
constexpr UpTo<std::int64_t> date{253'402'300'799};          // The end of the year 9999.
constexpr Text name_text{max_name_length, "name"};
constexpr Text maze_text{max_maze_name_bytes, "maze name"};
constexpr Text chat_text{max_chat_length, "chat line"};
constexpr Text notice_text{400, "notice"};

constexpr auto wishes = choice(pair(Wish::any, pb::WISH_ANY), pair(Wish::runner, pb::WISH_RUNNER),
                               pair(Wish::ghost, pb::WISH_GHOST), pair(Wish::spectator, pb::WISH_SPECTATOR));
constexpr auto phases = choice(pair(RoomPhase::lobby, pb::PHASE_LOBBY), pair(RoomPhase::playing, pb::PHASE_PLAYING),
                               pair(RoomPhase::results, pb::PHASE_RESULTS));
constexpr auto skills = choice(pair(Skill::easy, pb::RoomOptions::EASY), pair(Skill::normal, pb::RoomOptions::NORMAL),
                               pair(Skill::hard, pb::RoomOptions::HARD), pair(Skill::wander, pb::RoomOptions::EASY));
constexpr auto modes = choice(pair(Mode::classic, pb::GameSettings::CLASSIC), pair(Mode::tag, pb::GameSettings::TAG),
                              pair(Mode::royale, pb::GameSettings::ROYALE));
constexpr auto rule_sets =
    choice(pair(RuleSet::arcade, pb::GameSettings::ARCADE), pair(RuleSet::retro, pb::GameSettings::RETRO),
           pair(RuleSet::adventure, pb::GameSettings::ADVENTURE), pair(RuleSet::orchard, pb::GameSettings::ORCHARD));
static_assert(modes.pairs.size() == mode_names.size() && rule_sets.pairs.size() == rule_set_names.size());
constexpr auto policies =
    choice(pair(JoinPolicy::join_or_open, pb::JoinRoom::JOIN_OR_OPEN),
           pair(JoinPolicy::join_only, pb::JoinRoom::JOIN_ONLY), pair(JoinPolicy::open_only, pb::JoinRoom::OPEN_ONLY));
constexpr auto actions =
    choice(pair(Moderation::Action::kick, pb::Moderate::KICK), pair(Moderation::Action::mute, pb::Moderate::MUTE),
           pair(Moderation::Action::unmute, pb::Moderate::UNMUTE), pair(Moderation::Action::ban, pb::Moderate::BAN));
constexpr auto savings =
    choice(pair(Saving::unranked, pb::Standing::UNRANKED), pair(Saving::saving, pb::Standing::SAVING),
           pair(Saving::saved, pb::Standing::SAVED), pair(Saving::failed, pb::Standing::FAILED));
constexpr auto channels =
    choice(pair(Channel::room, pb::ChatLine::ROOM), pair(Channel::spectators, pb::ChatLine::SPECTATORS),
           pair(Channel::event, pb::ChatLine::EVENT), pair(Channel::server, pb::ChatLine::OPERATOR));
constexpr auto notice_kinds =
    choice(pair(NoticeKind::info, pb::Notice::INFO), pair(NoticeKind::denied, pb::Notice::DENIED),
           pair(NoticeKind::no_such_room, pb::Notice::NO_SUCH_ROOM),
           pair(NoticeKind::wrong_password, pb::Notice::WRONG_PASSWORD),
           pair(NoticeKind::join_refused, pb::Notice::JOIN_REFUSED), pair(NoticeKind::removed, pb::Notice::REMOVED));

// A `transcode` decodes if its message is const, and otherwise encodes.
template <typename Given, typename Message>
concept Is = std::same_as<std::remove_const_t<Given>, Message>;

// clang-format off
#define DECODING std::is_const_v<std::remove_reference_t<decltype(message)>>

// A single value. The first of these is for a field that has another name on the wire.
#define FIELD_AS(wire, member, codec)                                                             \
    if constexpr (DECODING) value.member = (codec).decode(message.wire(), #wire);                 \
    else message.set_##wire((codec).encode(value.member))
#define FIELD(name, codec) FIELD_AS(name, name, codec)
#define OPTIONAL_FIELD(wire, member, codec)                                                       \
    if constexpr (DECODING) {                                                                     \
        if (message.has_##wire()) value.member = (codec).decode(message.wire(), #wire);           \
    } else {                                                                                      \
        if (value.member) { message.set_##wire((codec).encode(*value.member)); }                  \
    } static_assert(true)

// Messages within this one.
#define PART(name)                                                                                \
    if constexpr (DECODING) transcode(message.name(), value.name, now);                           \
    else transcode(*message.mutable_##name(), value.name, now)
#define OPTIONAL_PART(name)                                                                       \
    if constexpr (DECODING) {                                                                     \
        if (message.has_##name()) transcode(message.name(), value.name.emplace(), now);           \
    } else {                                                                                      \
        if (value.name) { transcode(*message.mutable_##name(), *value.name, now); }               \
    } static_assert(true)
#define LIST(name, most)                                                                          \
    if constexpr (DECODING) {                                                                     \
        insist(std::cmp_less_equal(message.name().size(), most), "number of " #name);             \
        for (const auto& item : message.name()) transcode(item, value.name.emplace_back(), now);  \
    } else { for (const auto& item : value.name) transcode(*message.add_##name(), item, now); } static_assert(true)
// clang-format on

void transcode(const pb::GameSettings& message, GameSettings& value, Time /*now*/) {
    value = decode_settings(message);
}

void transcode(pb::GameSettings& message, const GameSettings& value, Time /*now*/) {
    message = encode_settings(value);
}

void transcode(Is<pb::RoomOptions> auto& message, auto& value, Time now) {
    PART(game);
    FIELD(maze, maze_text);
    FIELD(bots, seat_total);
    FIELD(ghost_bots, seat_total);
    FIELD(bot_skill, skills);
    FIELD(locked, as_is);
    FIELD(live_spectators, as_is);
    FIELD(cup_length, any_count);
    if constexpr (DECODING) insist(std::ranges::count(cup_lengths, value.cup_length) > 0, "cup length");
}

void transcode(Is<pb::Board> auto& message, auto& value, Time /*now*/) {
    FIELD(mode, modes);
    FIELD(rule_set, rule_sets);
    FIELD(runners, UpTo<>{value.mode == Mode::classic ? classic_runner_seats : 0});
    if constexpr (DECODING) insist(value.mode != Mode::classic || value.runners > 0, "runners");
    FIELD(programs, as_is);
    FIELD(by_time, as_is);
    FIELD(maze_name, maze_text);
    FIELD(old_rules, as_is);
}

void transcode(Is<pb::JoinRoom> auto& message, auto& value, Time now) {
    FIELD(room, as_is);
    OPTIONAL_FIELD(password_proof, proof, Proof{});
    FIELD(policy, policies);
    FIELD(wish, wishes);
    FIELD(ready, as_is);
    OPTIONAL_PART(options);
    FIELD(tv, as_is);
}

void transcode(Is<pb::Moderate> auto& message, auto& value, Time /*now*/) {
    FIELD(action, actions);
    FIELD(target, as_is);
    FIELD(minutes, any_count);
    FIELD(reason, as_is);
}

void transcode(Is<pb::Welcome> auto& message, auto& value, Time now) {
    FIELD(server_name, (Text{max_server_name_length, "server name"}));
    if constexpr (DECODING) {
        insist(std::cmp_less_equal(message.mazes_size(), max_listed_mazes), "number of mazes");
        for (const std::string& maze : message.mazes()) value.mazes.push_back(maze_text.decode(maze, {}));
    } else {
        message.mutable_mazes()->Add(value.mazes.begin(), value.mazes.end());
    }
    PART(defaults);
    FIELD(max_rooms, any_count);
    FIELD(motd, chat_text);
    FIELD(moderator, as_is);
    FIELD(serves_page, as_is);
    FIELD(page_link, (Text{max_page_link_length, "link"}));
    if constexpr (DECODING) {
        const std::string& link = value.page_link;
        insist(link.empty() || link.starts_with("http://") || link.starts_with("https://"), "link");
    }
}

void transcode(Is<pb::RoomList::Room> auto& message, auto& value, Time now) {
    FIELD(name, name_text);
    PART(game);
    FIELD(players, seat_total);
    FIELD(seats, seat_total);
    FIELD(spectators, watcher_total);
    FIELD(playing, as_is);
    FIELD(has_password, as_is);
    FIELD(locked, as_is);
    FIELD(standing, as_is);
}

void transcode(Is<pb::RoomList> auto& message, auto& value, Time now) {
    LIST(rooms, max_listed_rooms);
    FIELD(total, any_count);
}

void transcode(Is<pb::Person> auto& message, auto& value, Time /*now*/) {
    FIELD(id, as_is);
    FIELD(name, name_text);
    FIELD(colour, colour_number);
    if (DECODING ? message.has_seat() : value.seat != no_seat) {
        FIELD(seat, seat_number);
    }
    FIELD(wish, wishes);
    FIELD(ready, as_is);
    FIELD(idle, as_is);
    FIELD(reconnecting, as_is);
    FIELD(ping_ms, any_count);
    FIELD(queue_place, watcher_total);
    FIELD(profile, as_is);
    FIELD(moderator, as_is);
    FIELD(on_probation, as_is);
    FIELD(handicap, UpTo<>{handicap::greatest});
    FIELD(skill, skills);
    FIELD(next_game, UpTo<>{games_on_offer});
}

void transcode(Is<pb::Vote> auto& message, auto& value, Time now) {
    FIELD(kick, as_is);
    FIELD(caller, name_text);
    FIELD(target, name_text);
    FIELD(yes, seat_total);
    FIELD(needed, seat_total);
    FIELD_AS(ends_in_ms, ends_at, TimeLeft{now});
    FIELD(may_vote, as_is);
}

void transcode(Is<pb::RoomState> auto& message, auto& value, Time now) {
    FIELD(name, name_text);
    FIELD(phase, phases);
    PART(options);
    FIELD(has_password, as_is);
    FIELD(owner, as_is);
    LIST(own, max_local_players);
    LIST(players, max_seats);
    LIST(watchers, max_listed_watchers);
    FIELD(watcher_count, watcher_total);
    OPTIONAL_FIELD(starts_in_ms, starts_at, TimeLeft{now});
    FIELD(paused, as_is);
    OPTIONAL_FIELD(resumes_in_ms, resumes_at, TimeLeft{now});
    OPTIONAL_PART(vote);
    FIELD_AS(seat_change_in_ms, seat_change_at, TimeLeft{now});
    FIELD(standing, as_is);
    if constexpr (DECODING) {
        insist(!value.own.empty(), "list of own players");
        Seat previous = no_seat;
        for (const PersonInfo& player : value.players)
            insist(player.seat > std::exchange(previous, player.seat), "seat order");
    }
}

void transcode(Is<pb::Standing> auto& message, auto& value, Time /*now*/) {
    FIELD(person, as_is);
    FIELD(name, name_text);
    FIELD(colour, colour_number);
    FIELD(seat, seat_number);
    FIELD(ghost, as_is);
    FIELD(score, any_count);
    FIELD(own_points, any_count);
    FIELD(rounds_won, UpTo<>{royale::max_rounds});
    FIELD(winner, as_is);
    FIELD(saving, savings);
    FIELD(rank, any_count);
    FIELD(personal_best, as_is);
    FIELD(place, seat_total);
    FIELD(catches, any_count);
    FIELD(ghosts_eaten, any_count);
    FIELD(longest_run, any_count);
    FIELD(mazes_cleared, any_count);
    FIELD(fruit, any_count);
    FIELD(award, (Text{max_award_title, "award"}));
    FIELD(award_detail, (Text{max_award_detail, "award"}));
}

void transcode(Is<pb::Position> auto& message, auto& value, Time /*now*/) {
    FIELD(x, Coordinate{});
    FIELD(y, Coordinate{});
}

void transcode(Is<pb::WinningMoment> auto& message, auto& value, Time now) {
    FIELD(seat, seat_number);
    FIELD(tick, any_count);
    LIST(path, WinningMoment::most_points);
}

void transcode(Is<pb::Results> auto& message, auto& value, Time now) {
    FIELD(match, any_count);
    PART(board);
    FIELD(level, any_count);
    FIELD(seconds, any_count);
    FIELD(clear_ticks, any_count);
    FIELD(stopped, as_is);
    LIST(standings, max_seats);
    FIELD(unranked_reason, notice_text);
    FIELD(may_name, as_is);
    OPTIONAL_PART(winning_moment);
}

void transcode(Is<pb::Cup::Entry> auto& message, auto& value, Time /*now*/) {
    FIELD(person, as_is);
    FIELD(name, name_text);
    FIELD(colour, colour_number);
    FIELD(points, any_count);
    FIELD(gained, any_count);
    FIELD(place, any_count);
    FIELD(previous_place, any_count);
}

void transcode(Is<pb::Cup::Offer> auto& message, auto& value, Time now) {
    PART(game);
    FIELD(maze, maze_text);
    FIELD(width, UpTo<>{max_maze_side});
    FIELD(tiles, (Text{std::size_t{max_maze_side} * max_maze_side, "picture of a maze"}));
    if constexpr (DECODING) insist(value.width > 0 && std::ssize(value.tiles) >= value.width, "picture of a maze");
}

void transcode(Is<pb::Cup> auto& message, auto& value, Time now) {
    FIELD(length, UpTo<>{cup_lengths.back()});
    FIELD(played, any_count);
    LIST(entries, max_cup_entries);
    LIST(offers, games_on_offer);
}

void transcode(Is<pb::Leaderboard::Row> auto& message, auto& value, Time /*now*/) {
    FIELD(rank, any_count);
    FIELD(name, name_text);
    FIELD(points, any_count);
    FIELD(level, any_count);
    FIELD(unix_time, date);
    FIELD(own, as_is);
    FIELD(clear_ticks, any_count);
}

void transcode(Is<pb::Leaderboard> auto& message, auto& value, Time now) {
    PART(board);
    LIST(rows, max_leaderboard_rows);
    OPTIONAL_PART(personal_best);
    FIELD(unavailable, as_is);
}

void transcode(Is<pb::ChatLine> auto& message, auto& value, Time /*now*/) {
    FIELD(channel, channels);
    FIELD(sender, as_is);
    FIELD(name, name_text);
    FIELD(colour, colour_number);
    FIELD(text, chat_text);
    FIELD(profile, as_is);
}

void transcode(Is<pb::Notice> auto& message, auto& value, Time /*now*/) {
    FIELD(kind, notice_kinds);
    FIELD(text, notice_text);
}

template <typename Message>
Message encoded(const auto& value, Time now = {}) {
    Message message;
    transcode(message, value, now);
    return message;
}

template <typename Value>
Value decoded(const auto& message, Time now = {}) {
    Value value;
    transcode(message, value, now);
    return value;
}

}  // namespace

pb::Wish encode_wish(Wish wish) {
    return wishes.encode(wish);
}

Wish decode_wish(pb::Wish wish) {
    return wishes.decode(wish, "wish");
}

pb::RoomOptions::Skill encode_skill(Skill skill) {
    return skills.encode(skill);
}

Skill decode_skill(pb::RoomOptions::Skill skill) {
    return skills.decode(skill, "skill");
}

pb::RoomOptions encode_options(const RoomOptions& options) {
    return encoded<pb::RoomOptions>(options);
}

RoomOptions decode_options(const pb::RoomOptions& message) {
    return decoded<RoomOptions>(message);
}

pb::Board encode_board(const Board& board) {
    return encoded<pb::Board>(board);
}

Board decode_board(const pb::Board& message) {
    return decoded<Board>(message);
}

pb::JoinRoom encode_join(const JoinRequest& request) {
    return encoded<pb::JoinRoom>(request);
}

JoinRequest decode_join(const pb::JoinRoom& message) {
    return decoded<JoinRequest>(message);
}

pb::Moderate encode_moderation(const Moderation& request) {
    return encoded<pb::Moderate>(request);
}

Moderation decode_moderation(const pb::Moderate& message) {
    return decoded<Moderation>(message);
}

pb::Welcome encode_welcome(const Welcome& welcome) {
    return encoded<pb::Welcome>(welcome);
}

Welcome decode_welcome(const pb::Welcome& message) {
    return decoded<Welcome>(message);
}

pb::RoomList encode_room_list(const RoomList& list) {
    return encoded<pb::RoomList>(list);
}

RoomList decode_room_list(const pb::RoomList& message) {
    return decoded<RoomList>(message);
}

pb::RoomState encode_room(const RoomInfo& room, Time now) {
    return encoded<pb::RoomState>(room, now);
}

RoomInfo decode_room(const pb::RoomState& message, Time now) {
    return decoded<RoomInfo>(message, now);
}

pb::Results encode_results(const Results& results) {
    return encoded<pb::Results>(results);
}

Results decode_results(const pb::Results& message) {
    return decoded<Results>(message);
}

pb::Cup encode_cup(const Cup& cup) {
    return encoded<pb::Cup>(cup);
}

Cup decode_cup(const pb::Cup& message) {
    return decoded<Cup>(message);
}

pb::Leaderboard encode_leaderboard(const Leaderboard& leaderboard) {
    return encoded<pb::Leaderboard>(leaderboard);
}

Leaderboard decode_leaderboard(const pb::Leaderboard& message) {
    return decoded<Leaderboard>(message);
}

pb::ChatLine encode_chat(const ChatLine& line) {
    return encoded<pb::ChatLine>(line);
}

ChatLine decode_chat(const pb::ChatLine& message) {
    return decoded<ChatLine>(message);
}

pb::Notice encode_notice(const Notice& notice) {
    return encoded<pb::Notice>(notice);
}

Notice decode_notice(const pb::Notice& message) {
    return decoded<Notice>(message);
}

}  // namespace gobblenet::inline lobby
