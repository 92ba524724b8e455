// As much of SQLite as the records need.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace gobblenet::store {

// Names the file and the cause.
class StoreError : public std::runtime_error {
public:
    StoreError(const std::filesystem::path& file, const std::string& cause)
        : std::runtime_error("cannot use " + file.string() + ": " + cause) {}
};

// Every method throws StoreError. One thread at a time may use it; other connections and processes may share the file.
class Database {
public:
    struct Blob {
        std::string_view bytes;
    };
    using Value = std::variant<std::int64_t, std::string, Blob>;

    class Row {
    public:
        explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
        std::int64_t number(int column) const;
        int small_number(int column) const { return static_cast<int>(number(column)); }
        std::string text(int column) const;

    private:
        sqlite3_stmt* statement_;
    };

    explicit Database(std::filesystem::path file);

    // How long to wait for another program's lock.
    void set_patience(std::chrono::milliseconds patience);

    // Whether the path now leads to another file, or to none.
    bool has_moved() const;

    void run_script(const char* sql);

    // One statement, with values for ?1, ?2 and so on.
    void run(std::string_view sql, const std::vector<Value>& values = {},
             const std::function<void(const Row&)>& each_row = {});

    // The first column of the last row, or 0 if there is none.
    std::int64_t number(std::string_view sql, const std::vector<Value>& values = {});

    // All of the work is on the disk when this returns, or none of it if it throws.
    void transaction(const std::function<void()>& work);

    // The work is undone, so it shows whether writing is possible and changes nothing.
    void rehearse(const std::function<void()>& work);

    // The work sees one moment's data.
    void snapshot(const std::function<void()>& work);

    void copy_to(Database& other);

    const std::filesystem::path& file() const { return file_; }

private:
    void check(int result) const;
    void between(const char* begin, const std::function<void()>& work, const char* end);

    std::filesystem::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace gobblenet::store
