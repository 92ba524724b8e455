// Puts a bad network in front of a server on this machine, for a given time.
#include <iostream>
#include <string>
#include <vector>

#include "common/socket/this_machine.hpp"
#include "tests/support/lossy_relay.hpp"

int main(int argc, char** argv) try {
    using namespace gobblenet;
    using std::chrono::milliseconds;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 6 || arguments.size() > 8) {
        std::cerr
            << "Usage: lossy-relay SECONDS PORT SERVER_PORT ROUND_TRIP_MS JITTER_MS LOSS% [DUPLICATE% [STRAGGLER%]]\n";
        return 2;
    }
    const auto number = [&](std::size_t i) { return i < arguments.size() ? std::stoi(arguments[i]) : 0; };
    raise_socket_limit();
    const LossyRelay relay({Ip::v4(127, 0, 0, 1), static_cast<std::uint16_t>(number(2))},
                           {milliseconds(number(3)), milliseconds(number(4)), number(5), number(6), number(7)},
                           static_cast<std::uint16_t>(number(1)));
    std::cout << "Relaying on " << relay.address().to_string() << '\n' << std::flush;
    std::this_thread::sleep_for(std::chrono::seconds(number(0)));
    return 0;
} catch (const std::exception& error) {
    std::cerr << "lossy-relay: " << error.what() << ". Each argument is a whole number, and PORT must be free.\n";
    return 1;
}
