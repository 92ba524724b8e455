#include "client/screens/solo/maze_preview.hpp"

#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/match/local_game.hpp"
#include "client/screens/solo/maze_picture.hpp"
#include "client/view/match_view.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::screens {
namespace {

class MazePreview : public Screen {
public:
    MazePreview(App& app, MazeReports reports) : Screen(app), reports_(std::move(reports)) {}

    void update() override {
        if (auto fresh = reports_()) take(*std::move(fresh));
        if (!report_.loaded) return;
        if (game_.has_ended()) start();
        is_held_ = is_held_ && !app_.saw_activity();
        const double elapsed = app_.seconds() - std::exchange(last_seconds_, app_.seconds());
        if (!is_held_ && app_.is_on_top(*this)) seconds_played_ += elapsed;
        game_.advance_to(seconds_played_);
    }

    void show(Ui& ui) override {
        ui.page("Maze");
        is_held_ = is_held_ || ui.event().kind == InputKind::focus_lost;
        Rect body =
            heading(ui, report_.file_name, report_.loaded ? counted(marks_.size(), "note") : "It cannot be played");
        Rect side = ui.is_narrow() ? cut_bottom(body, body.height * 0.4F) : cut_right(body, 320, 12);
        room_ = body;
        ui.panel(side);
        side = side.inset(12);
        if (report_.loaded) {
            const Rect picture =
                ui.is_narrow() ? cut_left(side, side.width * 0.42F) : cut_top(side, side.height * 0.56F);
            show_maze_picture(ui, picture, report_.loaded->maze.plan(), marks_);
        } else if (report_.drawn) {
            show_maze_picture(ui, body.inset(8), report_.drawn->plan, marks_);
        }
        scrolling_rows(ui, side, "notes", {}, [&](Column& rows) {
            for (std::size_t index = 0; index < marks_.size(); ++index) {
                paragraph_row(ui, rows, marks_[index].label + "  " + remarks_[index],
                              plain(13, Align::left, marks_[index].colour));
            }
            if (marks_.empty()) paragraph_row(ui, rows, "It is played just as it is drawn.", dim(13));
        });
        if (report_.loaded && is_held_)
            banner(ui, room_.bottom() - 44, ui.is_touch() ? "Paused. Swipe to play." : "Paused. Press a key to play.");
        if (footer(ui, "Back", false)) close();
        if (report_.loaded && ui.key_hint({Key::r, PadButton::west}, "Start again")) start();
    }

    void draw_backdrop(Canvas& canvas, const Rect& window) override {
        if (!match() || room_.height <= 0) {
            Screen::draw_backdrop(canvas, window);
            return;
        }
        view_.draw(canvas, game_.frame(), window,
                   {.hud = false, .bare_room = room_, .reduced_motion = app_.settings().reduced_motion},
                   app_.seconds());
    }

    const Frame* match() const override { return report_.loaded ? &game_.frame() : nullptr; }

private:
    void take(MazeReport report) {
        report_ = std::move(report);
        marks_.clear();
        remarks_.clear();
        app_.failed = !report_.loaded;
        if (!report_.loaded) {
            TileSet fault;
            if (report_.faulty_tile) fault.insert(*report_.faulty_tile);
            add_mark({report_.refusal, fault}, palette::danger);
            app_.log_error(report_.file_name + ": " + report_.refusal);
            return;
        }
        for (const Note& remark : report_.loaded->notes) add_mark(remark, palette::gold);
        if (report_.loaded->chosen_places) add_mark(*report_.loaded->chosen_places, palette::good);
        app_.log_info("Read " + report_.file_name + ", with " + counted(marks_.size(), "note"));
        start();
    }

    void add_mark(const Note& remark, Colour colour) {
        marks_.push_back({remark.tiles, colour, report_.loaded ? std::to_string(marks_.size() + 1) : "!"});
        remarks_.push_back(remark.text);
    }

    void start() {
        Roster roster;
        roster[0].name = app_.name();
        game_.start(std::make_shared<const Maze>(report_.loaded->maze),
                    make_rules({.rule_set = app_.settings().solo.game.rule_set}),
                    {.players = SeatSet{1}, .seed = secure_random()}, roster, SeatSet{1});
        app_.joysticks().release_all();
    }

    MazeReports reports_;
    MazeReport report_;
    std::vector<TileMark> marks_;
    std::vector<std::string> remarks_;  // One for each mark.
    LocalGame game_{[this](Seat, const Frame&) { return app_.joysticks().direction(0, app_.now()); }};
    view::MatchView view_;
    Rect room_;             // For the game.
    bool is_held_ = false;  // The author has gone back to the editor.
    double seconds_played_ = 0;
    double last_seconds_ = app_.seconds();
};

}  // namespace

void open_maze(App& app, MazeReports reports) {
    app.open(std::make_unique<MazePreview>(app, std::move(reports)));
}

}  // namespace gobblenet::screens
