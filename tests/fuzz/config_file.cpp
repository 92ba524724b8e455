// A server's config file. It is refused with a cause, or gives only settings that a client would accept.
// Seed it with the lines of `gobblenet-server --example-config`, less their #.
#include <fstream>

#include "common/lobby/lobby_wire.hpp"
#include "common/lobby/typed_text.hpp"
#include "server/config/config.hpp"
#include "tests/fuzz/fuzz_script.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet {
namespace {

void read_config(std::string_view text) try {
    static const TemporaryFolder folder;
    std::ofstream(folder.path() / "server.toml", std::ios::binary) << text;
    const config::ServerConfig config = config::read_server_config({{"data-dir", folder.path().string()}}, {});
    const config::ConfigChanges changes = config::changes_in(config, config, config);
    require(changes.applied.empty() && changes.need_restart.empty());

    const host::HostSettings& settings = config.host;
    Welcome welcome{settings.server.name, {}, {}, settings.server.max_rooms, settings.server.motd};
    if (settings.web.link) welcome.page_link = settings.web.link->to_string();
    decode_welcome(encode_welcome(welcome));
    for (const host::StandingRoomSettings& room : settings.standing_rooms) {
        require(decode_options(encode_options(room.options)) == room.options);
        require(!room.name.empty() && checked_join({room.name, {}, {}, {}, false, {}}).room == room.name);
    }
} catch (const config::ConfigError& refusal) {
    require(*refusal.what() != '\0');
}

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gobblenet;
    // Or password-file would have it read whichever file it liked.
    if (ascii_lowercase(input_text(data, size)).find("file") != std::string::npos) return -1;
    read_config(input_text(data, size));
    return 0;
}
