#include "client/screens/room/person_dialogs.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/choices.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/room/room_dialogs.hpp"

namespace gobblenet::screens {
namespace {

struct SanctionLength {
    const char* label;
    int minutes;
};

constexpr std::array<SanctionLength, 5> sanction_lengths{
    {{"10 minutes", 10}, {"An hour", 60}, {"A day", 24 * 60}, {"A week", 7 * 24 * 60}, {"Until lifted", 0}}};

bool may_adjust(const RoomInfo& room) {
    return room.is_owner() && room.phase != RoomPhase::playing;
}

bool is_moderator(const Session& session) {
    return session.welcome() && session.welcome()->moderator;
}

// As they are now, or as last seen if they are no longer listed.
PersonInfo latest(const RoomInfo& room, const PersonInfo& seen) {
    for (const auto* people : {&room.players, &room.watchers}) {
        const auto is_them = [&](const PersonInfo& other) {
            return other.id == seen.id && (seen.id != nobody || other.seat == seen.seat);
        };
        if (const auto found = std::ranges::find_if(*people, is_them); found != people->end()) return *found;
    }
    return seen;
}

void open_sanctions(App& app, GameClient& client, ProfileId target, const std::string& name) {
    open_in_room(app, client, [target, name, length = 0, reason = std::string()](Ui& ui, Session& session) mutable {
        using enum Moderation::Action;
        Column rows = dialog(ui, "Moderate", name, 4);
        ui.field(rows.next(), "Reason", reason, {max_reason_length, "They will see it"});
        choose(ui, rows.next(), "For", sanction_lengths[length].label, length, sanction_lengths.size());
        rows.split(3);
        bool done = false;
        for (const auto& [label, action] :
             {std::pair("Mute", mute), {"Kick", kick}, {"Ban", ban}, {"Unmute", unmute}}) {
            if (action == unmute) rows.split(2);
            if (!ui.button(rows.next(), label, {action == unmute ? Tone::normal : Tone::danger})) continue;
            session.moderate({action, target, sanction_lengths[length].minutes, reason});
            done = true;
        }
        return !ui.button(rows.next(), "Cancel") && !done;
    });
}

bool show_bot_dialog(Ui& ui, Session& session, const PersonInfo& bot) {
    Column rows = dialog(ui, "Bot", bot.name, 2, 380);
    Skill skill = bot.skill;
    if (choose_skill(ui, rows.next(), "Skill", skill, may_adjust(*session.room())))
        session.set_bot_skill(bot.seat, skill);
    return !ui.button(rows.next(), "Done");
}

bool show_person_dialog(App& app, GameClient& client, Ui& ui, Session& session, const PersonInfo& person) {
    const RoomInfo& room = *session.room();
    const bool moderates = is_moderator(session) && !person.moderator;
    const std::string about = person.on_probation ? " has the address of someone who was removed." : "";
    Column rows = dialog(ui, person.moderator ? "Moderator" : "Player", person.name + about, moderates ? 5 : 4, 380);
    if (!person.on_probation) {
        choose_handicap(ui, rows.next(), "Handicap", session, person);
    } else if (ui.button(rows.next(), "Let them in",
                         {Tone::primary, room.is_owner() || room.standing || is_moderator(session)})) {
        session.admit(person.id);
        return false;
    }
    if (bool muted = session.is_muted(person.id); ui.toggle(rows.next(), "Mute in the chat", muted))
        session.set_muted(person.id, muted);
    const bool kicks =
        ui.button(rows.next(), room.is_owner() ? "Kick" : "Call a vote to kick", {Tone::danger, !person.moderator});
    if (kicks) session.kick(person.id);
    const bool sanctions = moderates && ui.button(rows.next(), "Moderate…");
    if (sanctions) open_sanctions(app, client, person.profile, person.name);
    return !ui.button(rows.next(), "Done") && !kicks && !sanctions;
}

}  // namespace

void choose_handicap(Ui& ui, const Rect& area, std::string label, Session& session, const PersonInfo& person) {
    constexpr std::array<const char*, handicap::greatest + 1> names{"None", "A little help", "More help", "Most help"};
    int stars = person.handicap;
    if (choose(ui, area, std::move(label), names[stars], stars, names.size(), may_adjust(*session.room()))) {
        session.set_handicap(person.id, stars);
    }
}

void open_person(App& app, GameClient& client, const PersonInfo& person) {
    open_in_room(app, client, [&app, &client, person](Ui& ui, Session& session) {
        const PersonInfo now = latest(*session.room(), person);
        return person.id == nobody ? show_bot_dialog(ui, session, now)
                                   : show_person_dialog(app, client, ui, session, now);
    });
}

void open_recent_speakers(App& app, GameClient& client) {
    // Fixed on opening, so that a new line never moves someone else under the moderator's finger.
    open_in_room(app, client,
                 [&app, &client, lines = std::optional<std::vector<ChatLine>>()](Ui& ui, Session& session) mutable {
                     if (!lines) {
                         lines.emplace();
                         for (auto line = session.chat().rbegin(); line != session.chat().rend(); ++line) {
                             const bool is_new = std::ranges::count(*lines, line->profile, &ChatLine::profile) == 0;
                             if (is_new && line->profile != 0 && line->profile != session.room()->own.front().profile)
                                 lines->push_back(*line);
                         }
                     }
                     Column rows = dialog(ui, "Who has spoken", lines->empty() ? "Nobody else has." : "",
                                          static_cast<int>(lines->size()) + 1);
                     for (const ChatLine& line : *lines) {
                         const Rect row = rows.next();
                         const bool chosen = ui.row(row, "speaker " + std::to_string(line.profile));
                         ui.text(slice_of(row, 12, row.width - 24), line.name + ": " + line.text, plain(small_size));
                         if (!chosen) continue;
                         open_sanctions(app, client, line.profile, line.name);
                         return false;
                     }
                     return !ui.button(rows.next(), "Done");
                 });
}

}  // namespace gobblenet::screens
