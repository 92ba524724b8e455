#include "server/store/database.hpp"

#include <system_error>
#include <utility>

#include <sqlite3.h>

namespace gobblenet::store {
namespace {

constexpr int busy_timeout_ms = 3'000;

const char* mend_for(int result) {
    switch (result) {
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
            return "The file is damaged. Restore a backup, or move it away to start afresh.";
        case SQLITE_FULL:
        case SQLITE_IOERR:
            return "Check the disk and its free space.";
        case SQLITE_BUSY:
            return "Close the other program that has it locked.";
        default:
            return "Check that this user may write to the file and its folder.";
    }
}

}  // namespace

std::int64_t Database::Row::number(int column) const {
    return sqlite3_column_int64(statement_, column);
}

std::string Database::Row::text(int column) const {
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
    return text ? text : "";
}

Database::Database(std::filesystem::path file) : file_(std::move(file)), handle_(nullptr, sqlite3_close) {
    sqlite3* handle = nullptr;
    const int result = sqlite3_open(reinterpret_cast<const char*>(file_.u8string().c_str()), &handle);
    handle_.reset(handle);
    check(result);
    sqlite3_busy_timeout(handle, busy_timeout_ms);
    // The rollback journal keeps the data in one file, which can be read even where nothing can be written.
    run_script("PRAGMA synchronous = EXTRA");
}

void Database::check(int result) const {
    if (result == SQLITE_OK || result == SQLITE_DONE) return;
    std::string cause = sqlite3_errmsg(handle_.get());
    if (const int error = sqlite3_system_errno(handle_.get());
        error != 0 && (result == SQLITE_IOERR || result == SQLITE_CANTOPEN)) {
        cause += " (" + std::system_category().message(error) + ")";
    }
    throw StoreError(file_, cause + ". " + mend_for(result));
}

void Database::run_script(const char* sql) {
    check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::run(std::string_view sql, const std::vector<Value>& values,
                   const std::function<void(const Row&)>& each_row) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
    int index = 0;
    for (const Value& value : values) {
        const auto* text = std::get_if<std::string>(&value);
        ++index;
        check(text ? sqlite3_bind_text(statement, index, text->data(), static_cast<int>(text->size()), nullptr)
                   : sqlite3_bind_int64(statement, index, std::get<std::int64_t>(value)));
    }
    int result = sqlite3_step(statement);
    for (; result == SQLITE_ROW; result = sqlite3_step(statement)) {
        if (each_row) each_row(Row(statement));
    }
    check(result);
}

std::int64_t Database::number(std::string_view sql, const std::vector<Value>& values) {
    std::int64_t value = 0;
    run(sql, values, [&](const Row& row) { value = row.number(0); });
    return value;
}

void Database::transaction(const std::function<void()>& work) {
    run_script("BEGIN IMMEDIATE");
    try {
        work();
        run_script("COMMIT");
    } catch (const StoreError&) {
        // This fails only where SQLite has rolled back by itself.
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

}  // namespace gobblenet::store
