#include "client/view/figures.hpp"

namespace gobblenet::view {
namespace {

std::string two_digits(int number) {
    return std::to_string(100 + number).substr(1);
}

}  // namespace

std::string with_commas(int number) {
    std::string digits = std::to_string(number);
    for (auto place = std::ssize(digits) - 3; place > (number < 0 ? 1 : 0); place -= 3)
        digits.insert(digits.begin() + place, ',');
    return digits;
}

std::string clock_time(int seconds) {
    return std::to_string(seconds / 60) + ":" + two_digits(seconds % 60);
}

std::string race_time(Tick ticks) {
    return clock_time(ticks / ticks_per_second) + "." + two_digits(ticks % ticks_per_second * 100 / ticks_per_second);
}

}  // namespace gobblenet::view
