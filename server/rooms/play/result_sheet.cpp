#include "server/rooms/play/result_sheet.hpp"

namespace gobblenet::rooms {

void ResultSheet::save(std::size_t standing, Score score) {
    results_.standings[standing].saving = Saving::saving;
    scores_[standing] = score;
    ++version_;
    auto note = [sheet = shared_from_this(), standing, name = score.name](const std::optional<StoredScore>& stored) {
        Standing& entry = sheet->results_.standings[standing];
        if (entry.name != name) return;  // "Saved" always speaks of the name that is shown.
        entry.saving = stored ? Saving::saved : Saving::failed;
        entry.rank = stored ? stored->rank : 0;
        entry.personal_best = stored && stored->personal_best;
        ++sheet->version_;
    };
    keeper_->save(std::move(score), std::move(note));
}

bool ResultSheet::may_name(PersonId person) const {
    if (!results_.may_name || scores_.empty()) return false;
    const Standing& entry = results_.standings[scores_.begin()->first];
    return entry.person == person && entry.saving != Saving::failed;
}

void ResultSheet::rename(const std::string& name) {
    auto [standing, score] = *scores_.begin();
    results_.standings[standing].name = score.name = name;
    save(standing, std::move(score));
}

}  // namespace gobblenet::rooms
