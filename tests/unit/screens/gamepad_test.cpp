// SDL's virtual pads, numbered as the real ones are.
#include <gmock/gmock.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "client/window/sdl_gamepads.hpp"

namespace gobblenet::window {
namespace {

using input::InputKind, input::PadButton, input::PadMake;

class VirtualPad : public testing::Test {
protected:
    void plug(Uint16 vendor, Uint16 product, const std::string& layout) {
        SDL_VirtualJoystickDesc model{};
        model.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        model.naxes = 2;
        model.nbuttons = 16;
        model.nhats = 1;
        model.vendor_id = vendor;
        model.product_id = product;
        model.userdata = &shaken;
        model.Rumble = [](void* strength, Uint16 low, Uint16) {
            *static_cast<int*>(strength) = low;
            return 0;
        };
        device = SDL_JoystickAttachVirtualEx(&model);
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid.data(), static_cast<int>(guid.size()));
        if (!layout.empty()) SDL_GameControllerAddMapping((guid.data() + (",Pad," + layout)).c_str());
        stick = SDL_JoystickOpen(device);
        const auto events = read();
        ASSERT_FALSE(events.empty());
        connected = events.back();
        ASSERT_EQ(connected.kind, InputKind::pad_connected);
    }

    std::vector<input::InputEvent> read(bool focused = true) {
        std::vector<input::InputEvent> events;
        pads.read(focused, {}, events);
        return events;
    }

    std::optional<PadButton> press(int number, bool focused = true) {
        SDL_JoystickSetVirtualButton(stick, number, 1);
        const auto events = read(focused);
        SDL_JoystickSetVirtualButton(stick, number, 0);
        read(focused);
        return events.empty() ? std::nullopt : std::optional(events.front().button);
    }

    int shaken = 0;
    SdlGamepads pads;
    int device = 0;
    SDL_Joystick* stick = nullptr;
    input::InputEvent connected;
};

TEST_F(VirtualPad, ABluetoothXboxPadHasItsMenuAndItsOwnXAndY) {
    plug(0x045e, 0x0b13, "a:b0,b:b1,x:b3,y:b4,back:b10,start:b11,");
    EXPECT_EQ(connected.make, PadMake::xbox);
    EXPECT_EQ(press(11), PadButton::start);
    EXPECT_EQ(press(3), PadButton::west);
    EXPECT_EQ(press(4), PadButton::north);
    EXPECT_EQ(press(11, false), std::nullopt) << "another window has the focus";
}

TEST_F(VirtualPad, CrossAcceptsOnAPlayStationPad) {
    plug(0x054c, 0x0ce6, "a:b1,b:b2,x:b0,y:b3,back:b8,start:b9,dpup:b12,");
    EXPECT_EQ(connected.make, PadMake::playstation);
    EXPECT_EQ(press(1), PadButton::accept);
    EXPECT_EQ(press(2), PadButton::back);
    EXPECT_EQ(press(12), PadButton::up);
}

TEST_F(VirtualPad, ASwitchPadHasAStartAndRumbles) {
    plug(0x057e, 0x2009, "a:b1,b:b0,back:b9,start:b10,");
    EXPECT_EQ(connected.make, PadMake::nintendo);
    EXPECT_EQ(press(10), PadButton::start);
    pads.rumble({connected.pad, 1, std::chrono::seconds(10)});
    EXPECT_EQ(shaken, 0xFFFF);
}

TEST_F(VirtualPad, AnUnknownStickSteersAndLetsGoWhenUnplugged) {
    plug(0x1234, 0x5678, "");
    EXPECT_EQ(press(0), PadButton::accept);
    SDL_JoystickSetVirtualAxis(stick, 0, SDL_JOYSTICK_AXIS_MIN);
    EXPECT_TRUE(read().at(0).is_button(PadButton::left));
    SDL_JoystickDetachVirtual(device);
    const auto events = read();
    EXPECT_EQ(events.at(0).kind, InputKind::pad_up);
    EXPECT_EQ(events.back().kind, InputKind::pad_disconnected);
}

}  // namespace
}  // namespace gobblenet::window
