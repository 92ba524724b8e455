// One line, read as each thing that people type. What is accepted must read back the same once it has been printed.
#include "common/lobby/typed_text.hpp"

#include <stdexcept>
#include <string>

#include "common/lobby/room_link.hpp"
#include "common/text/lookalikes.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"
#include "server/access/rule.hpp"
#include "server/access/time_text.hpp"
#include "tests/fuzz/fuzz_script.hpp"

namespace gobblenet {
namespace {

void read_as_server(std::string_view typed) try {
    const HostAndPort server = HostAndPort::parse(typed);
    if (!server.fault() && Ip::parse(server.host))
        require(Ip::parse(HostAndPort::parse(server.to_string()).host).has_value());
} catch (const std::invalid_argument& refusal) {
    require(*refusal.what() != '\0');
}

void read_as_range(std::string_view typed) {
    if (const auto range = Subnet::parse(typed))
        require(range->contains(range->ip) && Subnet::parse(range->to_string()) == range);
    // A ban is stored as this text.
    if (const auto target = access::parse_target(typed))
        require(access::parse_target(access::target_text(*target)) == target);
}

void read_as_duration(std::string_view typed) try {
    const std::chrono::seconds duration = access::parse_duration(typed);
    require(duration.count() > 0 && !access::duration_text(duration).empty());
} catch (const std::runtime_error& refusal) {
    require(is_plain_text(refusal.what(), max_chat_length));
}

// The server checks a name again, and the other clients check what the server sends on.
void read_as_name(std::string_view typed) try {
    const std::string name = checked_name(typed);
    require(is_plain_text(name, max_name_length) && checked_name(name) == name && !rough_skeleton(name).empty());
    require(is_plain_text(first_characters(name, max_name_length - 2) + " 2", max_name_length));
} catch (const Denial& refusal) {
    require(refusal.notice().kind == NoticeKind::denied);
}

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gobblenet;
    const std::string_view typed = input_text(data, size);
    read_as_server(typed);
    read_as_range(typed);
    read_as_duration(typed);
    read_as_name(typed);
    require(is_plain_text(printable(typed, max_chat_length), max_chat_length));
    const std::string room = room_in_link(typed);
    require(room_in_link(link_to_room("http://example.org/", room)) == room);
    return 0;
}
