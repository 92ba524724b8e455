// A backup whose hash is right, but which holds files of any name and has any bytes of its database changed. Restoring
// it writes only inside the data folder, and leaves nothing there if it is refused.
#include <fstream>

#include "common/file/whole_file.hpp"
#include "common/net/crypto/sodium.hpp"
#include "server/store/backup.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/records.hpp"
#include "tests/fuzz/fuzz_script.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view label = "gobblenet-backup-1";

std::string sound_database() {
    const TemporaryFolder folder;
    const store::DataFolder data(folder.path(), true);
    store::Records(folder.path()).write({{{1, store::ScoreRow{"tag/retro", {}, {}, "Ann", 10}}}, {}});
    store::make_backup(folder.path(), folder.path() / "backup");
    const std::string backup = read_whole_file(folder.path() / "backup").value();
    return backup.substr(0, backup.rfind(label));
}

void write_backup(const fs::path& file, FuzzScript script) {
    static const std::string sound = sound_database();
    std::ofstream(file, std::ios::binary) << sound;
    for (int files = script.byte() % 4; files > 0; --files) {
        const std::string name = std::string(script.byte() % 2 == 0 ? "mazes/" : "").append(script.text());
        store::Database(file).run("REPLACE INTO backup_files VALUES (?1, 'x')", {name});
    }
    std::string bytes = read_whole_file(file).value();
    while (script.has_more()) {
        std::size_t at = 0;
        for (int digit = 0; digit < 3; ++digit) at = at * 256 + script.byte();
        const std::string_view patch = script.text();
        bytes.replace(at % bytes.size(), patch.size(), patch);
    }
    std::array<std::uint8_t, crypto_generichash_BYTES> hash{};
    crypto_generichash(hash.data(), hash.size(), as_bytes(bytes), bytes.size(), nullptr, 0);
    std::ofstream(file, std::ios::binary) << bytes << label << as_text(hash);
}

void restore(FuzzScript script) {
    const TemporaryFolder folder;
    const fs::path data = folder.path() / "data";
    write_backup(folder.path() / "backup", script);
    try {
        store::restore_backup(folder.path() / "backup", data, store::ExistingData::refuse);
        require(fs::exists(store::database_path(data)) && !fs::exists(data / store::restore_marker_name));
    } catch (const std::runtime_error&) {
        require(fs::is_empty(data));
    }
    require(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gobblenet;
    restore({data, size});
    return 0;
}
