#include "client/screens/chat.hpp"

#include <algorithm>

#include "client/screens/app.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/visit.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

constexpr float chat_size = 13;
constexpr float chat_pitch = 18;

std::string speaker_of(const ChatLine& line) {
    if (line.channel == Channel::event) return "";
    if (line.channel == Channel::server) return "Server:";
    return line.name + (line.channel == Channel::spectators ? " (to spectators):" : ":");
}

void show_chat_row(Ui& ui, const view::Rect& row, const std::string& text, const ChatLine& line, bool first) {
    const std::string speaker = speaker_of(line);
    if (!first || speaker.empty() || !text.starts_with(speaker)) {
        ui.text(row, text, speaker.empty() ? dim(chat_size) : plain(chat_size));
        return;
    }
    const view::Colour colour =
        line.channel == Channel::server ? view::palette::gold : view::player_colour(line.colour).lighter(0.35F);
    const float width = ui.surroundings().canvas.text_width(speaker, chat_size);
    ui.text(row, speaker, plain(chat_size, view::Align::left, colour));
    ui.text(slice_of(row, width, row.width), text.substr(speaker.size()), plain(chat_size));
}

// From line `end` - 1 back to `begin`, for as long as they fit.
void show_chat_lines(Ui& ui, const view::Rect& area, const std::deque<ChatLine>& chat, int begin, int end,
                     bool on_strips) {
    view::Canvas& ruler = ui.surroundings().canvas;
    view::Rect row{area.x, area.bottom(), area.width, chat_pitch};
    for (int index = end - 1; index >= begin; --index) {
        const ChatLine& line = chat[index];
        const auto texts = ruler.wrap(trimmed(speaker_of(line) + " " + line.text), chat_size, area.width);
        for (auto part = texts.size(); part-- > 0;) {
            row.y -= chat_pitch;
            if (row.y < area.y) return;
            if (on_strips) {
                const view::Rect strip{row.x - 6, row.y, ruler.text_width(texts[part], chat_size) + 12, row.height};
                ui.picture(
                    [strip](view::Canvas& canvas) { canvas.rounded_rect(strip, 5, view::palette::night.faded(0.8F)); });
            }
            show_chat_row(ui, row, texts[part], line, part == 0);
        }
    }
}

}  // namespace

void show_recent_chat(Ui& ui, const view::Rect& area, const std::deque<ChatLine>& chat, int count) {
    const int end = static_cast<int>(chat.size());
    show_chat_lines(ui, area, chat, std::max(0, end - count), end, true);
}

bool ChatBox::show(Ui& ui, const view::Rect& area, session::Session& session, std::string& draft) {
    const int count = static_cast<int>(session.chat().size());
    const input::InputEvent& event = ui.event();
    if (event.kind == input::InputKind::wheel && area.contains({event.x, event.y}))
        scrolled_back_ += event.wheel > 0 ? 1 : -1;
    if (ui.pressed({input::Key::page_up}, true)) scrolled_back_ += 3;
    if (ui.pressed({input::Key::page_down}, true)) scrolled_back_ -= 3;
    scrolled_back_ = std::clamp(scrolled_back_, 0, std::max(0, count - 1));

    ui.panel(area);
    show_chat_lines(ui, {area.x + 14, area.y + 6, area.width - 28, area.height - 50}, session.chat(), 0,
                    count - scrolled_back_, false);
    if (!ui.field({area.x + 8, area.bottom() - 40, area.width - 16, 32}, "", draft,
                  {max_chat_length, "Say something…"})) {
        return false;
    }
    if (!draft.empty()) session.say(draft);
    draft.clear();
    scrolled_back_ = 0;
    return true;
}

void open_chat(App& app, Visit& visit) {
    app.open(make_overlay(app, [&visit, box = ChatBox()](Ui& ui) mutable {
        ui.page("Chat");
        const view::Rect window = ui.surroundings().window;
        const view::Rect area{window.x + 10, window.bottom() - 226, 300, 190};
        const bool sent = box.show(ui, area, *visit.session(), visit.chat_draft);
        return !sent && !ui.hint({input::Key::escape, input::PadButton::back}, "Close");
    }));
}

}  // namespace gobblenet::screens
