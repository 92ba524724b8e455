#include "server/rooms/request_handler.hpp"

#include <utility>

#include "common/lobby/lobby_wire.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/text/strings.hpp"
#include "common/wire/checked.hpp"
#include "server/rooms/room/requests.hpp"

namespace gobblenet::rooms {

RequestHandler::RequestHandler(const ServerSettings& settings, const Services& services, const Messenger& messenger,
                               Clients& clients, Directory& directory, ModeratorTools& tools)
    : settings_(settings),
      services_(services),
      messenger_(messenger),
      clients_(clients),
      directory_(directory),
      tools_(tools) {
    renew_welcome();
}

void RequestHandler::renew_welcome() {
    Welcome welcome{settings_.name, settings_.mazes.names(), {}, settings_.max_rooms, settings_.motd};
    welcome.serves_page = settings_.serves_page;
    welcome.page_link = settings_.page_link;
    welcome.defaults.game = settings_.game;
    welcome.defaults.cup_length = settings_.cup_length;
    if (welcome.mazes.size() > max_listed_mazes) welcome.mazes.resize(max_listed_mazes);
    pb::ServerMessage message;
    *message.mutable_welcome() = encode_welcome(welcome);
    const std::string before = std::exchange(welcome_, message.SerializeAsString());
    if (welcome_ == before) return;
    message.mutable_welcome()->set_moderator(true);
    moderators_welcome_ = message.SerializeAsString();
    clients_.for_each([&](const Client& client) { greet(client); });
}

void RequestHandler::greet(const Client& client) const {
    messenger_.send(client.connection, client.moderator ? moderators_welcome_ : welcome_);
}

void RequestHandler::receive(const std::shared_ptr<Client>& client, std::string_view bytes, Time now) {
    pb::ClientMessage request;
    if (!request.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) throw WireError("it is unreadable");
    if (request.kind_case() == pb::ClientMessage::KIND_NOT_SET) return;  // From a newer client.
    try {
        if (is_within_rate(*client, request, now)) handle(client, request, now);
    } catch (const Denial& denial) {
        if (request.has_join()) ++joins_refused_;
        messenger_.notify(client->connection, denial.notice());
    }
}

bool RequestHandler::is_within_rate(Client& client, const pb::ClientMessage& request, Time now) const {
    if (request.has_leave()) return true;
    const bool is_costly = request.has_introduce() || request.has_join() || request.has_list_rooms() ||
                           request.has_ask_leaderboard() || request.has_moderate();
    RateLimit& limit = is_costly ? client.costly_requests : client.requests;
    if (limit.allows(now)) {
        limit.spend(now);
        return true;
    }
    messenger_.notify(client.connection, {request.has_join() ? NoticeKind::join_refused : NoticeKind::denied,
                                          "Too many requests. Try again in a moment."});
    return false;
}

void RequestHandler::handle(const std::shared_ptr<Client>& sender, const pb::ClientMessage& request, Time now) {
    Client& client = *sender;
    client.address = clients_.peer(client).address;
    if (client.names.empty() && !request.has_introduce()) throw WireError("Introduce must come first");
    if (request.has_introduce()) {
        introduce(client, request.introduce(), now);
    } else if (request.has_list_rooms()) {
        list_rooms(client);
        return;  // A list that refreshes by itself is no sign of a person.
    } else if (request.has_ask_leaderboard()) {
        fetch_leaderboard(sender, decode_board(request.ask_leaderboard()));
    } else if (request.has_join()) {
        join(client, request.join(), now);
    } else if (request.has_moderate()) {
        tools_.handle(client, checked_moderation(decode_moderation(request.moderate())), now);
    } else if (client.room()) {
        if (request.has_chat()) tools_.check_not_muted(client);
        handle_request(*client.room(), *client.member(), request, now);
    } else if (!request.has_wake() && !request.has_leave()) {
        throw Denial("You are not in a room.");
    }
    client.last_request = now;
}

void RequestHandler::introduce(Client& client, const pb::Introduce& introduction, Time now) {
    checked<int>("the number of names", introduction.names_size(), 1, max_local_players);
    std::vector<std::string> names;
    for (const std::string& name : introduction.names()) names.push_back(checked_name(name));
    if (client.room() && names.size() > client.names.size()) client.room()->check_space_to_watch();
    if (names != client.names) {
        clients_.remember(client, now);
        // An operator who is told a name finds the key and the address to ban on this line.
        const Peer& peer = messenger_.endpoint().peer(client.connection);
        messenger_.log("Client " + std::to_string(client.connection) + " is " + in_quotes(join_with(names, " + ")) +
                       ", key " + peer.key.to_hex() + ", at " + peer.address.to_string());
    }
    client.names = std::move(names);
    client.automated = introduction.automated();
    if (client.room()) {
        client.room()->rename(*client.member(), client.names, now);
    } else {
        directory_.return_held_seat(client, now);
    }
}

void RequestHandler::join(Client& client, const pb::JoinRoom& request, Time now) {
    client.last_request = now;  // Even if it is refused: a spectator may be waiting for a room to open.
    if (!request.password().empty()) {
        throw Denial("This server takes no password in the clear. Update your game.", NoticeKind::join_refused);
    }
    directory_.join(client, checked_join(decode_join(request)), now);
    if (!settings_.motd.empty() && !std::exchange(client.has_seen_motd, true)) {
        messenger_.send(client.connection, operator_message(settings_.motd));
    }
}

void RequestHandler::list_rooms(const Client& client) const {
    RoomList list{directory_.summaries()};
    list.total = static_cast<int>(list.rooms.size());
    if (list.rooms.size() > max_listed_rooms) list.rooms.resize(max_listed_rooms);
    pb::ServerMessage message;
    *message.mutable_rooms() = encode_room_list(list);
    messenger_.send(client.connection, message);
}

void RequestHandler::fetch_leaderboard(const std::shared_ptr<Client>& client, const Board& board) const {
    const auto answer = [this, board, asker = std::weak_ptr(client)](Leaderboard leaderboard) {
        const std::shared_ptr<const Client> still_here = asker.lock();
        if (!still_here) return;
        leaderboard.board = board;
        pb::ServerMessage message;
        *message.mutable_leaderboard() = encode_leaderboard(leaderboard);
        messenger_.send(still_here->connection, message);
    };
    if (services_.scores) {
        Board stored = located(board, settings_.mazes);
        stored.maze_name.clear();
        services_.scores->leaderboard(stored, client->player.key, answer);
    } else {
        answer({board, {}, std::nullopt, true});
    }
}

}  // namespace gobblenet::rooms
