// One room. It holds the parts, and lets members in and out.
//
// A request only records what was asked for. Everything that follows from it (seats, bots, the AI, the owner, pauses,
// the start) is worked out by the next tick's review, which also runs a few times a second for the sake of timers.
#pragma once

#include <memory>
#include <string>

#include "server/rooms/members/kick_list.hpp"
#include "server/rooms/room/reporter.hpp"

namespace gobblenet::rooms {

class Room {
public:
    Room(std::string name, const std::optional<PasswordProof>& password, const RoomOptions& options,
         const ServerSettings& settings, const Services& services, MatchScheduler& scheduler,
         const Messenger& messenger);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    const std::string& name() const { return name_; }
    const std::optional<PasswordProof>& password() const { return password_; }
    Members& members() { return members_; }
    const Members& members() const { return members_; }
    KickList& kicks() { return kicks_; }
    Chat& chat() { return chat_; }
    const Chat& chat() const { return chat_; }
    Ballot& ballot() { return ballot_; }
    MatchCycle& cycle() { return cycle_; }
    const MatchCycle& cycle() const { return cycle_; }

    bool is_host(const PublicKey& key) const;
    bool is_standing() const { return standing_options_.has_value(); }
    RoomSummary summary() const;
    Time last_active() const { return last_active_; }  // A match in motion counts.
    KickList::Verdict judge(const ClientInfo& client, Time now) const;
    bool has_seats_for(std::size_t people) const;
    void check_space_to_watch(std::size_t people = 1, NoticeKind kind = NoticeKind::denied) const;  // Throws a Denial.

    // The pointers that these two give expire when the stay ends.
    std::weak_ptr<Member> admit(const ClientInfo& client, PersonId first_id, const JoinRequest& request, Time now);
    std::weak_ptr<Member> take_back(const ClientInfo& client, Time now);     // If a seat is held for it.
    void answer_join(Member& member, const JoinRequest& request, Time now);  // Also for someone who was here already.
    void rename(Member& member, const std::vector<std::string>& names, Time now);
    void lose_connection(Member& member, Time now);
    void remove(Member& member, Time now);
    void expel(const Member& target, const PublicKey& by, const std::string& how, Time now);
    void bar(const Member& member, Time now) { kicks_.add(member.player.key, member.origin(), now); }

    void note_request(Member& member, Time now);
    void set_wish(Member& member, Person& person, Wish wish, Time now);  // These two throw a Denial.
    void configure(const RoomOptions& options, Time now);
    void receive_input(Member& member, std::string_view payload, Time now);
    void tick(Time now);
    void set_standing(const StandingRoom* setup);  // With null it is an ordinary room. New options wait for the lobby.

private:
    void review(Time now);
    void review_soon() { next_review_ = Time::min(); }
    void review_owner(Time now);
    void review_members(Time now);
    void review_vote(Time now);
    void connect(Member& member, const ClientInfo& client, Time now);
    void seat_or_explain(const Member& member, std::span<const Person> people, Time now);

    Time next_review_;
    Time last_active_;
    std::string name_;
    std::optional<PasswordProof> password_;
    std::optional<RoomOptions> standing_options_;
    RateLimit owner_news_{{3, std::chrono::seconds(10)}};
    const ServerSettings& settings_;
    const MatchScheduler& scheduler_;
    const Messenger& messenger_;

    // Each part knows only those above it.
    Members members_;
    KickList kicks_{members_};
    Chat chat_{members_, messenger_};
    Ballot ballot_{members_};
    MatchCycle cycle_;
    Reporter reporter_{members_, cycle_, ballot_, messenger_};
};

}  // namespace gobblenet::rooms
