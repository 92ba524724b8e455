// A room's name in the link to a server's page: http://example.org:19800/?room=Den
#pragma once

#include <string>
#include <string_view>

namespace gobblenet::inline lobby {

// With no room it is the page's own link.
std::string link_to_room(std::string page, std::string_view room);

// The decoded `room` of a link that was typed or pasted as an address; empty if it has none.
std::string room_in_link(std::string_view typed);

}  // namespace gobblenet::inline lobby
