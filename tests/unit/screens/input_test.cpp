// Steering, and the widgets that every screen is made of.
#include <gmock/gmock.h>

#include "client/input/gamepads.hpp"
#include "client/input/joysticks.hpp"
#include "client/screens/ui/redaction.hpp"
#include "client/screens/ui/ui.hpp"
#include "tests/unit/screens/events.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;
using input::Gamepads, input::Joysticks, input::key_count, input::PadAxis;

class Sticks : public testing::Test {
protected:
    void send(const InputEvent& event, bool steering = true) { sticks.handle(event, bindings, steering, now); }
    void tap(Key key) {
        send(key_down(key));
        send(key_up(key));
    }
    Direction after(Duration wait, int player = 0) { return sticks.direction(player, now += wait); }

    Bindings bindings;
    Joysticks sticks;
    Time now = Time() + 1h;
};

TEST_F(Sticks, AHeldKeyPersistsAndATapIsRememberedForAQuarterOfASecond) {
    send(key_down(Key::left));
    EXPECT_EQ(after(10s), Direction::left);
    tap(Key::w);
    EXPECT_EQ(after(240ms), Direction::up);
    EXPECT_EQ(after(20ms), Direction::left);
    send(key_up(Key::left));
    EXPECT_EQ(after(0ms), Direction::none);
}

TEST_F(Sticks, TheRepeatsOfAnOlderKeyDoNotTakeOver) {
    send(key_down(Key::left));
    send(key_down(Key::up));
    send(key_down(Key::left));
    EXPECT_EQ(after(1s), Direction::up);
}

TEST_F(Sticks, LosingFocusReleasesEverything) {
    send(key_down(Key::left));
    send({.kind = InputKind::focus_lost});
    EXPECT_EQ(after(0ms), Direction::none);
}

TEST_F(Sticks, UnderAMenuOnlyReleasesCount) {
    send(key_down(Key::left));
    send(key_down(Key::down), false);
    EXPECT_EQ(after(1s), Direction::left);
    send(key_up(Key::left), false);
    EXPECT_EQ(after(0ms), Direction::none);
}

TEST_F(Sticks, ASwipeTakesFifteenPixelsAndLastsUntilTheNextTurn) {
    send(pointer(InputKind::pointer_down, {100, 100}));
    sticks.cancel_swipe();
    send(pointer(InputKind::pointer_move, {100, 150}));
    EXPECT_EQ(after(0ms), Direction::none) << "it started on a button";

    send(pointer(InputKind::pointer_down, {100, 100}));
    send(pointer(InputKind::pointer_move, {114, 100}));
    EXPECT_EQ(after(0ms), Direction::none);
    send(pointer(InputKind::pointer_move, {115, 100}));
    EXPECT_EQ(after(0ms), Direction::right);
    send(pointer(InputKind::pointer_up, {118, 80}));
    send(pointer(InputKind::pointer_move, {0, 80}));
    EXPECT_EQ(after(10s), Direction::up);
    tap(Key::down);
    EXPECT_EQ(after(1s), Direction::none);
}

TEST_F(Sticks, TwoPlayersShareTheKeyboardAndTheGamepads) {
    sticks.couch.set_players(2);
    send(key_down(Key::left));
    send(key_down(Key::d));
    EXPECT_EQ(after(0ms, 0), Direction::left);
    EXPECT_EQ(after(0ms, 1), Direction::right);

    send({.kind = InputKind::pad_connected, .pad = 2});
    send(pad_down(PadButton::up, 2));
    EXPECT_EQ(after(0ms, 1), Direction::up);

    sticks.release_all();
    send({.kind = InputKind::pad_connected, .pad = 5});
    send(pad_down(PadButton::down, 2));
    send(pad_down(PadButton::left, 5));
    EXPECT_EQ(after(0ms, 0), Direction::down);
    EXPECT_EQ(after(0ms, 1), Direction::left);
}

TEST_F(Sticks, BindingATakenKeySwapsTheTwo) {
    bindings.bind(Action::up, Key::p);
    EXPECT_EQ(bindings.key_for(Action::pause), Key::up);
    send(key_down(Key::p));
    EXPECT_EQ(after(0ms), Direction::up);
}

TEST_F(Sticks, AStickIsSteadyOnADiagonalAndLetsGoWhenUnplugged) {
    Gamepads pads;
    std::vector<InputEvent> events;
    pads.connect(1, input::PadMake::xbox, events);
    pads.move(1, PadAxis::stick_x, 0.4F, now, events);
    EXPECT_EQ(events.size(), 1);
    pads.move(1, PadAxis::stick_x, 0.7F, now, events);
    pads.move(1, PadAxis::stick_y, 0.75F, now, events);
    for (const InputEvent& event : std::exchange(events, {})) send(event);
    EXPECT_EQ(after(1s), Direction::right);

    pads.repeat(now, events);
    ASSERT_EQ(events.size(), 1);
    EXPECT_TRUE(events[0].repeat);
    pads.disconnect(1, events);
    for (const InputEvent& event : events) send(event);
    EXPECT_EQ(after(0ms), Direction::none);
}

TEST_F(Sticks, APadJoinsWithItsFirstPressIfSomeoneElseIsThereAndLaterPlayersMoveUp) {
    input::Couch& couch = sticks.couch;
    for (const int pad : {0, 1, 2}) send({.kind = InputKind::pad_connected, .pad = pad});
    send(pad_down(PadButton::accept, 1));
    EXPECT_FALSE(couch.is_newcomer(1)) << "nobody else has pressed anything";
    for (const int pad : {2, 0}) {
        send(pad_down(PadButton::accept, pad));
        EXPECT_TRUE(couch.is_newcomer(pad));
        EXPECT_TRUE(couch.join(pad));
    }
    EXPECT_TRUE(couch.join(input::second_keys));
    EXPECT_FALSE(couch.join(input::first_keys));

    couch.leave(1);
    send(pad_down(PadButton::left, 0));
    send(key_down(Key::d));
    send(pad_down(PadButton::up, 2));
    EXPECT_EQ(after(0ms, 0), Direction::up);
    EXPECT_EQ(after(0ms, 1), Direction::left);
    EXPECT_EQ(after(0ms, 2), Direction::right);
}

TEST(Keys, EachIsFoundByItsName) {
    for (int code = 0; code < key_count; ++code)
        EXPECT_EQ(input::key_named(key_name(static_cast<Key>(code))), static_cast<Key>(code));
    EXPECT_EQ(input::key_named("page UP"), Key::page_up);
    EXPECT_EQ(key_name(Key::f11), "F11");
}

TEST(Redaction, HidesAddressesAndNothingElse) {
    EXPECT_EQ(without_ip_addresses("Cannot reach 203.0.113.9:19800: no route."), "Cannot reach (hidden): no route.");
    EXPECT_EQ(without_ip_addresses("[2001:db8::1]:19800, ::1 or http://10.0.0.1/."),
              "(hidden), (hidden) or http://(hidden)/.");
    for (const char* text :
         {"Gobblenet 0.2.0", "18:30:00", "1:05 / 2:10", "A bad face... 1,000.", "Before: ab12 cd34"}) {
        EXPECT_EQ(without_ip_addresses(text), text);
    }
}

// A field, a slider and a disabled button on the left, and a long list on the right.
class Widgets : public testing::Test {
protected:
    void SetUp() override { send({}); }

    void send(const InputEvent& event) {
        Ui ui(context, focus, event);
        ui.page("Test");
        submitted += ui.field({0, 0, 400, 30}, "Name", text, {6}) ? 1 : 0;
        ui.slider({0, 40, 400, 30}, "Volume", volume);
        EXPECT_FALSE(ui.button({0, 80, 400, 30}, "Off", {.enabled = false}));
        rows.clear();
        ui.list({500, 0, 400, 70}, "list", 50, 20, [&](const ListRow& row) { rows.push_back(row); });
        for (const ListRow& row : rows) chosen = row.chosen ? row.index : chosen;
        page = ui.finish();
    }
    void press(std::initializer_list<Key> keys) {
        for (const Key key : keys) send(key_down(key));
    }
    void go_to_field() { send(pointer(InputKind::pointer_down, {200, 10})); }

    Canvas canvas;
    Bindings bindings;
    UiContext context{canvas, bindings, {0, 0, 960, 540}, {0, 0, 960, 540}};
    Focus focus;
    std::vector<Widget> page;
    std::vector<ListRow> rows;
    std::string text;
    int submitted = 0;
    int volume = 50;
    int chosen = -1;
};

TEST_F(Widgets, AListScrollsWithTheFocusAndTheWheel) {
    press({Key::down, Key::down, Key::down, Key::page_down, Key::enter});
    EXPECT_EQ(chosen, 6);
    EXPECT_EQ(rows.back().index, 6);
    send({.kind = InputKind::wheel, .x = 600, .y = 10, .wheel = 1});
    EXPECT_EQ(rows.front().index, 3);
    send(pointer(InputKind::pointer_down, {600, 10}));
    EXPECT_EQ(chosen, 3);
}

TEST_F(Widgets, AKeyHeldFromBeforeThePageDoesNotMoveItsFocus) {
    const InputEvent repeat{.kind = InputKind::key_down, .key = Key::down, .repeat = true};
    send(repeat);
    EXPECT_EQ(focus.widget, "list#0");
    press({Key::down});
    send(repeat);
    EXPECT_EQ(focus.widget, "list#2");
}

TEST_F(Widgets, ArrowsPassOverWhatIsDisabledAndWorkASlider) {
    press({Key::left, Key::down, Key::right, Key::right});
    EXPECT_EQ(volume, 70);
    press({Key::tab});
    EXPECT_EQ(focus.widget, "list#0");
}

TEST_F(Widgets, ASliderFollowsADragPastItsEnds) {
    send(pointer(InputKind::pointer_down, {300, 55}));
    send(pointer(InputKind::pointer_move, {900, 20}));
    EXPECT_EQ(volume, 100);
    send(pointer(InputKind::pointer_up, {900, 20}));
    send(pointer(InputKind::pointer_move, {200, 55}));
    EXPECT_EQ(volume, 100);
}

TEST_F(Widgets, AFieldEditsWholeCharactersAndKeepsPastedTextPlain) {
    go_to_field();
    send(typed("Яe\u0301日"));
    press({Key::left, Key::backspace});
    EXPECT_EQ(text, "Я日");
    send(
        typed("a\r\n\tb\x1b\xff"
              "cdefgh"));
    EXPECT_EQ(text, "Яabcd日");
    press({Key::home, Key::erase, Key::enter});
    EXPECT_EQ(text, "abcd日");
    EXPECT_EQ(submitted, 1);
}

TEST_F(Widgets, TypingReplacesTheTextOfAFieldThatWasReachedByKeys) {
    text = "old";
    press({Key::left});
    send(typed("n"));
    send(typed("o"));
    EXPECT_EQ(text, "no");
}

TEST_F(Widgets, MovingTheMouseDoesNotInterruptTyping) {
    go_to_field();
    send(typed("a"));
    send(pointer(InputKind::pointer_move, {600, 10}));
    send(typed("b"));
    EXPECT_EQ(text, "ab");
}

TEST_F(Widgets, AGamepadTypesOnTheOnScreenKeyboard) {
    using enum PadButton;
    for (const PadButton button : {left, accept, accept, right, accept, down, accept, accept, west, start})
        send(pad_down(button));
    EXPECT_EQ(text, "abl");
    EXPECT_EQ(submitted, 1);
    EXPECT_FALSE(focus.keyboard.is_open());
}

}  // namespace
}  // namespace gobblenet::screens
