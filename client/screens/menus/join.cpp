// The games on this network, the player's favourites, and a typed address.
#include <algorithm>
#include <set>
#include <system_error>

#include "client/screens/app.hpp"
#include "client/screens/components/choices.hpp"
#include "client/screens/components/couch_controls.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/name_field.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/steady_order.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/launch.hpp"
#include "client/screens/menus/menus.hpp"
#include "common/lobby/room_link.hpp"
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
            search_ = nullptr;
            return;
        }
        if (!search_ && fault_.empty()) start_search();
        if (search_) list_games(search_());
    }

    void show(Ui& ui) override {
        ui.page("Join");
        Rect board = heading(ui, "Join a game", games_.empty() ? "" : counted(std::ssize(games_), "game"));
        const float pitch = ui.target(42) + 8;
        const Rect controls = cut_bottom(board, pitch * (ui.is_narrow() ? 4.F : 2.F) - 8);
        ui.panel(board);
        if (games_.empty()) show_empty_list(ui, board.inset(ui.is_touch() ? 12 : 32));
        const ListedGame* focused = nullptr;
        ui.list(board.inset(10), "games", static_cast<int>(games_.size()), 55, [&](const ListRow& row) {
            show_game(ui, row.area, games_[row.index]);
            if (row.chosen) join(games_[row.index].address);
            if (row.focused) focused = &games_[row.index];
        });
        show_controls(ui, {controls, pitch - 8, 8});
        if (footer(ui)) close();
        if (focused != nullptr &&
            ui.key_hint({Key::f, PadButton::north}, focused->favourite ? "Forget" : "Add to favourites")) {
            set_favourite(focused->address, !focused->favourite);
        }
    }

private:
    void start_search() {
        favourites_.clear();
        for (const auto& address : app_.profile().servers().favourites)
            favourites_.push_back(HostAndPort::parse(address));
        try {
            search_ = app_.local_services()->search(favourites_);
        } catch (const std::system_error& error) {
            fault_ = std::string("This computer cannot search the network: ") + error.what();
            app_.toast(fault_, Tone::danger);
        }
    }

    // A favourite that is also on the LAN is listed once.
    void list_games(const platform::GameListing& listing) {
        searched_ = listing.searched;
        networks_ = listing.networks;
        if (!searched_ && listing.lan.size() < lan_count_) return;  // A new search has yet to find them again.
        lan_count_ = listing.lan.size();
        std::vector<ListedGame> games;
        for (const FoundServer& found : listing.lan) {
            games.push_back({{found.address.ip.to_string(), found.address.port}, found});
            if (logged_.insert(found.info.process_id).second) {
                app_.log_info("Found \"" + found.info.name + "\" at " + found.address.to_string());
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

    void show_empty_list(Ui& ui, Rect area) const {
        const bool roomy = !ui.is_narrow() && !ui.is_short();
        if (!ui.is_narrow()) waiting_ghost(ui, cut_left(area, 150, 26).centre(), app_.animation_seconds());
        const bool settled = searched_ || !fault_.empty();
        scrolling_rows(ui, area, "help", {}, [&](Column& rows) {
            if (roomy) rows.skip(24);
            paragraph_row(ui, rows, settled ? "No games found yet. Still looking…" : "Looking for games…",
                          plain(roomy ? 21 : 17));
            if (settled)
                paragraph_row(ui, rows, fault_.empty() ? where_searched() + std::string(empty_list_help) : fault_,
                              dim(roomy ? 16 : 14));
        });
    }

    void show_game(Ui& ui, const Rect& row, const ListedGame& game) {
        const std::string address = app_.settings().streamer_mode ? "Address hidden" : game.address.to_string();
        Rect lower = row.inset(8);
        icon(ui, Icon::star, cut_left(lower, 34).centre(), 10,
             game.favourite ? palette::gold : palette::dim_text.faded(0.3F));
        Rect upper = cut_top(lower, 22, 0);
        if (game.found) {
            const ServerInfo& info = game.found->info;
            const int ping = static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(game.found->ping).count());
            ui.picture(
                [ping, place = cut_right(lower, 24, 2).centre()](Canvas& canvas) { draw_signal(canvas, ping, place); });
            ui.text(cut_right(lower, 56), std::to_string(ping) + " ms", dim(13, Align::right));
            const std::string about = capitalised(info.mode) + " · " + counted(info.players, "player");
            const float width = ui.context().canvas.text_width(about, small_size) + 8;
            ui.text(cut_right(upper, width), about, plain(small_size, Align::left, palette::accent));
            if (info.needs_password) icon(ui, Icon::lock, cut_left(upper, 18, 6).centre(), 8, palette::gold);
        }
        ui.text(upper, game.found ? game.found->info.name : address, plain(18));
        ui.text(lower, game.found ? address : "No answer", dim(13));
    }

    std::string where_searched() const {
        if (networks_.empty()) return "This computer is on no network that can be searched. ";
        if (app_.settings().streamer_mode) return "Searched " + counted(std::ssize(networks_), "network") + ". ";
        std::vector<std::string> names;
        std::ranges::transform(networks_, std::back_inserter(names), &Subnet::to_string);
        return "Searched " + join_with(names, ", ") + ". ";
    }

    void show_controls(Ui& ui, Column rows) {
        Rect row = rows.next();
        const Rect buttons = ui.is_narrow() ? rows.next() : cut_right(row, std::max(280.F, row.width / 3 - 5));
        const char* example =
            row.width > 560 ? "Or type an address, such as example.org or 192.168.1.20:19800" : "Or type an address";
        const bool entered =
            ui.field(row, "", typed_, {profile::max_address_length, example, app_.settings().streamer_mode});
        const bool typed = !typed_.empty();
        if (ui.button(part_of(buttons, 0, 2), "Connect", {.enabled = typed}) || (entered && typed)) {
            if (const auto address = typed_address()) {
                app_.settings().last_address = trimmed(typed_);
                join(*address, room_in_link(typed_));
            }
        }
        if (ui.button(part_of(buttons, 1, 2), "Add favourite", {.enabled = typed})) {
            if (const auto address = typed_address()) set_favourite(*address, true);
        }
        const int choices = ui.is_touch() ? 1 : 2;
        rows.split(ui.is_narrow() ? 1 : 1 + choices);
        name_.show(app_, ui, rows.next());
        if (ui.is_narrow()) rows.split(choices);
        choose_wish(ui, rows.next(), "Join as", wish_);
        choose_player_count(app_, ui, rows);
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
        search_ = nullptr;
        for (ListedGame& game : games_) game.favourite = game.address == address ? favourite : game.favourite;
    }

    void join(const HostAndPort& address, const std::string& room = {}) {
        GamePlan plan{.address = address, .wish = wish_};
        if (!room.empty()) plan.join = JoinRequest{room, "", JoinPolicy::join_or_open, wish_, false, std::nullopt};
        app_.open(make_game_screen(app_, std::move(plan)));
    }

    std::function<platform::GameListing()> search_;
    std::vector<HostAndPort> favourites_;
    std::vector<ListedGame> games_;
    std::set<std::uint64_t> logged_;
    std::size_t lan_count_ = 0;
    bool searched_ = false;
    std::vector<Subnet> networks_;
    std::string fault_;
    std::string typed_ = app_.settings().last_address;
    NameField name_;
    Wish wish_ = Wish::any;
};

}  // namespace

std::unique_ptr<Screen> make_join(App& app) {
    return std::make_unique<Join>(app);
}

}  // namespace gobblenet::screens
