// The games on this network, the player's favourites, and a typed address.
#include <algorithm>
#include <set>

#include "client/link/server_browser.hpp"
#include "client/screens/app.hpp"
#include "client/screens/choices.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/log.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/steady_order.hpp"
#include "client/screens/visit.hpp"
#include "client/screens/words.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

constexpr std::string_view empty_list_help =
    "Ask a friend to choose Host a game. If one already has:\n"
    "• A firewall on their computer may block UDP ports 19800 to 19807.\n"
    "• Guest and public Wi-Fi often isolates devices from each other. Try a cable, or a phone's hotspot.\n"
    "• On another subnet or a VPN, type the address that their lobby shows.";

struct ListedGame {
    HostAndPort address;
    std::optional<FoundServer> found;
    bool favourite = false;
};

bool is_same_game(const ListedGame& a, const ListedGame& b) {
    return a.address == b.address || (a.found && b.found && a.found->info.process_id == b.found->info.process_id);
}

class Join : public Screen {
public:
    using Screen::Screen;

    void update() override {
        if (!app_.is_on_top(*this)) {
            browser_.reset();
            return;
        }
        if (!browser_ && fault_.empty()) start_browsing();
        if (browser_) list_games(browser_->listing());
    }

    void show(Ui& ui) override {
        ui.page("Join");
        heading(ui, "Join a game", games_.empty() ? "" : counted(std::ssize(games_), "game"));
        const view::Rect board{page_body.x, page_body.y, page_body.width, 318};
        ui.panel(board);
        if (games_.empty()) show_empty_list(ui, board.inset(32));
        const ListedGame* focused = nullptr;
        for (const ListRow& row : ui.list(board.inset(12), "games", static_cast<int>(games_.size()), 55)) {
            show_game(ui, row.area, games_[row.index]);
            if (row.chosen) visit(games_[row.index].address);
            if (row.focused) focused = &games_[row.index];
        }
        show_controls(ui);
        if (footer(ui)) close();
        if (focused != nullptr &&
            ui.hint({input::Key::f, input::PadButton::north}, focused->favourite ? "Forget" : "Add to favourites")) {
            set_favourite(focused->address, !focused->favourite);
        }
    }

private:
    void start_browsing() {
        favourites_.clear();
        for (const auto& address : app_.profile().servers().favourites)
            favourites_.push_back(HostAndPort::parse(address));
        try {
            browser_.emplace(favourites_);
        } catch (const std::system_error& error) {
            fault_ = std::string("This computer cannot search the network: ") + error.what();
            app_.toast(fault_, Tone::danger);
        }
    }

    // A favourite that is also on the LAN is listed once.
    void list_games(const link::ServerBrowser::Listing& listing) {
        searched_ = listing.searched;
        if (!searched_ && listing.lan.size() < lan_count_) return;  // A new search has yet to find them again.
        lan_count_ = listing.lan.size();
        std::vector<ListedGame> games;
        for (const FoundServer& found : listing.lan) {
            games.push_back({{found.address.ip.to_string(), found.address.port}, found});
            if (logged_.insert(found.info.process_id).second) {
                log_info("Found \"" + found.info.name + "\" at " + found.address.to_string());
            }
        }
        for (std::size_t index = 0; index < favourites_.size(); ++index) {
            const ListedGame favourite{favourites_[index], listing.favourites[index], true};
            const auto same =
                std::ranges::find_if(games, [&](const auto& game) { return is_same_game(game, favourite); });
            if (same == games.end()) {
                games.push_back(favourite);
            } else {
                *same = {favourite.address, same->found, true};
            }
        }
        refresh_in_place(games_, std::move(games), is_same_game);
    }

    void show_empty_list(Ui& ui, const view::Rect& area) const {
        lookout(ui, area.at(0.09F, 0.5F), app_.animation_seconds());
        Column column({area.x + 176, area.y + 24, area.width - 176, 0}, 34);
        const bool settled = searched_ || !fault_.empty();
        ui.text(column.next(), settled ? "No games found yet. Still looking…" : "Looking for games…", plain(21));
        if (settled) ui.paragraph(column.rest(), fault_.empty() ? empty_list_help : fault_, dim(16));
    }

    void show_game(Ui& ui, const view::Rect& row, const ListedGame& game) {
        const std::string address = app_.settings().streamer_mode ? "Address hidden" : game.address.to_string();
        icon(ui, Icon::star, row.at(0, 0.5F) + view::Vec{26, 0}, 10,
             game.favourite ? view::palette::gold : view::palette::dim_text.faded(0.3F));
        ui.text({row.x + 50, row.y + 8, 380, 22}, game.found ? game.found->info.name : address, plain(18));
        ui.text({row.x + 50, row.y + 31, 380, 18}, game.found ? address : "No answer", dim(13));
        if (!game.found) return;
        const ServerInfo& info = game.found->info;
        const int ping = static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(game.found->ping).count());
        if (info.needs_password) icon(ui, Icon::lock, row.at(1, 0.5F) - view::Vec{410, 0}, 9, view::palette::gold);
        ui.text(slice_of(row, -380, 100), capitalised(info.mode), plain(16, view::Align::left, view::palette::accent));
        ui.text(slice_of(row, -270, 140), counted(info.players, "player"));
        ui.text(slice_of(row, -124, 80), std::to_string(ping) + " ms", dim(15, view::Align::right));
        ui.picture([=](view::Canvas& canvas) { draw_signal(canvas, ping, row.at(1, 0.5F) - view::Vec{26, 0}); });
    }

    void show_controls(Ui& ui) {
        Column rows({page_body.x, 406, page_body.width, 0}, 42, 10);
        view::Rect row = rows.next();
        const bool entered =
            ui.field(slice_of(row, 0, 595), "", typed_,
                     {profile::max_address_length, "Or type an address, such as example.org or 192.168.1.20:19800",
                      app_.settings().streamer_mode});
        const view::Rect buttons = part_of(row, 2, 3);
        const bool typed = !typed_.empty();
        if (ui.button(part_of(buttons, 0, 2), "Connect", {.enabled = typed}) || (entered && typed)) {
            if (const auto address = typed_address()) {
                app_.settings().last_address = trimmed(typed_);
                visit(*address);
            }
        }
        if (ui.button(part_of(buttons, 1, 2), "Add favourite", {.enabled = typed})) {
            if (const auto address = typed_address()) set_favourite(*address, true);
        }
        row = rows.next();
        name_.show(app_, ui, part_of(row, 0, 3));
        choose_wish(ui, part_of(row, 1, 3), "Join as", wish_);
        choose_player_count(ui, part_of(row, 2, 3), two_players_);
    }

    std::optional<HostAndPort> typed_address() {
        try {
            return HostAndPort::parse(trimmed(typed_));
        } catch (const std::invalid_argument& error) {
            app_.toast(app_.settings().streamer_mode ? "That is not an address." : error.what(), Tone::danger);
            return std::nullopt;
        }
    }

    void set_favourite(const HostAndPort& address, bool favourite) {
        app_.profile().set_favourite(address.to_string(), favourite);
        browser_.reset();
        for (ListedGame& game : games_) game.favourite = game.address == address ? favourite : game.favourite;
    }

    void visit(const HostAndPort& address) {
        app_.open(make_visit(
            app_, {.kind = VisitPlan::Kind::remote, .address = address, .wish = wish_, .two_players = two_players_}));
    }

    std::optional<link::ServerBrowser> browser_;
    std::vector<HostAndPort> favourites_;
    std::vector<ListedGame> games_;
    std::set<std::uint64_t> logged_;
    std::size_t lan_count_ = 0;
    bool searched_ = false;
    std::string fault_;
    std::string typed_ = app_.settings().last_address;
    NameField name_;
    Wish wish_ = Wish::any;
    bool two_players_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_join(App& app) {
    return std::make_unique<Join>(app);
}

}  // namespace gobblenet::screens
