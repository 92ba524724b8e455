// The lobby's values to and from protobuf. Each decode_ checks every field, and throws WireError.
#pragma once

#include "common/lobby/lobby.hpp"
#include "proto/lobby.pb.h"

namespace gobblenet::inline lobby {

pb::Wish encode_wish(Wish wish);
pb::RoomOptions::Skill encode_skill(Skill skill);
pb::RoomOptions encode_options(const RoomOptions& options);
pb::Board encode_board(const Board& board);
pb::JoinRoom encode_join(const JoinRequest& request);
pb::Moderate encode_moderation(const Moderation& request);
pb::Welcome encode_welcome(const Welcome& welcome);
pb::RoomList encode_room_list(const RoomList& list);
pb::RoomState encode_room(const RoomInfo& room, Time now);
pb::Results encode_results(const Results& results);
pb::Cup encode_cup(const Cup& cup);
pb::Leaderboard encode_leaderboard(const Leaderboard& leaderboard);
pb::ChatLine encode_chat(const ChatLine& line);
pb::Notice encode_notice(const Notice& notice);

Wish decode_wish(pb::Wish wish);
Skill decode_skill(pb::RoomOptions::Skill skill);
RoomOptions decode_options(const pb::RoomOptions& message);
Board decode_board(const pb::Board& message);
// The text in these two is as typed: the server answers a bad one with a notice.
JoinRequest decode_join(const pb::JoinRoom& message);
Moderation decode_moderation(const pb::Moderate& message);
Welcome decode_welcome(const pb::Welcome& message);
RoomList decode_room_list(const pb::RoomList& message);
RoomInfo decode_room(const pb::RoomState& message, Time now);
Results decode_results(const pb::Results& message);
Cup decode_cup(const pb::Cup& message);
Leaderboard decode_leaderboard(const pb::Leaderboard& message);
ChatLine decode_chat(const pb::ChatLine& message);
Notice decode_notice(const pb::Notice& message);

}  // namespace gobblenet::inline lobby
