#include "client/screens/room/chat.hpp"

#include <algorithm>
#include <cmath>

#include "client/screens/app.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/room/person_dialogs.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

float chat_size(const Ui& ui) {
    return ui.is_touch() ? 15 : 13;
}

float chat_pitch(const Ui& ui) {
    return chat_size(ui) + 5;
}

std::string speaker_of(const ChatLine& line) {
    if (line.channel == Channel::event) return "";
    if (line.channel == Channel::server) return "Server:";
    return line.name + (line.channel == Channel::spectators ? " (to spectators):" : ":");
}

void show_chat_row(Ui& ui, const Rect& row, const std::string& text, const ChatLine& line, bool first) {
    const std::string speaker = speaker_of(line);
    if (!first || speaker.empty() || !text.starts_with(speaker)) {
        ui.text(row, text, speaker.empty() ? dim(chat_size(ui)) : plain(chat_size(ui)));
        return;
    }
    const Colour colour =
        line.channel == Channel::server ? palette::gold : view::player_colour(line.colour).lighter(0.35F);
    const float width = ui.context().canvas.text_width(speaker, chat_size(ui));
    ui.text(row, speaker, plain(chat_size(ui), Align::left, colour));
    ui.text(slice_of(row, width, row.width), text.substr(speaker.size()), plain(chat_size(ui)));
}

// From line `end` - 1 back to `begin`, for as long as they fit.
void show_chat_lines(Ui& ui, const Rect& area, const std::deque<ChatLine>& chat, int begin, int end, bool on_strips) {
    Canvas& ruler = ui.context().canvas;
    Rect row{area.x, area.bottom(), area.width, chat_pitch(ui)};
    for (int index = end - 1; index >= begin; --index) {
        const ChatLine& line = chat[index];
        const auto texts = ruler.wrap(trimmed(speaker_of(line) + " " + line.text), chat_size(ui), area.width);
        for (auto part = texts.size(); part-- > 0;) {
            row.y -= chat_pitch(ui);
            if (row.y < area.y) return;
            if (on_strips) {
                const Rect strip{row.x - 6, row.y, ruler.text_width(texts[part], chat_size(ui)) + 12, row.height};
                ui.picture([strip](Canvas& canvas) { canvas.rounded_rect(strip, 5, palette::night.faded(0.8F)); });
            }
            show_chat_row(ui, row, texts[part], line, part == 0);
        }
    }
}

bool show_reactions(Ui& ui, const Rect& row, Session& session) {
    constexpr std::array reactions{"Nice!", "Oops!", "Ha ha!", "Again!"};
    bool sent = false;
    for (int index = 0; index < std::ssize(reactions); ++index) {
        if (!ui.button(part_of(row, index, reactions.size(), 4), reactions[index], {.size = small_size})) continue;
        session.say(reactions[index]);
        sent = true;
    }
    return sent;
}

}  // namespace

void show_recent_chat(Ui& ui, const Rect& area, const std::deque<ChatLine>& chat, int count) {
    const int end = static_cast<int>(chat.size());
    show_chat_lines(ui, area, chat, std::max(0, end - count), end, true);
}

bool ChatBox::show(App& app, GameClient& client, Ui& ui, const Rect& area, Session& session, bool opens_keyboard) {
    std::string& draft = client.chat_draft;
    const int count = static_cast<int>(session.chat().size());
    const InputEvent& event = ui.event();
    if (event.kind == InputKind::wheel && area.contains({event.x, event.y})) scrolled_back_ += event.wheel > 0 ? 1 : -1;
    if (ui.pressed({Key::page_up}, true)) scrolled_back_ += 3;
    if (ui.pressed({Key::page_down}, true)) scrolled_back_ -= 3;
    dragged_ += ui.drag_in(area) / chat_pitch(ui);
    scrolled_back_ += static_cast<int>(dragged_);
    dragged_ -= std::trunc(dragged_);
    scrolled_back_ = std::clamp(scrolled_back_, 0, std::max(0, count - 1));

    ui.panel(area);
    Rect lines = area.inset(8);
    Rect field = cut_bottom(lines, ui.target(32), 4);
    const bool has_keys = !ui.is_touch() && !ui.context().using_pad;
    const bool reacted = !has_keys && show_reactions(ui, cut_bottom(lines, ui.target(26), 4), session);
    const bool moderates = session.welcome() && session.welcome()->moderator;
    if (moderates && ui.button(cut_right(field, 88, 4), "Moderate", {.size = small_size}))
        open_recent_speakers(app, client);
    show_chat_lines(ui, {lines.x + 6, lines.y - 2, lines.width - 12, lines.height + 2}, session.chat(), 0,
                    count - scrolled_back_, false);
    const bool entered = ui.field(field, "", draft, {max_chat_length, "Say something…", false, opens_keyboard});
    if (opens_keyboard && has_keys) ui.prefer_last();
    if (!entered) return reacted;
    if (!draft.empty()) session.say(draft);
    draft.clear();
    scrolled_back_ = 0;
    return true;
}

void open_chat(App& app, GameClient& client) {
    app.open(make_overlay(app, [&app, &client, box = ChatBox()](Ui& ui) mutable {
        ui.page("Chat");
        const Rect safe = ui.safe();
        // A phone's keyboard comes up from the bottom.
        const Rect area = ui.is_touch()
                              ? at_most({safe.x + 10, safe.y + (ui.is_short() ? 6.F : 60.F), safe.width - 20, 200}, 480)
                              : Rect{safe.x + 10, safe.bottom() - 226, 300, 190};
        const bool sent = box.show(app, client, ui, area, *client.session(), true);
        if (ui.is_touch() && (ui.event().kind == InputKind::keyboard_hidden || ui.clicked(ui.context().window)))
            return false;
        return !sent && !ui.hint({Key::escape, PadButton::back}, "Close");
    }));
}

}  // namespace gobblenet::screens
