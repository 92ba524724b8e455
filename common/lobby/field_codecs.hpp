// The kinds of field in the lobby's messages. Each turns a value into its wire form, and back with every check.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <utility>

#include "common/lobby/lobby.hpp"
#include "common/text/player_text.hpp"
#include "common/wire/checked.hpp"

namespace gobblenet::inline lobby::codec {

inline void insist(bool holds, std::string_view field) {
    if (!holds) throw WireError("invalid " + std::string(field));
}

struct AsIs {
    static auto encode(const auto& value) { return value; }
    static auto decode(const auto& value, std::string_view /*field*/) { return value; }
};

template <typename Number = int>
struct UpTo {
    Number highest = std::numeric_limits<Number>::max();

    auto encode(Number value) const {
        return static_cast<std::make_unsigned_t<Number>>(std::clamp<Number>(value, 0, highest));
    }
    Number decode(std::uint64_t value, std::string_view field) const {
        return checked<Number>(field, static_cast<std::int64_t>(value), 0, highest);
    }
};

struct Coordinate {
    static int encode(int pixels) { return pixels; }
    static int decode(int pixels, std::string_view /*field*/) { return checked_coordinate(pixels); }
};

struct Text {
    std::size_t longest;
    std::string_view what;

    static std::string encode(const std::string& text) { return text; }
    std::string decode(const std::string& text, std::string_view /*field*/) const {
        insist(is_plain_text(text, longest), what);
        return text;
    }
};

// A moment, as the milliseconds until it.
struct TimeLeft {
    Time now;

    std::uint32_t encode(Time then) const {
        return static_cast<std::uint32_t>(
            std::chrono::ceil<std::chrono::milliseconds>(std::max(then, now) - now).count());
    }
    Time decode(std::uint32_t left, std::string_view field) const {
        return now + std::chrono::milliseconds(checked<int>(field, left, 0, 3'600'000));
    }
};

struct Proof {
    static std::string encode(const PasswordProof& proof) { return proof.to_bytes(); }
    static PasswordProof decode(const std::string& bytes, std::string_view field) {
        const auto proof = PasswordProof::from_bytes(bytes);
        insist(proof.has_value(), field);
        return *proof;
    }
};

// Pairs each value of an enum with its counterpart on the wire, so that neither's order matters.
template <typename Value, typename Wire, std::size_t Count>
struct Choice {
    using Pair = std::pair<Value, Wire>;
    std::array<Pair, Count> pairs;

    Wire encode(Value value) const {
        const auto pair = std::ranges::find(pairs, value, &Pair::first);
        if (pair == pairs.end()) throw std::logic_error("an enum's value has no form on the wire");
        return pair->second;
    }
    Value decode(Wire wire, std::string_view field) const {
        const auto pair = std::ranges::find(pairs, wire, &Pair::second);
        insist(pair != pairs.end(), field);
        return pair->first;
    }
};

template <typename Value, typename Wire, typename... Others>
constexpr auto choice(std::pair<Value, Wire> first, Others... others) {
    return Choice<Value, Wire, 1 + sizeof...(others)>{{first, others...}};
}

}  // namespace gobblenet::inline lobby::codec
