#include "server/rooms/play/result_sheet.hpp"

namespace gobblenet::rooms {

void ResultSheet::save(std::size_t standing, Score score) {
    results_.standings[standing].saving = Saving::saving;
    named_standing_ = standing;
    awaits_store_ = true;
    keeper_->save(std::move(score), [sheet = shared_from_this(), standing](const std::optional<StoredScore>& stored) {
        sheet->on_saved(standing, stored);
    });
}

bool ResultSheet::may_name(PersonId person) const {
    if (!results_.may_name || !(awaits_store_ || stored_id_)) return false;
    return results_.standings[named_standing_].person == person;
}

void ResultSheet::rename(std::string name) {
    Standing& standing = results_.standings[named_standing_];
    standing.name = std::move(name);
    standing.saving = Saving::saving;
    name_is_new_ = true;
    ++version_;
    if (!awaits_store_) store_name();
}

void ResultSheet::on_saved(std::size_t standing, const std::optional<StoredScore>& stored) {
    Standing& entry = results_.standings[standing];
    ++version_;
    awaits_store_ = false;
    if (!stored) {
        entry.saving = Saving::failed;
        return;
    }
    entry.rank = stored->rank;
    entry.personal_best = stored->personal_best;
    stored_id_ = stored->id;
    if (name_is_new_) {
        store_name();
    } else {
        entry.saving = Saving::saved;
    }
}

// One write at a time, so that "saved" always speaks of the name that is shown.
void ResultSheet::store_name() {
    name_is_new_ = false;
    awaits_store_ = true;
    keeper_->rename(*stored_id_, results_.standings[named_standing_].name, [sheet = shared_from_this()](bool stored) {
        const Standing& entry = sheet->results_.standings[sheet->named_standing_];
        const StoredScore score{*sheet->stored_id_, entry.rank, entry.personal_best};
        sheet->on_saved(sheet->named_standing_, stored ? std::optional(score) : std::nullopt);
    });
}

}  // namespace gobblenet::rooms
