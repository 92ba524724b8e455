// One room. It lets members in and out, and hands their requests to the part that they concern.
//
// A request only records what was asked for. Everything that follows from it (seats, bots, the AI, the owner, pauses,
// the start) is worked out by the next tick's review, which also runs a few times a second for the sake of timers.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "server/rooms/room/reporter.hpp"

namespace gobblenet::pb {
class ClientMessage;
}

namespace gobblenet::rooms {

class Room {
public:
    Room(std::string name, std::string password, const RoomOptions& options, const ServerSettings& settings,
         const Services& services, MatchScheduler& scheduler, const Messenger& messenger);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    const std::string& name() const { return name_; }
    const std::string& password() const { return password_; }
    const Members& members() const { return members_; }
    const MatchCycle& cycle() const { return cycle_; }
    RoomSummary summary() const;
    Time last_active() const { return last_active_; }  // A match in motion counts.
    bool bars(const PublicKey& key, Time now) const;
    bool has_seats_for(std::size_t people) const;
    void check_space_to_watch(std::size_t people = 1, NoticeKind kind = NoticeKind::denied) const;  // Throws a Denial.

    // The pointers that these two give expire when the stay ends.
    std::weak_ptr<Member> admit(const ClientInfo& client, PersonId first_id, Wish wish, Time now);
    std::weak_ptr<Member> take_back(const ClientInfo& client, Time now);     // If a seat is held for it.
    void answer_join(Member& member, const JoinRequest& request, Time now);  // Also for someone who was here already.
    void rename(Member& member, const std::vector<std::string>& names, Time now);
    void lose_connection(Member& member, Time now);
    void remove(Member& member, Time now);
    void bar(const PublicKey& key, Time now);

    void handle(Member& member, const pb::ClientMessage& message, Time now);  // Throws Denial or WireError.
    void receive_input(Member& member, std::string_view payload, Time now);
    void tick(Time now);
    void stop_match(Time now) { cycle_.stop_match(now); }
    void review_maze() { cycle_.review_maze(); }

private:
    void review(Time now);
    void review_soon() { next_review_ = Time::min(); }
    void review_owner(Time now);
    void review_vote(Time now);
    void connect(Member& member, const ClientInfo& client, Time now);
    void seat_or_explain(const Member& member, std::span<const Person> people, Time now);
    void expel(const Member& target, const PublicKey& by, const std::string& how, Time now);

    void set_wish(Member& member, Person& person, Wish wish, Time now);
    void set_colour(Person& person, std::uint32_t colour);
    void ask_pause(const Member& member, Time now);
    void ask_resume(const Member& member, Time now);
    void ask_kick(const Member& member, PersonId id, Time now);
    void name_result(const Member& member, std::string_view typed);
    void handle_for_owner(const Member& member, const pb::ClientMessage& message, Time now);

    Time next_review_;
    Time last_active_;
    std::string name_;
    std::string password_;
    const ServerSettings& settings_;
    const MatchScheduler& scheduler_;
    const Messenger& messenger_;

    // Each part knows only those above it.
    Members members_;
    Chat chat_{members_, messenger_};
    Ballot ballot_{members_};
    MatchCycle cycle_;
    Reporter reporter_{members_, cycle_, ballot_, messenger_};
    std::map<PublicKey, Time> barred_until_;
};

}  // namespace gobblenet::rooms
