#include "server/rooms/play/cup_table.hpp"

#include <utility>

#include "server/rooms/play/places.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::array<int, max_seats> points_by_place{20, 17, 15, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1};
constexpr std::size_t most_rows_kept = 256;

}  // namespace

void CupTable::restart(int length) {
    cup_ = {.length = length, .entries = {}, .offers = {}};
    rows_.clear();
    disqualified_.clear();
    ++version_;
}

void CupTable::record(const Results& results, const Occupants& occupants) {
    if (results.stopped || (cup_.length == 0 && results.standings.size() < 2)) return;
    for (Row& row : rows_) {
        row.previous_place = row.place;
        row.gained = 0;
    }
    for (const Standing& standing : results.standings) {
        const Occupant& occupant = occupants[standing.seat];
        if (disqualified_.contains(occupant.key)) continue;
        const Who who{occupant.key, occupant.slot, occupant.local_player, occupant.entry.bot ? standing.name : ""};
        const auto known = std::ranges::find(rows_, who, &Row::who);
        Row& row = known == rows_.end() ? rows_.emplace_back(Row{{}, who}) : *known;
        row.person = standing.person;
        row.name = standing.name;
        row.colour = standing.colour;
        row.gained = cup_.length > 0 ? points_by_place.at(standing.place - 1) : static_cast<int>(standing.winner);
        row.points += row.gained;
    }
    ++cup_.played;
    disqualified_.clear();
    rank();
}

void CupTable::disqualify(const PublicKey& key) {
    disqualified_.insert(key);
    if (std::erase_if(rows_, [&](const Row& row) { return std::get<PublicKey>(row.who) == key; }) > 0) rank();
}

void CupTable::rank() {
    sort_into_places(rows_, [](const Row& row) { return row.points; });
    rows_.resize(std::min(rows_.size(), most_rows_kept));
    cup_.entries.assign(rows_.begin(), rows_.begin() + std::min<std::ptrdiff_t>(std::ssize(rows_), max_cup_entries));
    ++version_;
}

void CupTable::set_offers(std::vector<GameOffer> offers) {
    if (offers.empty() && cup_.offers.empty()) return;
    cup_.offers = std::move(offers);
    ++version_;
}

}  // namespace gobblenet::rooms
