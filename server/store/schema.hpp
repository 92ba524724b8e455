// The database's versions, and the steps from each to the next.
#pragma once

#include "server/store/database.hpp"

namespace gobblenet::store {

inline constexpr int schema_version = 2;

// 0 for a new file. Throws StoreError for one that is foreign, or too new to be used.
int version_of(Database& database);

// Takes all the steps that are due. Call it inside a transaction.
void migrate(Database& database);

}  // namespace gobblenet::store
