#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/replays/replays.hpp"
#include "client/session/session.hpp"
#include "client/view/figures.hpp"
#include "common/replay/credits.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::screens {
namespace {

struct ReplaySummary {
    std::string title;
    std::string detail;
    std::string length{};
    std::string age{};
    bool flawed = false;
};

constexpr std::size_t max_replay_name = 40;

std::string stem_of(const std::string& file) {
    const std::string name = file.substr(file.find_last_of("/\\") + 1);
    return printable(name.substr(0, name.rfind('.')), 200);
}

bool is_kept(const std::string& file) {
    return !stem_of(file).starts_with(recording_prefix);
}

// "Ada won · Ada 9,000 · Kofi 300"
std::string credits_text(const std::vector<Credit>& credits) {
    std::vector<std::string> winners;
    std::vector<std::string> parts;
    for (const Credit& credit : credits) {
        if (credit.won && credits.size() > 1) winners.push_back(credit.name);
        parts.push_back(credit.name + " " + view::with_commas(credit.score));
    }
    if (!winners.empty()) parts.insert(parts.begin(), join_with(winners, " and ") + " won");
    return join_with(parts, " · ");
}

ReplaySummary summarise(platform::LocalServices& services, const std::string& file) {
    try {
        const Replay replay = services.open_replay(file);
        const bool is_named = stem_of(file).find(replay_stem(replay.info())) == std::string::npos;
        return {title_of(replay.info().settings) + " · " + (is_named ? stem_of(file) : replay.info().room),
                replay.flaw().empty() ? credits_text(credits_of(replay)) : replay.flaw(),
                replay_clock_text(replay.last_tick() - replay.first_tick()),
                time_ago(replay.info().recorded_at.time_since_epoch().count()), !replay.flaw().empty()};
    } catch (const ReplayError& error) {
        return {.title = stem_of(file), .detail = error.what(), .flawed = true};
    }
}

class ReplayList : public Screen {
public:
    explicit ReplayList(App& app) : Screen(app) {
        for (std::string& path : services().replay_files()) files_.push_back({std::move(path), {}});
    }

    // Only those in view are read, and one in a frame, since a long one takes a frame's time.
    void update() override {
        for (const int index : std::exchange(in_view_, {})) {
            if (index >= std::ssize(files_) || files_[index].summary) continue;
            files_[index].summary = summarise(services(), files_[index].path);
            return;
        }
    }

    void show(Ui& ui) override {
        ui.page("Replays");
        const Rect body = heading(ui, "Replays", app_.settings().streamer_mode ? "" : services().replay_folder());
        ui.panel(body);
        if (files_.empty()) {
            empty_list(ui, body,
                       "No replays yet. Games that you play solo or host are recorded here, and any other can be saved "
                       "from its results.",
                       app_.animation_seconds());
        }
        ui.list(body.inset(10), "replays", static_cast<int>(files_.size()), 54, [&](const ListRow& row) {
            const File& file = files_[row.index];
            in_view_.push_back(row.index);
            if (file.summary) show_summary(ui, row.area, file);
            if (row.chosen) app_.open(make_replay_viewer(app_, file.path));
            if (row.focused) focused_ = row.index;
        });
        if (footer(ui)) close();
        if (focused_ < std::ssize(files_)) show_actions(ui, files_[focused_]);
    }

private:
    struct File {
        std::string path;
        std::optional<ReplaySummary> summary;
    };

    platform::LocalServices& services() { return *app_.local_services(); }

    void show_actions(Ui& ui, const File& file) {
        if (ui.hint({Key::r, PadButton::west}, "Rename")) ask_for_name(is_kept(file.path) ? stem_of(file.path) : "");
        if (!is_kept(file.path) && ui.hint({Key::s, PadButton::north}, "Keep")) rename(stem_of(file.path));
        if (!ui.hint({Key::erase, PadButton::select}, "Delete")) return;
        app_.open(make_question(app_, "Delete this replay?", file.summary ? file.summary->title : "", "Delete", [this] {
            change([&] {
                services().delete_replay(files_[focused_].path);
                files_.erase(files_.begin() + focused_);
            });
        }));
    }

    void ask_for_name(std::string present) {
        app_.open(make_overlay(app_, [this, name = std::move(present)](Ui& ui) mutable {
            Column rows = dialog(ui, "Rename the replay", "One that has a name is never deleted to make room.", 2);
            const bool entered = ui.field(rows.next(), "Name", name, {.max_characters = max_replay_name});
            const bool done = ui.button(rows.next(), "Rename", {Tone::primary, !trimmed(name).empty()}) || entered;
            if (done && !trimmed(name).empty()) rename(trimmed(name));
            return !done && !ui.back();
        }));
    }

    void rename(std::string name) {
        while (name.starts_with(recording_prefix)) name.erase(0, recording_prefix.size());
        File& file = files_[focused_];
        if (name != stem_of(file.path)) change([&] { file = {services().rename_replay(file.path, name), {}}; });
    }

    void change(const std::function<void()>& work) try { work(); } catch (const std::runtime_error& error) {
        app_.toast(std::string("The replay was not changed: ") + error.what(), Tone::danger);
    }

    static void show_summary(Ui& ui, const Rect& row, const File& file) {
        const ReplaySummary& summary = *file.summary;
        icon(ui, Icon::right, row.at(0, 0.5F) + Vec{26, 0}, 10, summary.flawed ? palette::danger : palette::accent);
        const Rect upper{row.x + 50, row.y + 8, row.width - 66, 22};
        const Rect lower = upper.shifted({0, 21});
        ui.text(slice_of(upper, 0, upper.width - 56), summary.title, plain(17));
        ui.text(slice_of(lower, 0, lower.width - 130), summary.detail,
                plain(13, Align::left, summary.flawed ? palette::danger : palette::dim_text));
        ui.text(upper, summary.length, plain(17, Align::right));
        ui.text(lower, (is_kept(file.path) && !summary.age.empty() ? "Kept · " : "") + summary.age,
                dim(13, Align::right));
    }

    std::vector<File> files_;
    std::vector<int> in_view_;
    int focused_ = 0;
};

std::optional<std::string> replay_of(App& app, session::Session& session) {
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    auto bytes = session.match().replay(session.room()->name, now);
    if (!bytes) app.toast("You saw nothing of this match, so there is no replay of it here.", Tone::danger);
    return bytes;
}

}  // namespace

std::unique_ptr<Screen> make_replay_list(App& app) {
    return std::make_unique<ReplayList>(app);
}

void watch_replay(App& app, session::Session& session) {
    if (const auto bytes = replay_of(app, session))
        app.open(make_replay_viewer(app, "The match", [&] { return Replay(*bytes); }));
}

void save_replay(App& app, session::Session& session, std::function<void()> when_saved) {
    auto bytes = replay_of(app, session);
    if (!bytes) return;
    app.defer([&app, bytes = std::move(*bytes), when_saved = std::move(when_saved)] {
        try {
            app.toast(
                app.platform().save_replay(replay_stem(Replay(bytes).info()) + std::string(replay_extension), bytes));
            if (when_saved) when_saved();
        } catch (const std::runtime_error& error) {
            app.toast(std::string("The replay was not saved: ") + error.what(), Tone::danger);
        }
    });
}

}  // namespace gobblenet::screens
