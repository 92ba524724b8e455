#include "client/screens/connection/connection_pages.hpp"

#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::screens {
namespace {

Answer show_password_dialog(Ui& ui, const std::string& why, std::string& password) {
    Column rows = dialog(ui, "Password", why, 2, 480);
    const bool entered = ui.field(rows.next(), "", password, {max_typed_password, "Type or paste it", true});
    const Rect buttons = rows.next();
    if (ui.button(part_of(buttons, 0, 2), "Back") || ui.back()) return Answer::give_up;
    return ui.button(part_of(buttons, 1, 2), "Join", {Tone::primary}) || entered ? Answer::try_again : Answer::none;
}

// The player's trust is recorded.
Answer ask_about_key(Ui& ui, GameClient& client, const PublicKey& offered) {
    const std::string text =
        "This server is not the one that you gave a password to before. It may have been reinstalled. If someone is "
        "posing as it, they could try to guess your password from your answer.\n\nBefore: " +
        client.known_key().value_or(PublicKey()).fingerprint() + "\nNow: " + offered.fingerprint();
    const Rect buttons = dialog(ui, "The server's key has changed", text, 1, 560).next();
    if (ui.button(part_of(buttons, 0, 2), "Back", {Tone::primary}) || ui.back()) return Answer::give_up;
    if (!ui.button(part_of(buttons, 1, 2), "Trust the new key", {Tone::danger})) return Answer::none;
    client.trust(offered);
    return Answer::try_again;
}

// Nobody is asked for a password by a server that they have reason to doubt.
Answer ask_for_password(Ui& ui, GameClient& client, const std::optional<PublicKey>& key, const std::string& why,
                        std::string& password) {
    if (client.doubts(key)) return ask_about_key(ui, client, *key) == Answer::give_up ? Answer::give_up : Answer::none;
    const Answer answer = show_password_dialog(ui, why, password);
    if (answer == Answer::try_again && key) client.trust(*key);  // It is for whoever asked, and nobody else.
    return answer;
}

}  // namespace

bool show_waiting(Ui& ui, const std::string& text, float seconds) {
    const Rect area = at_most(ui.safe().inset(20), 600);
    ui.picture([seconds, area](Canvas& canvas) {
        const Canvas::Scope scope(canvas, area.centre() - Vec{44, 40});
        for (int dot = 1; dot <= 4; ++dot) {
            const float x = 32 * (static_cast<float>(dot) - view::fraction(seconds * 2.5F));
            canvas.circle({x + 8, 4}, 5, palette::gold.lighter(0.6F).faded(view::progress(x, 128, 96)));
        }
        view::draw_runner(canvas, {}, 30, {.colour = palette::gold, .seconds = seconds * 0.6F});
    });
    ui.paragraph({area.x, area.centre().y + 26, area.width, 0}, text.empty() ? "Getting ready…" : text,
                 plain(18, Align::centre));
    return !ui.hint({Key::escape, PadButton::back}, "Cancel");
}

void open_refusal(App& app, GameClient& client, const Session& session, const Notice& notice) {
    const std::optional<JoinRequest> request = std::exchange(client.plan().join, std::nullopt);
    if (notice.kind != NoticeKind::wrong_password || !request) {
        app.open(make_message(app, notice.kind == NoticeKind::removed ? "Removed from the room" : "You could not join",
                              notice.text));
        return;
    }
    app.open(make_overlay(app, [&client, key = session.server_key(), why = notice.text, again = *request,
                                password = std::string()](Ui& ui) mutable {
        const Answer answer = ask_for_password(ui, client, key, why, password);
        again.password = password;
        if (answer == Answer::try_again) client.join(*client.session(), again);
        return answer == Answer::none;
    }));
}

void EndingPage::begin(const Session& session) {
    status_ = session.status();
    offered_key_ = session.server_key();
    was_online_ = session.welcome().has_value();
    password_.clear();
}

Answer EndingPage::show(Ui& ui) {
    if (status_.reason == Goodbye::Reason::key_changed && offered_key_)
        return ask_about_key(ui, client_, *offered_key_);
    if (status_.reason == Goodbye::Reason::wrong_password) {
        const std::string why = client_.plan().password.empty() ? "This game needs a password." : status_.text;
        const Answer answer = ask_for_password(ui, client_, offered_key_, why, password_);
        if (answer == Answer::try_again) client_.plan().password = password_;
        return answer;
    }
    const Rect buttons =
        dialog(ui, was_online_ ? "Disconnected" : "Could not connect", client_.redacted(status_.text), 1, 520).next();
    if (ui.button(part_of(buttons, 0, 2), "Back", {Tone::primary}) || ui.back()) return Answer::give_up;
    return ui.button(part_of(buttons, 1, 2), "Try again") ? Answer::try_again : Answer::none;
}

}  // namespace gobblenet::screens
