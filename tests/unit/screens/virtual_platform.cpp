#include "tests/unit/screens/virtual_platform.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gobblenet::screens {

namespace {

int merit_of(const rooms::Score& score) {
    return score.board.by_time ? -score.clear_ticks : score.points;
}

int rank_among(const std::vector<rooms::Score>& scores, const rooms::Score& score) {
    const auto is_better = [&](const rooms::Score& other) {
        return other.board == score.board && merit_of(other) > merit_of(score);
    };
    return 1 + static_cast<int>(std::ranges::count_if(scores, is_better));
}

}  // namespace

void MemoryScores::save(rooms::Score score, Stored done) {
    const auto earlier = score.run == 0 ? scores.end() : std::ranges::find(scores, score.run, &rooms::Score::run);
    const auto id = earlier - scores.begin();
    const rooms::Score& kept = (earlier == scores.end() ? scores.emplace_back() : *earlier) = std::move(score);
    const bool is_best = std::ranges::none_of(scores, [&](const rooms::Score& other) {
        return &other != &kept && other.board == kept.board && other.key == kept.key &&
               merit_of(other) >= merit_of(kept);
    });
    answers_.emplace_back([stored = rooms::StoredScore{id, rank_among(scores, kept), is_best}, done] { done(stored); });
}

void MemoryScores::leaderboard(Board board, PublicKey asker, std::function<void(Leaderboard)> done) {
    answers_.emplace_back([done, answer = read(board, asker)] { done(answer); });
}

Leaderboard MemoryScores::read(const Board& board, const PublicKey& asker) const {
    Leaderboard answer{board, {}, {}};
    std::vector<rooms::Score> ranked = scores;
    std::ranges::sort(ranked, {}, [](const rooms::Score& score) { return std::pair(-merit_of(score), score.name); });
    const auto now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    for (const rooms::Score& score : ranked) {
        if (score.board != board) continue;
        answer.rows.push_back({rank_among(scores, score), score.name, score.points, score.level, now,
                               score.key == asker, score.clear_ticks});
        if (score.key == asker && !answer.personal_best) answer.personal_best = answer.rows.back();
    }
    return answer;
}

void MemoryScores::answer() {
    for (const auto& give : std::exchange(answers_, {})) give();
}

void World::Server::stop() {
    network.server().shut_down(network.now());
    scores->answer();
    network.kill_server();
}

World::Server& World::start_server(const rooms::ServerSettings& settings, std::shared_ptr<MemoryScores> scores,
                                   rooms::AccessControl* access) {
    const HostAndPort address{"192.168.1." + std::to_string(20 + servers_.size())};
    MemoryScores* const keeper = scores.get();
    // NOLINTNEXTLINE(modernize-make-unique): that would move the network.
    std::unique_ptr<Server> server(
        new Server{address, std::move(scores), VirtualNetwork(settings, {.scores = keeper, .access = access})});
    server->network.run_for(now_ - server->network.now());
    server->network.after_tick = [keeper] { keeper->answer(); };
    return *servers_.emplace_back(std::move(server));
}

World::Server& World::server_at(const HostAndPort& address) {
    const auto found = std::ranges::find(servers_, address, &Server::address);
    if (found == servers_.end()) throw std::logic_error("the test has no server at " + address.to_string());
    return **found;
}

void World::run_for(Duration length) {
    now_ += length;
    for (const auto& server : servers_) server->network.run_for(length);
}

class VirtualPlatform::Link final : public platform::ServerLink {
public:
    Link(VirtualPlatform& platform, Guest& guest) : platform_(platform), guest_(guest) {}
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link() override {
        if (!platform_.cut_off_) guest_->close(platform_.world_.now());
        guest_.session.reset();
    }

private:
    session::Session& lock() override {
        if (std::exchange(platform_.locked_, true)) throw std::logic_error("a session was locked twice");
        return *guest_.session;
    }
    void unlock() override { platform_.locked_ = false; }

    VirtualPlatform& platform_;
    Guest& guest_;
};

class VirtualPlatform::OwnServer final : public platform::LocalServer {
public:
    OwnServer(VirtualPlatform& platform, World::Server& server, bool for_lan)
        : platform_(platform), server_(server), for_lan_(for_lan), missing_page_(platform.missing_page) {}
    OwnServer(const OwnServer&) = delete;
    OwnServer& operator=(const OwnServer&) = delete;
    ~OwnServer() override { server_.stop(); }

    HostAndPort own_address() const override { return server_.address; }
    std::vector<Address> addresses() const override {
        if (!for_lan_) return {};
        return {{*Ip::parse(server_.address.host), server_.address.port}};
    }
    std::vector<std::string> links() const override {
        if (!for_lan_ || !missing_page_.empty()) return {};
        return {"http://" + server_.address.to_string() + "/"};
    }
    std::string why_no_links() const override { return missing_page_; }
    void allow_internet(bool allowed) override { server_.network.server().set_private_only(!allowed); }
    std::vector<Ip> take_turned_away() override { return std::exchange(platform_.turned_away, {}); }
    void let_in(const Ip& ip) override { platform_.let_in.push_back(ip); }
    std::vector<std::string> take_problems() override { return {}; }

private:
    VirtualPlatform& platform_;
    World::Server& server_;
    bool for_lan_;
    std::string missing_page_;
};

class VirtualPlatform::Files final : public profile::Storage {
public:
    explicit Files(VirtualPlatform& platform) : platform_(platform) {}

    std::uint32_t take_slot() override { return 0; }
    std::optional<std::string> read(const std::string& file) override {
        const auto found = platform_.files.find(file);
        return found == platform_.files.end() ? std::nullopt : std::optional(found->second);
    }
    void write(const std::string& file, std::string_view contents, bool /*secret*/) override {
        platform_.expect_no_lock();
        platform_.files[file] = contents;
    }

private:
    VirtualPlatform& platform_;
};

std::unique_ptr<profile::Storage> VirtualPlatform::make_storage() {
    return std::make_unique<Files>(*this);
}

void VirtualPlatform::expect_no_lock() const {
    if (locked_) throw std::logic_error("something was written while a session was locked");
}

std::unique_ptr<platform::ServerLink> VirtualPlatform::connect(const HostAndPort& server,
                                                               const session::SessionSettings& settings) {
    if (home_ && server != *home_) throw std::logic_error("a page talks only to its own server");
    return std::make_unique<Link>(*this, world_.server_at(server).network.add(settings));
}

std::string VirtualPlatform::save_replay(const std::string& file_name, std::string_view bytes) {
    expect_no_lock();
    replays[file_name] = bytes;
    return "Saved as " + file_name;
}

std::string VirtualPlatform::save_maze(const std::string& name, std::string_view text) {
    expect_no_lock();
    kept_mazes[name] = text;
    return "Kept as " + name;
}

std::string VirtualPlatform::rename_replay(const std::string& file, const std::string& name) {
    auto entry = replays.extract(file);
    entry.key() = name + std::string(replay_extension);
    return replays.insert(std::move(entry)).position->first;
}

bool VirtualPlatform::show_keyboard(const platform::TextField& field) {
    if (home_) keyboard = field;
    return home_.has_value();
}

std::unique_ptr<platform::LocalServer> VirtualPlatform::start_server(const platform::ServerPlan& plan) {
    rooms::ServerSettings settings;
    settings.max_rooms = 1;
    settings.game = plan.game;
    settings.cup_length = plan.cup_length;
    settings.host_key = plan.host_key;
    settings.endpoint.password = plan.password;
    if (plan.for_lan) settings.name = plan.name;
    return std::make_unique<OwnServer>(*this, world_.start_server(settings, scores), plan.for_lan);
}

std::function<platform::GameListing()> VirtualPlatform::search(const std::vector<HostAndPort>& favourites) {
    listing.favourites.resize(favourites.size());
    return [this] { return listing; };
}

std::function<std::optional<Leaderboard>()> VirtualPlatform::read_scores(const Board& board, const PublicKey& asker) {
    return [answer = scores->read(board, asker)] { return answer; };
}

std::vector<std::string> VirtualPlatform::replay_files() {
    std::vector<std::string> names;
    names.reserve(replays.size());
    for (const auto& [name, bytes] : replays) names.push_back(name);
    return names;
}

}  // namespace gobblenet::screens
