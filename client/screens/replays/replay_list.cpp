#include <algorithm>

#include "client/screens/app.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/replays/replays.hpp"
#include "client/session/session.hpp"
#include "client/view/scene.hpp"
#include "common/replay/credits.hpp"

namespace gobblenet::screens {
namespace {

struct ReplaySummary {
    std::string title;
    std::string detail;
    std::string length{};
    std::string age{};
    bool flawed = false;
};

ReplaySummary summarise(platform::LocalServices& services, const std::string& file) {
    try {
        const Replay replay = services.open_replay(file);
        std::string scores;
        for (const Credit& credit : credits_of(replay)) {
            scores += (scores.empty() ? "" : " · ") + credit.name + " " + view::with_commas(credit.score);
        }
        return {title_of(replay.info().settings) + " · " + replay.info().room,
                replay.flaw().empty() ? scores : replay.flaw(),
                replay_clock_text(replay.last_tick() - replay.first_tick()),
                time_ago(replay.info().recorded_at.time_since_epoch().count()), !replay.flaw().empty()};
    } catch (const ReplayError& error) {
        return {
            .title = printable(file.substr(file.find_last_of("/\\") + 1), 200), .detail = error.what(), .flawed = true};
    }
}

class ReplayList : public Screen {
public:
    explicit ReplayList(App& app) : Screen(app) {
        for (std::string& path : app.local_services()->replay_files()) files_.push_back({std::move(path), {}});
    }

    void show(Ui& ui) override {
        ui.page("Replays");
        const Rect body =
            heading(ui, "Replays", app_.settings().streamer_mode ? "" : app_.local_services()->replay_folder());
        ui.panel(body);
        if (files_.empty()) {
            empty_list(ui, body,
                       "No replays yet. Games that you play solo or host are recorded here, and any other can be saved "
                       "from its results.",
                       app_.animation_seconds());
        }
        ui.list(body.inset(10), "replays", static_cast<int>(files_.size()), 54, [&](const ListRow& row) {
            File& file = files_[row.index];
            if (!file.summary)
                file.summary = summarise(*app_.local_services(), file.path);  // Only those in view are read.
            show_summary(ui, row.area, *file.summary);
            if (row.chosen) app_.open(make_replay_viewer(app_, file.path));
        });
        if (footer(ui)) close();
    }

private:
    struct File {
        std::string path;
        std::optional<ReplaySummary> summary;
    };

    static void show_summary(Ui& ui, const Rect& row, const ReplaySummary& summary) {
        icon(ui, Icon::right, row.at(0, 0.5F) + Vec{26, 0}, 10, summary.flawed ? palette::danger : palette::accent);
        const Rect upper{row.x + 50, row.y + 8, row.width - 66, 22};
        const Rect lower = upper.shifted({0, 21});
        ui.text(slice_of(upper, 0, upper.width - 56), summary.title, plain(17));
        ui.text(slice_of(lower, 0, lower.width - 90), summary.detail,
                plain(13, Align::left, summary.flawed ? palette::danger : palette::dim_text));
        ui.text(upper, summary.length, plain(17, Align::right));
        ui.text(lower, summary.age, dim(13, Align::right));
    }

    std::vector<File> files_;
};

}  // namespace

std::unique_ptr<Screen> make_replay_list(App& app) {
    return std::make_unique<ReplayList>(app);
}

void save_replay(App& app, session::Session& session, std::function<void()> when_saved) {
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    auto bytes = session.match().replay(session.room()->name, now);
    if (!bytes) {
        app.toast("You saw nothing of this match, so there is nothing to save.", Tone::danger);
        return;
    }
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
