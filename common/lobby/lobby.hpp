// Rooms as both ends speak of them. lobby_wire.cpp joins each field to its place in proto/lobby.proto.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/bot/bot.hpp"
#include "common/game/state.hpp"
#include "common/game/story/winning_moment.hpp"
#include "common/net/password.hpp"
#include "common/net/time.hpp"

namespace gobblenet::inline lobby {

// Unique on a server, and kept through a reconnection.
using PersonId = std::uint32_t;
inline constexpr PersonId nobody = 0;

// The start of a player's key. Unlike a PersonId, it is the same in every room and after any restart.
using ProfileId = std::uint64_t;

inline ProfileId profile_of(const PublicKey& key) {
    ProfileId id = 0;
    for (std::size_t index = 0; index < sizeof id; ++index) id = id << 8 | key.bytes[index];
    return id;
}

inline constexpr int max_spectators = 1'000;
inline constexpr std::size_t max_listed_rooms = 100;
inline constexpr std::size_t max_listed_watchers = 16;
inline constexpr std::size_t max_listed_mazes = 200;
inline constexpr std::size_t max_room_password_size = 256;
inline constexpr std::size_t max_cup_entries = 32;
inline constexpr int games_on_offer = 3;
inline constexpr std::array cup_lengths{0, 3, 5, 7};
inline constexpr std::size_t max_reason_length = 100;
inline constexpr std::size_t max_page_link_length = 200;
inline constexpr std::chrono::minutes seat_hold{2};
inline constexpr std::string_view operator_name = "Server";

// Someone who wishes for a seat and has none is in the queue.
enum class Wish : std::uint8_t { any, runner, ghost, spectator };
inline constexpr std::array<std::string_view, 4> wish_names{"any", "runner", "ghost", "spectator"};

// The results phase is the lobby after a match: being ready in it asks for a rematch.
enum class RoomPhase : std::uint8_t { lobby, playing, results };

struct RoomOptions {
    GameSettings game;
    std::string maze;  // One of Welcome::mazes, or empty for the rule set's own.
    // Bots that the owner wants, seats allowing; they give way to people. More are added to reach the mode's minimum.
    int bots = 0;                     // In classic these run.
    int ghost_bots = 0;               // Only in classic.
    Skill bot_skill = Skill::normal;  // Never `wander`.
    // Only the next two can change during a match.
    bool locked = false;           // Nobody new gets a seat.
    bool live_spectators = false;  // Drops the spectators' delay while sight is limited.
    // One of cup_lengths, in matches. With 0 the room keeps a tally of wins.
    int cup_length = 0;
    bool operator==(const RoomOptions&) const = default;
};

enum class JoinPolicy : std::uint8_t { join_or_open, join_only, open_only };

struct JoinRequest {
    std::string room;      // Empty: any room with a seat, or for a spectator the busiest.
    std::string password;  // Never sent.
    JoinPolicy policy = JoinPolicy::join_or_open;
    Wish wish = Wish::any;
    bool ready = false;                    // Ready on arrival: alone in a room, the match starts at once.
    std::optional<RoomOptions> options;    // For a room that this opens.
    std::optional<PasswordProof> proof{};  // The Session makes it from the password.
    // A screen that the players can see. It only ever watches, and under limited sight gets the ghosts' view live.
    bool tv = false;
};

struct Welcome {
    std::string server_name;
    std::vector<std::string> mazes;
    RoomOptions defaults;
    int max_rooms = 0;
    std::string motd{};        // The message of the day.
    bool moderator = false;    // Whoever gets this is one.
    bool serves_page = false;  // Browsers can play here.
    std::string page_link{};   // The page's public link, if the operator has given one.
};

struct RoomSummary {
    std::string name;
    GameSettings game;
    int players = 0;  // People in seats.
    int seats = 0;
    int spectators = 0;
    bool playing = false;
    bool has_password = false;
    bool locked = false;
    bool standing = false;  // The operator has set it up, and nobody owns it.
};

struct RoomList {
    std::vector<RoomSummary> rooms;  // The busiest first.
    int total = 0;
};

struct PersonInfo {
    PersonId id = nobody;  // Nobody: one of the server's bots.
    std::string name;
    int colour = 0;
    Seat seat = no_seat;  // In classic it tells the role; in the other modes only the match does.
    Wish wish = Wish::any;
    bool ready = false;
    bool idle = false;          // In a match, the AI has the seat until they press a key.
    bool reconnecting = false;  // Their seat is being held.
    int ping_ms = 0;
    int queue_place = 0;  // From 1; 0 if not waiting for a seat.
    ProfileId profile = 0;
    bool moderator = false;
    bool on_probation = false;    // Gets no seat and no chat until let in.
    int handicap = 0;             // Stars of help, up to handicap::greatest.
    Skill skill = Skill::normal;  // Of a bot.
    int next_game = 0;            // Their vote among Cup::offers, from 1; 0 if they have not voted.
    bool operator==(const PersonInfo&) const = default;
};

struct VoteInfo {
    PersonId kick = nobody;  // Nobody: the vote is to pause.
    std::string caller;
    std::string target;
    int yes = 0;
    int needed = 0;
    Time ends_at;
    bool may_vote = false;  // This connection is seated and has not voted yet.
    bool operator==(const VoteInfo&) const = default;
};

struct RoomInfo {
    std::string name;
    RoomPhase phase = RoomPhase::lobby;
    RoomOptions options;
    bool has_password = false;
    PersonId owner = nobody;
    std::vector<PersonInfo> own;       // The people at this computer; never empty.
    std::vector<PersonInfo> players;   // In seat order, bots included.
    std::vector<PersonInfo> watchers;  // The first few, the queue first.
    int watcher_count = 0;
    std::optional<Time> starts_at;  // The match's own 3 s countdown follows.
    bool paused = false;
    std::optional<Time> resumes_at;
    std::optional<VoteInfo> vote;
    Time seat_change_at;  // The cooldown on changing seats lasts until then.
    bool standing = false;

    bool is_owner() const { return own.front().id == owner; }
    bool is_own(PersonId person) const { return std::ranges::count(own, person, &PersonInfo::id) > 0; }
    bool operator==(const RoomInfo&) const = default;
};

// Names a leaderboard.
struct Board {
    Mode mode = Mode::classic;
    RuleSet rule_set = RuleSet::arcade;
    int runners = 1;          // 1 to 4 in classic, otherwise 0.
    bool programs = false;    // For clients that say they are automated.
    std::string maze{};       // Only on the server: 16 hex digits that stand for the content of the maze named below.
    std::string maze_name{};  // One of Welcome::mazes, or empty for the default maze.
    bool old_rules = false;   // Of the mode's first scoring edition.
    bool by_time = false;     // The quickest clears, and not the most points.
    bool operator==(const Board&) const = default;
};

// The points of a game of one level are mostly luck. Its board of points keeps only what earlier versions stored.
inline bool ranks_by_time(Mode mode, RuleSet rule_set) {
    return mode == Mode::classic && rule_set == RuleSet::orchard;
}

enum class Saving : std::uint8_t { unranked, saving, saved, failed };

struct Standing {
    PersonId person = nobody;  // Nobody: one of the server's bots.
    std::string name;
    int colour = 0;
    Seat seat = 0;
    bool ghost = false;  // Its role at the end.
    int score = 0;
    int own_points = 0;  // The score less what a stand-in made; this is what ranks.
    int rounds_won = 0;
    bool winner = false;
    Saving saving = Saving::unranked;
    int rank = 0;  // Once saved.
    bool personal_best = false;
    int place = 0;  // From 1. Those who tie share one.
    int catches = 0;
    int ghosts_eaten = 0;
    int longest_run = 0;         // In seconds.
    std::string award{};         // "Top hunter".
    std::string award_detail{};  // "Most catches: 7".
    int mazes_cleared = 0;
    int fruit = 0;
};

struct Results {
    int match = 0;  // As in Frame::match.
    Board board;
    int level = 1;
    int seconds = 0;
    bool stopped = false;             // Ended before its time, so nobody won.
    std::vector<Standing> standings;  // Best first.
    std::string unranked_reason;      // A sentence; empty if the match ranks.
    bool may_name = false;            // A solo result, which its player can put another name to.
    std::optional<WinningMoment> winning_moment{};
    Tick clear_ticks = 0;  // How long it took to win a game that ranks by time.
};

struct CupEntry {
    PersonId person = nobody;  // As of their last match. Nobody: one of the server's bots.
    std::string name;
    int colour = 0;
    int points = 0;          // In a tally, wins.
    int gained = 0;          // By the last match.
    int place = 0;           // From 1. Those who tie share one.
    int previous_place = 0;  // Before the last match; 0 if that was their first.
};

// A game that could come next.
struct GameOffer {
    GameSettings game;
    std::string maze;
    int width = 0;      // Of the maze, in tiles.
    std::string tiles;  // Row by row: '#' for wall, 'o' for an energizer, else '.'.
};

// What a room's matches add up to: a cup, or without one a tally of wins.
struct Cup {
    int length = 0;  // As RoomOptions::cup_length.
    int played = 0;
    std::vector<CupEntry> entries;  // Best first.
    std::vector<GameOffer> offers;  // To vote among. Without any, the room's options say what comes next.

    bool is_over() const { return length > 0 && played >= length; }
};

// The index of the offer with the most votes; of equals, the first.
inline int leading_offer(const std::array<int, games_on_offer>& votes) {
    return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
}

struct LeaderboardRow {
    int rank = 0;
    std::string name;
    int points = 0;
    int level = 1;
    std::int64_t unix_time = 0;
    bool own = false;      // Made with the asker's key.
    Tick clear_ticks = 0;  // On a board by time, in place of points.
};

inline constexpr std::size_t max_leaderboard_rows = 20;

struct Leaderboard {
    Board board;
    std::vector<LeaderboardRow> rows;
    std::optional<LeaderboardRow> personal_best;
    bool unavailable = false;  // The server cannot read its scores.
};

// `spectators`: the players do not get it. `event`: something happened in the room. `server`: the operator speaks.
enum class Channel : std::uint8_t { room, spectators, event, server };

struct ChatLine {
    Channel channel = Channel::room;
    PersonId sender = nobody;
    std::string name;
    int colour = 0;
    std::string text;
    ProfileId profile = 0;  // The sender's.
};

// What a moderator asks for.
struct Moderation {
    enum class Action : std::uint8_t { kick, mute, unmute, ban };

    Action action = Action::kick;
    ProfileId target = 0;  // Anyone on the server, or who has just left it.
    int minutes = 0;       // Of a mute or a ban. With 0 it lasts until it is lifted.
    std::string reason{};
};

// The last four answer a JoinRequest or end a stay in a room.
enum class NoticeKind : std::uint8_t { info, denied, no_such_room, wrong_password, join_refused, removed };

struct Notice {
    NoticeKind kind = NoticeKind::info;
    std::string text;  // A sentence to show.
};

}  // namespace gobblenet::inline lobby
