#include "client/screens/room/invitation.hpp"

#include "client/screens/app.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/room/room_dialogs.hpp"
#include "client/view/canvas/qr_code.hpp"

namespace gobblenet::screens {
namespace {

std::string hosting_directions(const App& app, GameClient& client) {
    const std::vector<Address>& addresses = client.addresses();
    if (addresses.empty())
        return "This computer was on no network when the game began, so only its own windows can join.";
    std::string text = "Friends who have the game find it under Join";
    if (app.settings().streamer_mode) return text + ".";
    text += ", or type:";
    for (const Address& address : std::span(addresses).first(std::min<std::size_t>(addresses.size(), 6))) {
        text += "\n• " + address.to_string();
    }
    return text + "\nFrom the internet they also need your router to forward port " +
           std::to_string(client.plan().address.port) + ", UDP and TCP.";
}

void show_directions(App& app, GameClient& client, Ui& ui, Column& rows, const std::string& link) {
    if (app.settings().streamer_mode) {
        paragraph_row(ui, rows, "Streamer mode hides the link, addresses and password.", plain(15));
    } else if (!link.empty()) {
        paragraph_row(ui, rows, "Scan the code with a phone, or open this in any browser:", dim(15));
        paragraph_row(ui, rows, link, plain(ui.is_touch() ? 17 : 21, Align::left, palette::gold));
    }
    if (!app.settings().streamer_mode && !client.plan().password.empty()) {
        paragraph_row(ui, rows, "The password is: " + client.plan().password, plain(15));
    }
    if (!client.server()) return;
    paragraph_row(ui, rows, client.server()->why_no_links(), plain(15, Align::left, palette::gold));
    paragraph_row(ui, rows, hosting_directions(app, client), dim(15));
}

// False once the player is done.
bool show_invitation(App& app, GameClient& client, Ui& ui, const Session& session) {
    const std::string link = link_on_show(app, client, session);
    const Rect page = at_most(ui.safe().inset(10), link.empty() ? 520 : 860);
    const float height = ui.is_narrow() ? 640 : 440;
    Rect box = dialog_box(ui, "Invite", Rect::around(page.centre(), {page.width, std::min(page.height, height)}));
    if (!link.empty()) {
        const float side =
            ui.is_narrow() ? std::min(box.width, box.height * 0.55F) : std::min(box.width * 0.48F, box.height);
        const Rect place = ui.is_narrow() ? cut_top(box, side, 12) : cut_left(box, side, 20);
        show_qr_code(ui, Rect::around(place.centre(), {side, side}), link);
    }
    Rect buttons = cut_bottom(box, ui.target(38));
    if (client.server() != nullptr &&
        ui.toggle(cut_bottom(box, ui.target(38)), "Admit players from the internet", client.open_to_internet)) {
        client.server()->allow_internet(client.open_to_internet);
    }
    scrolling_rows(ui, box, "directions", {}, [&](Column& rows) {
        ui.text(rows.next(30), "Invite friends", plain(23));
        show_directions(app, client, ui, rows, link);
    });
    const std::string copied = client.link(session);
    if (!copied.empty() && ui.button(cut_left(buttons, buttons.width / 2 - 4), "Copy the link")) {
        app.platform().copy(copied);
        app.toast("The link is copied.");
    }
    const bool done = ui.button(buttons, "Done", {Tone::primary});
    ui.prefer_last();
    return !done;
}

}  // namespace

bool can_invite(GameClient& client, const Session& session) {
    return client.kind().has_company && (client.server() != nullptr || !client.link(session).empty());
}

std::string link_on_show(const App& app, const GameClient& client, const Session& session) {
    return app.settings().streamer_mode ? "" : client.link(session);
}

void show_qr_code(Ui& ui, const Rect& square, const std::string& link) {
    ui.picture([square, link](Canvas& canvas) { view::draw_qr_code(canvas, link, square); }, "QR code");
}

void open_invitation(App& app, GameClient& client) {
    open_in_room(app, client,
                 [&app, &client](Ui& ui, Session& session) { return show_invitation(app, client, ui, session); });
}

}  // namespace gobblenet::screens
