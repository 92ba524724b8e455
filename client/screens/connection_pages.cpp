#include "client/screens/connection_pages.hpp"

#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/visit.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::screens {
namespace {

Answer ask_for_password(Ui& ui, const std::string& why, std::string& password) {
    Column rows = dialog(ui, "Password", why, 2, 480);
    const bool entered = ui.field(rows.next(), "", password, {max_typed_password, "Type or paste it", true});
    const view::Rect buttons = rows.next();
    if (ui.button(part_of(buttons, 0, 2), "Back") || ui.back()) return Answer::give_up;
    return ui.button(part_of(buttons, 1, 2), "Join", {Tone::primary}) || entered ? Answer::try_again : Answer::none;
}

}  // namespace

bool show_waiting(Ui& ui, const std::string& text, float seconds) {
    ui.picture([seconds](view::Canvas& canvas) {
        const view::Canvas::Scope scope(canvas, page_area.centre() - view::Vec{44, 40});
        for (int dot = 1; dot <= 4; ++dot) {
            const float x = 32 * (static_cast<float>(dot) - view::fraction(seconds * 2.5F));
            canvas.circle({x + 8, 4}, 5, view::palette::gold.lighter(0.6F).faded(view::progress(x, 128, 96)));
        }
        view::draw_runner(canvas, {}, 30, {.colour = view::palette::gold, .seconds = seconds * 0.6F});
    });
    ui.paragraph({180, 296, 600, 0}, text.empty() ? "Getting ready…" : text, plain(18, view::Align::centre));
    return !ui.hint({input::Key::escape, input::PadButton::back}, "Cancel");
}

void open_refusal(App& app, Visit& visit, const Notice& notice) {
    const std::optional<JoinRequest> request = std::exchange(visit.plan().join, std::nullopt);
    if (notice.kind != NoticeKind::wrong_password || !request) {
        app.open(make_message(app, notice.kind == NoticeKind::removed ? "Removed from the room" : "You could not join",
                              notice.text));
        return;
    }
    app.open(make_overlay(app, [&visit, why = notice.text, again = *request, password = std::string()](Ui& ui) mutable {
        const Answer answer = ask_for_password(ui, why, password);
        again.password = password;
        if (answer == Answer::try_again) visit.join(*visit.session(), again);
        return answer == Answer::none;
    }));
}

void EndingPage::begin(const session::Session& session) {
    status_ = session.status();
    offered_key_ = session.server_key();
    was_online_ = session.welcome().has_value();
    password_.clear();
}

Answer EndingPage::show(Ui& ui) {
    if (status_.reason == Goodbye::Reason::key_changed && offered_key_) return ask_about_key(ui);
    if (status_.reason == Goodbye::Reason::wrong_password) {
        const bool first_try = visit_.plan().password.empty();
        const Answer answer = ask_for_password(ui, first_try ? "This game needs a password." : status_.text, password_);
        if (answer != Answer::try_again) return answer;
        visit_.plan().password = password_;
        if (offered_key_) visit_.trust(*offered_key_);  // The password goes to whoever asked for it, and nobody else.
        return answer;
    }
    const view::Rect buttons =
        dialog(ui, was_online_ ? "Disconnected" : "Could not connect", visit_.discreet(status_.text), 1, 520).next();
    if (ui.button(part_of(buttons, 0, 2), "Back", {Tone::primary}) || ui.back()) return Answer::give_up;
    return ui.button(part_of(buttons, 1, 2), "Try again") ? Answer::try_again : Answer::none;
}

Answer EndingPage::ask_about_key(Ui& ui) {
    const std::string text = visit_.discreet("The server at " + visit_.plan().address.to_string()) +
                             " is not the one that you met there before. It may have been reinstalled, or another "
                             "computer may have its address now; or someone "
                             "is posing as it. Nothing of yours, and no password, has been sent.\n\nBefore: " +
                             visit_.known_key().value_or(PublicKey()).fingerprint() +
                             "\nNow: " + offered_key_->fingerprint();
    const view::Rect buttons = dialog(ui, "The server's key has changed", text, 1, 560).next();
    if (ui.button(part_of(buttons, 0, 2), "Back", {Tone::primary}) || ui.back()) return Answer::give_up;
    if (!ui.button(part_of(buttons, 1, 2), "Trust the new key", {Tone::danger})) return Answer::none;
    visit_.trust(*offered_key_);
    return Answer::try_again;
}

}  // namespace gobblenet::screens
