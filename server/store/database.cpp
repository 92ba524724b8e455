#include "server/store/database.hpp"

#include <system_error>
#include <utility>

#include <sqlite3.h>

namespace gobblenet::store {
namespace {

constexpr std::chrono::seconds usual_patience{3};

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

int bind_value(sqlite3_stmt* statement, int index, const Database::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return sqlite3_bind_text64(statement, index, text->data(), text->size(), nullptr, SQLITE_UTF8);
    }
    if (const auto* blob = std::get_if<Database::Blob>(&value)) {
        return sqlite3_bind_blob64(statement, index, blob->bytes.data(), blob->bytes.size(), nullptr);
    }
    return sqlite3_bind_int64(statement, index, std::get<std::int64_t>(value));
}

}  // namespace

std::int64_t Database::Row::number(int column) const {
    return sqlite3_column_int64(statement_, column);
}

std::string Database::Row::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return bytes ? std::string(bytes, sqlite3_column_bytes(statement_, column)) : "";
}

Database::Database(std::filesystem::path file) : file_(std::move(file)), handle_(nullptr, sqlite3_close) {
    sqlite3* handle = nullptr;
    const int result = sqlite3_open(reinterpret_cast<const char*>(file_.u8string().c_str()), &handle);
    handle_.reset(handle);
    check(result);
    set_patience(usual_patience);
}

void Database::set_patience(std::chrono::milliseconds patience) {
    sqlite3_busy_timeout(handle_.get(), static_cast<int>(patience.count()));
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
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
        check(bind_value(statement, ++index, value));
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
    // The rollback journal keeps the data in one file, which can be read even where nothing can be written.
    between("PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE", work, "COMMIT");
}

void Database::rehearse(const std::function<void()>& work) {
    between("BEGIN IMMEDIATE", work, "ROLLBACK");
}

void Database::snapshot(const std::function<void()>& work) {
    between("BEGIN", work, "COMMIT");
}

void Database::between(const char* begin, const std::function<void()>& work, const char* end) {
    run_script(begin);
    try {
        work();
        run_script(end);
    } catch (...) {
        // This fails only where SQLite has rolled back by itself.
        sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::copy_to(Database& other) {
    snapshot([&] {
        number("SELECT count(*) FROM sqlite_master");  // So that trouble with this file is not blamed on the other.
        sqlite3_backup* copy = sqlite3_backup_init(other.handle_.get(), "main", handle_.get(), "main");
        const int result = copy ? sqlite3_backup_step(copy, -1) : sqlite3_errcode(other.handle_.get());
        sqlite3_backup_finish(copy);
        other.check(result);
    });
}

}  // namespace gobblenet::store
