// Linked into every Windows program, and run before main, so that the rest of it finds what it does on other systems:
// a console that takes UTF-8, a signal when it must stop, and sleeps that end on time.
#include <csignal>
#include <cstdio>
#include <iostream>
#include <sstream>

#include <windows.h>

// Needs windows.h first.
#include <timeapi.h>

namespace gobblenet::windows {
namespace {

// The C library turns Ctrl+C into SIGINT itself. After the other events Windows ends the process as soon as this
// returns, or in five seconds, so it waits here while main saves and leaves.
BOOL WINAPI stop_on_console_event(DWORD event) {
    if (event == CTRL_C_EVENT) return FALSE;
    std::raise(SIGTERM);
    if (event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

// A sleep otherwise ends on a multiple of 15.6 ms. Windows 11 goes back to that for a program whose window is hidden,
// unless it is told not to.
void sharpen_timers() {
    timeBeginPeriod(1);
    constexpr ULONG ignore_timer_resolution = 4;
    PROCESS_POWER_THROTTLING_STATE throttling{PROCESS_POWER_THROTTLING_CURRENT_VERSION, ignore_timer_resolution, 0};
    SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &throttling, sizeof throttling);
}

bool goes_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

class Startup {
public:
    Startup() {
        find_an_output();
        input_code_page_ = GetConsoleCP();
        output_code_page_ = GetConsoleOutputCP();
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
        SetConsoleCtrlHandler(stop_on_console_event, TRUE);
        sharpen_timers();
    }

    ~Startup() {
        std::fflush(nullptr);
        SetConsoleCP(input_code_page_);
        SetConsoleOutputCP(output_code_page_);
        if (standard_error_ == nullptr) return;
        std::cerr.rdbuf(standard_error_);
        if (!errors_.view().empty()) MessageBoxA(nullptr, errors_.str().c_str(), "Gobblenet", MB_OK | MB_ICONERROR);
    }

    Startup(const Startup&) = delete;
    Startup& operator=(const Startup&) = delete;

private:
    // The game has no console of its own. It writes to the one that it was started from; started by a click, it shows
    // in a box why it could not run.
    void find_an_output() {
        const bool has_output = goes_somewhere(STD_OUTPUT_HANDLE);
        const bool has_errors = goes_somewhere(STD_ERROR_HANDLE);
        if (has_output && has_errors) return;
        if (AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
            if (!has_output) std::freopen("CONOUT$", "w", stdout);
            if (!has_errors) std::freopen("CONOUT$", "w", stderr);
        } else if (!has_errors) {
            standard_error_ = std::cerr.rdbuf(&errors_);
        }
    }

    UINT input_code_page_ = 0;
    UINT output_code_page_ = 0;
    std::stringbuf errors_;
    std::streambuf* standard_error_ = nullptr;
};

Startup startup;

}  // namespace
}  // namespace gobblenet::windows
