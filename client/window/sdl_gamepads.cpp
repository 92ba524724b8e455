#include "client/window/sdl_gamepads.hpp"

#include <algorithm>
#include <string>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace gobblenet::window {
namespace {

constexpr int no_instance = -1;

// For each PadButton.
constexpr std::array sdl_buttons{SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_START};

// A stick that SDL does not know, such as a home-made arcade one, is taken as it numbers itself.
void assume_plain_layout(int device) {
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid.data(), static_cast<int>(guid.size()));
    const std::string mapping = std::string(guid.data()) +
                                ",Joystick,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,"
                                "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";
    SDL_GameControllerAddMapping(mapping.c_str());
}

input::PadMake make_of(SDL_GameController* controller) {
    const SDL_GameControllerType type = SDL_GameControllerGetType(controller);
    if (type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5) return input::PadMake::playstation;
    if (type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO) return input::PadMake::nintendo;
    return input::make_of_vendor(SDL_GameControllerGetVendor(controller));
}

}  // namespace

// If SDL cannot start, there are no events and so no pads.
SdlGamepads::SdlGamepads() {
    instances_.fill(no_instance);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // No window is SDL's.
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");  // On Windows its messages must not go through SFML's loop.
    SDL_SetMainReady();
    SDL_Init(SDL_INIT_GAMECONTROLLER);
}

SdlGamepads::~SdlGamepads() {
    SDL_Quit();
}

void SdlGamepads::read(bool focused, Time now, std::vector<input::InputEvent>& events) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_JOYDEVICEADDED) open(event.jdevice.which, events);
        const int pad = pad_of(event.jdevice.which);  // Each of the events below has it there.
        if (pad == input::max_pads) continue;
        if (event.type == SDL_JOYDEVICEREMOVED) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instances_[pad]));
            instances_[pad] = no_instance;
            gamepads_.disconnect(pad, events);
        } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
            const float position = focused ? static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX : 0;
            gamepads_.move(pad, static_cast<input::PadAxis>(event.caxis.axis), position, now, events);
        } else if (event.type == SDL_CONTROLLERBUTTONUP || (event.type == SDL_CONTROLLERBUTTONDOWN && focused)) {
            const auto button = std::ranges::find(sdl_buttons, event.cbutton.button) - sdl_buttons.begin();
            if (button == std::ssize(sdl_buttons)) continue;
            gamepads_.push(pad, static_cast<input::PadButton>(button), event.type == SDL_CONTROLLERBUTTONDOWN, now,
                           events);
        }
    }
    if (focused) gamepads_.repeat(now, events);
}

void SdlGamepads::rumble(const input::Rumble& rumble) const {
    if (!rumble.pad) return;
    const auto strength = static_cast<Uint16>(rumble.strength * 0xFFFF);
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(instances_[*rumble.pad]), strength, strength,
                             static_cast<Uint32>(rumble.length.count()));
}

void SdlGamepads::open(int device, std::vector<input::InputEvent>& events) {
    const int instance = SDL_JoystickGetDeviceInstanceID(device);
    const int pad = pad_of(no_instance);
    if (pad == input::max_pads || pad_of(instance) != input::max_pads) return;
    if (SDL_IsGameController(device) == SDL_FALSE) assume_plain_layout(device);
    SDL_GameController* const controller = SDL_GameControllerOpen(device);
    if (!controller) return;
    instances_[pad] = instance;
    gamepads_.connect(pad, make_of(controller), events);
}

int SdlGamepads::pad_of(int instance) const {
    return static_cast<int>(std::ranges::find(instances_, instance) - instances_.begin());
}

}  // namespace gobblenet::window
