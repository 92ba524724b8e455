#include <algorithm>

#include "client/screens/app.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/replays.hpp"
#include "client/screens/words.hpp"
#include "client/session/session.hpp"
#include "client/view/scene.hpp"
#include "common/file/whole_file.hpp"
#include "common/replay/credits.hpp"

namespace gobblenet::screens {
namespace {

std::filesystem::path replay_folder(App& app) {
    return app.profile().folders().data / "replays";
}

struct ReplaySummary {
    std::string title;
    std::string detail;
    std::string length{};
    std::string age{};
    bool flawed = false;
};

ReplaySummary summarise(const std::filesystem::path& file) {
    try {
        const Replay replay = Replay::open(file);
        std::string scores;
        for (const Credit& credit : credits_of(replay)) {
            scores += (scores.empty() ? "" : " · ") + credit.name + " " + view::with_commas(credit.score);
        }
        return {title_of(replay.info().settings) + " · " + replay.info().room,
                replay.flaw().empty() ? scores : replay.flaw(),
                replay_clock_text(replay.last_tick() - replay.first_tick()),
                time_ago(replay.info().recorded_at.time_since_epoch().count()), !replay.flaw().empty()};
    } catch (const ReplayError& error) {
        return {.title = file.filename().string(), .detail = error.what(), .flawed = true};
    }
}

class ReplayList : public Screen {
public:
    explicit ReplayList(App& app) : Screen(app) {
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(replay_folder(app), absent)) {
            if (entry.path().extension() == replay_extension)
                files_.push_back({entry.path(), entry.last_write_time(absent), {}});
        }
        std::ranges::sort(files_, std::greater(), &File::written);
    }

    void show(Ui& ui) override {
        ui.page("Replays");
        heading(ui, "Replays", app_.settings().streamer_mode ? "" : replay_folder(app_).string());
        ui.panel(page_body);
        if (files_.empty()) {
            lookout(ui, page_body.at(0.5F, 0.36F), app_.animation_seconds());
            ui.paragraph(view::Rect::around(page_body.at(0.5F, 0.62F), {600, 50}),
                         "No replays yet. Games that you play solo or host are recorded here, and any other can be "
                         "saved from its results.",
                         dim(18, view::Align::centre));
        }
        for (const ListRow& row : ui.list(page_body.inset(12), "replays", static_cast<int>(files_.size()), 54)) {
            File& file = files_[row.index];
            if (!file.summary) file.summary = summarise(file.path);  // Only those in view are read.
            show_summary(ui, row.area, *file.summary);
            if (row.chosen) app_.open(make_replay_viewer(app_, file.path));
        }
        if (footer(ui)) close();
    }

private:
    struct File {
        std::filesystem::path path;
        std::filesystem::file_time_type written;
        std::optional<ReplaySummary> summary;
    };

    static void show_summary(Ui& ui, const view::Rect& row, const ReplaySummary& summary) {
        icon(ui, Icon::right, row.at(0, 0.5F) + view::Vec{26, 0}, 10,
             summary.flawed ? view::palette::danger : view::palette::accent);
        const view::Rect upper{row.x + 50, row.y + 8, row.width - 66, 22};
        const view::Rect lower = upper.shifted({0, 21});
        ui.text(slice_of(upper, 0, 660), summary.title, plain(17));
        ui.text(slice_of(lower, 0, 660), summary.detail,
                plain(13, view::Align::left, summary.flawed ? view::palette::danger : view::palette::dim_text));
        ui.text(upper, summary.length, plain(17, view::Align::right));
        ui.text(lower, summary.age, dim(13, view::Align::right));
    }

    std::vector<File> files_;
};

}  // namespace

std::unique_ptr<Screen> make_replay_list(App& app) {
    return std::make_unique<ReplayList>(app);
}

bool save_replay(App& app, session::Session& session) {
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const auto bytes = session.match().replay(session.room()->name, now);
    if (!bytes) {
        app.toast("You saw nothing of this match, so there is nothing to save.", Tone::danger);
        return false;
    }
    try {
        const std::string name = replay_stem(Replay(*bytes).info()) + std::string(replay_extension);
        std::filesystem::create_directories(replay_folder(app));
        write_whole_file(replay_folder(app) / name, *bytes);
        app.toast("Saved under Replays as " + name);
        return true;
    } catch (const std::runtime_error& error) {
        app.toast(std::string("The replay was not saved: ") + error.what(), Tone::danger);
        return false;
    }
}

}  // namespace gobblenet::screens
