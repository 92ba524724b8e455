#include "server/rooms/moderator_tools.hpp"

#include "common/lobby/typed_text.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::rooms {
namespace {

struct Effect {
    std::string_view verb;
    std::optional<ModeratorAction::Kind> rule;  // A kick leaves none.
};

Effect effect_of(Moderation::Action action) {
    switch (action) {
        case Moderation::Action::mute:
            return {"muted", ModeratorAction::Kind::mute};
        case Moderation::Action::unmute:
            return {"unmuted", ModeratorAction::Kind::unmute};
        case Moderation::Action::ban:
            return {"banned", ModeratorAction::Kind::ban};
        case Moderation::Action::kick:
            break;
    }
    return {"kicked", std::nullopt};
}

}  // namespace

void ModeratorTools::kick(Client& client, std::string_view reason, Time now) {
    if (client.room()) client.room()->bar(*client.member(), now);
    Goodbye goodbye = goodbye_for(Goodbye::Reason::kicked);
    if (!reason.empty()) goodbye.text.append(" Reason: ").append(reason);
    clients_.close(client, goodbye, now);
}

int ModeratorTools::enforce_bans(Time now) {
    const auto ban_on = [&](const Peer& peer) {
        return services_.access && peer.key != settings_.host_key ? services_.access->ban_on(peer) : std::nullopt;
    };
    int removed = 0;
    clients_.for_each([&](Client& client) {
        const std::optional<Goodbye> ban = ban_on(clients_.peer(client));
        if (!ban) return;
        clients_.close(client, *ban, now);
        ++removed;
    });
    directory_.expel_absent([&](const Peer& peer) { return ban_on(peer).has_value(); }, now);
    return removed;
}

void ModeratorTools::check_not_muted(const Client& client) const {
    if (!services_.access) return;
    if (const auto mute = services_.access->mute_on(clients_.peer(client))) throw Denial(*mute);
}

RecentVisitor ModeratorTools::find_target(ProfileId profile) const {
    std::optional<RecentVisitor> target;
    clients_.for_each([&](const Client& client) {
        if (profile_of(client.player.key) == profile && !client.names.empty())
            target = {clients_.peer(client), shown_names(client), {}};
    });
    for (const RecentVisitor& visitor : clients_.recent()) {
        if (!target && profile_of(visitor.peer.key) == profile) target = visitor;
    }
    if (!target) throw Denial("That person left too long ago. The operator can find their key in the log.");
    return *target;
}

void ModeratorTools::handle(const Client& moderator, const Moderation& request, Time now) {
    if (!is_moderator(moderator.player.key)) throw Denial("Only a moderator can do that.");
    const RecentVisitor target = find_target(request.target);
    const PublicKey key = target.peer.key;
    const std::string& name = target.names.front();
    const bool lifts = request.action == Moderation::Action::unmute;
    if (!lifts && (is_moderator(key) || key == settings_.host_key))
        throw Denial(name + " is a moderator too. Ask the operator.");

    const Effect effect = effect_of(request.action);
    const bool has_end = effect.rule && !lifts && request.minutes > 0;
    const std::string moderator_name = shown_names(moderator).front();
    if (effect.rule) {
        const auto length =
            has_end ? std::optional<std::chrono::seconds>(std::chrono::minutes(request.minutes)) : std::nullopt;
        services_.access->record(
            {*effect.rule, key, name, request.reason, length, moderator.player.key, moderator_name});
    }
    bool is_here = false;
    clients_.for_each([&](Client& client) {
        if (client.player.key != key) return;
        is_here = true;
        if (!effect.rule) {
            kick(client, request.reason, now);
        } else if (request.action != Moderation::Action::ban) {
            const auto mute = services_.access->mute_on(clients_.peer(client));
            messenger_.notify(client.connection, {NoticeKind::info, mute.value_or("You can chat again.")});
        }
    });
    if (!effect.rule && !is_here) throw Denial(name + " has already left.");
    if (request.action == Moderation::Action::ban) enforce_bans(now);

    const std::string verb(effect.verb);
    const std::string how_long = has_end ? " for " + counted(request.minutes, "minute") : "";
    messenger_.log("Moderator " + in_quotes(moderator_name) + ", key " + moderator.player.key.to_hex() + ", " + verb +
                   " " + in_quotes(name) + ", key " + key.to_hex() + how_long +
                   (request.reason.empty() ? "" : ": " + in_quotes(request.reason)));
    messenger_.notify(moderator.connection, {NoticeKind::info, "You " + verb + " " + name + how_long + "."});
}

}  // namespace gobblenet::rooms
