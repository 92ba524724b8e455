#include <charconv>
#include <exception>
#include <iostream>
#include <string_view>
#include <vector>

#include "tests/tools/arcade_trace.hpp"

int main(int argc, char** argv) try {
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    int level = 0;
    if (arguments.size() == 2 && arguments[0] == "--level") {
        std::from_chars(arguments[1].data(), arguments[1].data() + arguments[1].size(), level);
    }
    if (level < 1) {
        std::cerr << "Usage: arcade-trace --level N < RUN.csv\n"
                     "N is 1 or more. The input has the columns life,frame,input,random_draws,events.\n";
        return 2;
    }
    gobblenet::trace_arcade_run(std::cin, std::cout, level);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "arcade-trace: " << error.what() << '\n';
    return 1;
}
