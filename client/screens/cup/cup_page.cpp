#include "client/screens/cup/cup_page.hpp"

#include <algorithm>

#include "client/screens/app.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/cup/cup_panels.hpp"
#include "client/screens/room/chat.hpp"
#include "client/screens/room/lobby_page.hpp"
#include "client/screens/room/room_dialogs.hpp"

namespace gobblenet::screens {

void CupPage::begin() {
    since_ = app_.now();
    earlier_chat_ = -1;
}

CupPage::Exit CupPage::show(Ui& ui, Session& session) {
    const Cup& cup = session.cup();
    const RoomInfo& room = *session.room();
    ui.page(cup.is_over() ? "Podium" : "Cup");
    if (earlier_chat_ < 0) earlier_chat_ = session.chat_count();
    if (cup.is_over() && !app_.settings().reduced_motion) show_confetti(ui, app_.animation_seconds());

    const Rect page = page_area(ui);
    Rect body = page;
    Rect top = cut_top(body, ui.is_touch() ? touch_target : 56, 6);
    const bool chats = ui.is_touch() ? ui.chip(cut_right(top, touch_target), "Chat", Icon::chat) : false;
    two_line_heading(ui, top, cup_headline(cup), next_game_line(cup, room));
    Rect buttons = cut_bottom(body, touch_target, 6);
    const Rect status = ui.is_narrow() ? cut_bottom(body, 22, 2) : cut_left(buttons, buttons.width * 0.36F);
    if (room.vote) show_vote(app_, ui, session, cut_bottom(body, ui.is_touch() ? 52 : 36));
    const int fresh_lines = static_cast<int>(session.chat_count() - earlier_chat_);
    const Rect chat = ui.is_short() ? Rect() : cut_bottom(body, 20, 2);
    show_body(ui, body, session);
    show_recent_chat(ui, slice_of(chat, 6, std::max(0.F, chat.width - 12)), session.chat(),
                     ui.is_short() ? 0 : fresh_lines);
    show_readiness(ui, status, ui.is_narrow() ? Align::centre : Align::left, room, app_.now());
    const Exit exit = show_buttons(ui, buttons, session);
    const bool back = footer(ui, "Results");
    if (ui.key_hint(ui.shortcut(Action::chat, PadButton::select), "Chat") || chats) open_chat(app_, client_);
    return back ? Exit::to_results : exit;
}

void CupPage::show_body(Ui& ui, Rect body, Session& session) {
    const Cup& cup = session.cup();
    const RoomInfo& room = *session.room();
    const float age =
        app_.settings().reduced_motion ? settled_age : std::chrono::duration<float>(app_.now() - since_).count();
    if (cup.is_over() || !cup.offers.empty()) {
        const float share = cup.entries.size() > 8 && ui.is_short() ? 0.5F : 0.58F;
        // On a phone the podium takes what a short table leaves.
        const float spare = cup.is_over() ? body.height - 54 * static_cast<float>(cup.entries.size()) : 0;
        const Rect stage = ui.is_narrow() ? cut_top(body, std::min(body.height * 0.45F, std::max(spare, 200.F)))
                                          : cut_right(body, body.width * share, 12);
        const Rect cards{stage.x, stage.y, stage.width, std::min(stage.height, stage.width * 0.56F + 20)};
        if (cup.is_over()) {
            show_podium(ui, stage, cup, age, app_.settings().reduced_motion ? 0 : app_.animation_seconds());
        } else if (const auto offer = show_offers(ui, cards, cup, room, room.own.front().seat != no_seat)) {
            session.vote_for_game(*offer);
        }
    }
    show_cup_table(ui, at_most(body, 640), cup, room, age);
}

CupPage::Exit CupPage::show_buttons(Ui& ui, Rect area, Session& session) {
    const Cup& cup = session.cup();
    const PersonInfo& own = session.room()->own.front();
    const bool to_lobby = ui.button(cut_left(area, area.width * 0.36F), "Lobby");
    if (own.seat == no_seat) {
        show_queue_button(ui, area, session);
    } else {
        const char* onwards = cup.is_over() ? "Play another cup" : "I'm ready";
        const Tone tone = cup.offers.empty() ? Tone::primary : Tone::normal;
        if (ui.button(area, own.ready ? "Ready!" : onwards, {own.ready ? Tone::chosen : tone, true, 20, "again"}))
            session.set_ready(!own.ready);
    }
    if (cup.offers.empty() || own.seat == no_seat) ui.prefer_last();
    return to_lobby ? Exit::to_lobby : Exit::none;
}

}  // namespace gobblenet::screens
