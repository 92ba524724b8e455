#include "tests/unit/screens/tour.hpp"

#include "tests/support/lane.hpp"
#include "tests/unit/screens/events.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

constexpr std::array party_names{"Bartholomew Jr.", "Zoë",   "Милан",  "Kofi", "Grandma", "Sneaky Crouton", "Ada", "Jo",
                                 "Priya",           "Mateo", "さくら", "Noor", "Olu",     "Wendy Waffle",   "Lu"};

class Guide {
public:
    Guide(Player& player, const TourStop& stop) : player_(player), stop_(stop) {}

    void look(const std::string& name) const {
        player_.wait(200ms);  // A page fades in.
        stop_(name, player_);
    }

    void enter(std::string_view control, const std::string& page, const std::string& name = {}) const {
        player_.click(control);
        player_.reach(page);
        look(name.empty() ? page : name);
    }

    void peek(std::string_view control, const std::string& page, const std::string& name = {}) const {
        enter(control, page, name);
        player_.press(Key::escape);
    }

    // A lobby that shows everything at once has no tabs.
    void open_tab(std::string_view label) const {
        if (player_.find("Players") && player_.find("Players")->label == "Players") player_.click(label);
    }

private:
    Player& player_;
    const TourStop& stop_;
};

std::vector<Guest*> bring_party(World::Server& server, const std::string& room, std::size_t count) {
    std::vector<Guest*> guests;
    for (std::size_t index = 0; index < count; ++index) {
        session::SessionSettings settings = VirtualNetwork::player(static_cast<int>(index), Wish::any, index % 3 == 0);
        settings.names = {party_names.at(index)};
        settings.join->room = room;
        guests.push_back(&server.network.add(settings));
    }
    return guests;
}

void add_scores(MemoryScores& scores, const PublicKey& own, const Board& board) {
    for (int place = 0; place < static_cast<int>(party_names.size()); ++place) {
        scores.scores.push_back(
            {board, place == 4 ? own : PublicKey(), party_names[place], 148'200 / (place + 1), 14 - place});
    }
}

void tour_solo(Player& ann, const Guide& guide) {
    guide.enter("Solo set-up", "Solo set-up");
    ann.click("Start");
    ann.reach("Playing");
    ann.until([&] { return ann.actor().score > 0; }, "points");
    guide.look("Solo");
    guide.enter("Menu", "Paused");
    guide.enter("End the game", "Results", "Solo results");
    ann.click("Save replay");
    ann.wait(6s);
    ann.click("Leave");
    ann.click("Rules");
    ann.click("Rules");
    ann.click("Rules");
    guide.enter("Start", "Playing", "Orchard");
    ann.click("Menu");
    ann.click("Leave");
    ann.reach("Solo set-up");
    ann.press(Key::escape);
}

void leave_results(Player& ann) {
    ann.press(Key::escape);
    ann.until([&] { return ann.app().page_name() != "Results"; }, "the menus");
}

void tour_maze_files(Player& ann, const Guide& guide) {
    const std::string upper_rows = "# Fort\n###############\n#......#......#\n#.####...####.#\n#.#  #.#.#  #.#\n";
    const std::string lower_rows = "#.####.#.####.#\n#............\n###############\n";
    open_file(ann.app(), "fort.txt", upper_rows + "#.#?##.#.####.#\n" + lower_rows);
    guide.look("Maze, refused");
    open_file(ann.app(), "fort.txt", upper_rows + lower_rows);
    guide.look("Maze");
    ann.press(Key::escape);
}

void tour_daily_maze(World& world, Player& ann, const Guide& guide) {
    ann.click("Daily maze");
    ann.until([&] { return ann.offers("Start"); }, "the medals");
    guide.look("Daily maze");
    for (const Key way : {Key::left, Key::right}) {
        ann.click(way == Key::left ? "Start" : "Play again");
        ann.reach("Playing");
        ann.press(way);
        world.run_for(3s);
        ann.wait(1s);
        guide.look(way == Key::left ? "Daily run" : "Daily run with a shadow");
        ann.wait(1s);
        ann.click("Menu");
        ann.click("End the game");
        ann.reach("Results");
    }
    guide.look("Daily results");
    leave_results(ann);
    ann.press(Key::escape);
}

void tour_orchard_without_game_over(Player& ann, const Guide& guide) {
    ann.profile().settings().solo = {.game = {RuleSet::orchard}, .maze = ""};
    ann.click("Solo set-up");
    guide.enter("No game over", "Solo set-up", "No game over");
    ann.click("Start");
    ann.wait_for_play();
    ann.until([&] { return ann.app().match()->state.phase == Phase::dying; }, "a catch");
    guide.look("No game over, caught");
    ann.click("Menu");
    guide.enter("End the game", "Results", "No game over, results");
}

class OneModerator : public rooms::AccessControl {
public:
    std::optional<Goodbye> refusal(const Peer& /*peer*/) override { return std::nullopt; }
    std::optional<Goodbye> ban_on(const Peer& /*peer*/) const override { return std::nullopt; }
    std::optional<std::string> mute_on(const Peer& /*peer*/) const override { return std::nullopt; }
    bool is_moderator(const PublicKey& key) const override { return key == moderator; }
    void record(const rooms::ModeratorAction& /*action*/) override {}

    PublicKey moderator;
};

Guest& owner_of(const std::vector<Guest*>& party) {
    return **std::ranges::find_if(party, [](const Guest* guest) { return (*guest)->room()->is_owner(); });
}

constexpr int toured_cup_length = 3;

void start_short_match(Guest& owner, std::size_t people) {
    RoomOptions options{.game = {.mode = Mode::tag}, .maze = "", .cup_length = toured_cup_length};
    owner->configure(options);  // Any change ends the vote.
    options.game.target_score = 7'000;
    if (people <= 4) options = {.game = {}, .maze = "duel", .cup_length = toured_cup_length};
    owner->configure(options);
    owner->start_match();
}

// Everyone keeps pressing keys, so that no computer takes over and makes the match last.
void sit_out_match(World& world, Player& ann, const std::vector<Guest*>& party) {
    ann.reach("Playing");
    for (int second = 0; second < 900 && (*party[0])->room()->phase == RoomPhase::playing; ++second) {
        for (Guest* guest : party) (*guest)->wake(world.now());
        world.run_for(1s);
        ann.press(Key::u);
    }
}

}  // namespace

void tour_installed_game(const platform::Viewport& viewport, const TourStop& stop) {
    World world;
    Player ann(world, "Ann", {}, viewport);
    const Guide guide(ann, stop);
    guide.look("Title");
    guide.peek("Join a game", "Join", "Join, empty");
    ann.machine().listing.lan = {
        {{Ip::v4(192, 168, 1, 31), default_port},
         {.name = "Bartholomew's game", .mode = "royale", .players = 12, .rooms = 1, .needs_password = true},
         3ms}};
    guide.peek("Join a game", "Join");
    if (!viewport.touch) {
        ann.click("Settings");
        guide.peek("Change keys…", "Keys");
        ann.press(Key::escape);
    }
    ann.profile().set_favourite("mazes.example.org", true);
    guide.peek("Daily maze", "Daily maze");
    tour_solo(ann, guide);
    guide.enter("Replays", "Replays");
    guide.peek("Classic · Arcade", "Replay");
    ann.press(Key::escape);

    guide.enter("Host a game", "Host");
    guide.enter("Start hosting", "Lobby", "Lobby, hosting");
    guide.peek("Invite", "Invite");
    bring_party(world.server_at({"192.168.1.22"}), "", party_names.size());
    ann.see(party_names.back());
    guide.look("Lobby, full");
    guide.peek("Leave", "Stop hosting?", "Stop hosting");
}

void tour_page(const platform::Viewport& viewport, const TourStop& stop) {
    World world;
    rooms::ServerSettings settings;
    settings.name = "The Friday Night Maze Club";
    settings.game.mode = Mode::tag;
    World::Server& server = world.start_server(settings);
    Player ann(world, server.address, {.name = "Ann"}, viewport);
    add_scores(*server.scores, ann.profile().identity().public_key(), {});
    const Guide guide(ann, stop);
    ann.reach("Rooms");
    guide.look("Rooms, empty");
    guide.peek("Open a new room…", "A new room");
    guide.peek("Leaderboard", "Leaderboard");
    guide.enter("Back", "Title", "Title of a page");
    guide.peek("Settings", "Settings");
    guide.peek("Credits", "Credits");
    guide.enter("How to play", "How to play");
    guide.peek("Rule sets", "How to play", "Rule sets");

    ann.click("Join the game");
    ann.reach("Rooms");
    const std::vector<Guest*> party = bring_party(server, "Kitchen", 6);
    ann.see("Kitchen");
    guide.look("Rooms");
    guide.enter("Kitchen", "Lobby");
    (*party[1])->say("Who wants to be the first runner? Not me, I have only just learnt to steer");
    (*party[4])->say("Me!");
    guide.open_tab("Game");
    guide.look("Lobby, game");
    guide.open_tab("Chat");
    guide.look("Lobby, chat");
    guide.open_tab("Players");
    guide.peek("Practice", "Practice");
    guide.peek("Grandma", "Player");
    owner_of(party)->start_match();
    ann.reach("Playing");
    ann.wait(4s);
    guide.look("Playing");
    guide.peek("Menu", "Menu");
    guide.peek("Chat", "Chat");
    (*party[2])->set_paused(true);
    ann.see("asks for a pause");
    guide.look("Vote");

    Player bob(world, server.address, {.room = "Kitchen", .name = "Bob", .as = "spectator"}, viewport);
    bob.reach("Watching");
    Guide(bob, stop).look("Watching");
    owner_of(party)->stop_match();
    ann.reach("Results");
    guide.look("Results");
    server.stop();
    ann.reach("Disconnected");
    guide.look("Disconnected");

    settings.endpoint.password = "sesame";
    const HostAndPort guarded = world.start_server(settings).address;
    Player cy(world, guarded, {}, viewport);
    cy.profile().remember_key(guarded.to_string(), PublicKey());
    cy.see("Trust the new key");
    Guide(cy, stop).look("Changed key");
    Guide(cy, stop).enter("Trust the new key", "Password");
}

void tour_solo_games(const platform::Viewport& viewport, const TourStop& stop) {
    World world;
    World::Server& server = world.start_server(server_with_lane());
    Player ann(world, server.address, {.name = "Ann"}, viewport);
    const Guide guide(ann, stop);
    ann.reach("Rooms");
    ann.click("Back");
    tour_maze_files(ann, guide);
    tour_daily_maze(world, ann, guide);

    const auto play = [&](RuleSet rule_set) {
        ann.profile().settings().solo = {.game = {rule_set}, .maze = "lane"};
        ann.click("Play solo");
        ann.reach("Playing");
    };
    const auto reach_phase = [&](Phase phase) {
        ann.until([&] { return ann.app().match()->state.phase == phase; }, "a phase");
    };
    play(RuleSet::adventure);
    guide.look("First land");
    reach_phase(Phase::cleared);
    ann.wait(2s);
    guide.look("Journey");
    reach_phase(Phase::ready);
    guide.look("Second land");
    ann.click("Menu");
    guide.enter("End the game", "Results", "Results of a journey");
    const int best = server.scores->scores.back().points;
    ann.click("Play again");
    ann.reach("Playing");
    ann.until([&] { return ann.actor().score > best; }, "a new best");
    guide.look("New best");
    ann.click("Menu");
    ann.click("End the game");
    ann.reach("Results");
    leave_results(ann);

    play(RuleSet::orchard);
    ann.reach("Results");
    ann.click("Play again");
    ann.reach("Playing");
    reach_phase(Phase::playing);
    guide.look("Orchard against the clock");
    reach_phase(Phase::cleared);
    guide.look("All picked");
    ann.reach("Results");
    guide.look("Results in the orchard");
    guide.peek("Leaderboard", "Leaderboard", "Leaderboard of times");
    leave_results(ann);
    tour_orchard_without_game_over(ann, guide);
}

void tour_cup(const platform::Viewport& viewport, const TourStop& stop, std::size_t people) {
    OneModerator access;
    World world;
    rooms::ServerSettings settings;
    settings.motd = "Cup night is Friday at eight. Be kind to newcomers!";
    settings.standing_rooms = {{.name = "Arena"}, {.name = "Beginners"}};
    World::Server& server = world.start_server(settings, std::make_shared<MemoryScores>(), &access);
    Player ann(world, server.address, {.name = "Ann"}, viewport);
    access.moderator = ann.profile().identity().public_key();
    const Guide guide(ann, stop);
    ann.see("Cup night");
    server.network.server().enforce_access(world.now());
    guide.look("Standing rooms");

    const std::vector<Guest*> party = bring_party(server, "Kitchen", people - 1);
    ann.see("Kitchen");
    guide.enter("Kitchen", "Lobby", "Lobby of a cup");
    Guest& owner = owner_of(party);
    (*party[1])->say("You are all hopeless");
    owner->set_handicap((*party[2])->room()->own.front().id, 2);
    guide.enter(party_names[2], "Player", "Player, to a moderator");
    guide.peek("Moderate…", "Moderate");
    guide.open_tab("Chat");
    guide.peek("Moderate", "Who has spoken");

    for (int match = 1; match <= toured_cup_length; ++match) {
        start_short_match(owner, people);
        sit_out_match(world, ann, party);
        ann.send({});
        if (ann.app().page_name() == "Winning moment") guide.look("Winning moment");
        ann.reach("Results");
        if (match == 1) guide.look("Results in a cup");
        ann.click(match < toured_cup_length ? "Standings" : "To the podium");
        if (match == toured_cup_length) break;
        (*party[1])->vote_for_game(2);
        ann.click("Royale");
        ann.see("Ready!");
        ann.wait(3s);
        guide.look("Cup");
    }
    ann.wait(3s);
    ann.see("the cup!");
    guide.look("Podium");
}

void tour_broadcast(const platform::Viewport& viewport, const TourStop& stop, std::size_t people) {
    World world;
    World::Server& server = world.start_server({.name = "The Friday Night Maze Club", .cup_length = toured_cup_length});
    Player tv(world, server.address, {.view = "tv"}, viewport);
    Player feed(world, server.address, {.view = "clean"}, viewport);
    const auto look = [&](const std::string& page, Duration later = {}) {
        tv.reach(page);
        feed.reach(page);
        tv.wait(later);
        Guide(tv, stop).look("TV, " + page);
        Guide(feed, stop).look("Clean, " + page);
    };
    tv.see("Waiting for players");
    look("Waiting");
    const std::vector<Guest*> party = bring_party(server, "Kitchen", std::min(people, party_names.size()));
    tv.see(party_names[1]);
    (*party[1])->say("You are all hopeless");
    look("Lobby");
    for (int match = 1; match <= toured_cup_length; ++match) {
        start_short_match(owner_of(party), people);
        look("Watching", 1s);
        for (int second = 0; second < 900 && feed.app().match() != nullptr; ++second) {
            for (Guest* guest : party) (*guest)->wake(world.now());
            world.run_for(1s);
            tv.send({});
            feed.send({});
        }
        if (match == 1) look("Results");
        if (match < toured_cup_length) (*party[1])->vote_for_game(2);
        look(match < toured_cup_length ? "Cup" : "Podium", 3s);
    }
}

}  // namespace gobblenet::screens
