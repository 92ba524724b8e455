#include "server/web/web_socket_table.hpp"

#include <string>
#include <utility>

#include "common/net/crypto/cipher.hpp"
#include "common/socket/tcp_socket.hpp"

namespace gobblenet::web {
namespace {

// Of those that are being told why they were refused. Any more are cut without a word.
constexpr std::size_t max_leaving = 32;
constexpr std::chrono::seconds time_to_leave{2};

}  // namespace

class WebSocketTable::Entry final : WebSocket::Listener {
public:
    Entry(WebSocketTable& table, TcpSocket socket, std::string_view key, const NetPath& path,
          const std::string& refusal)
        : table_(table), path_(path), admitted_(refusal.empty()), socket_(std::move(socket), key, *this) {
        deadline_ = std::chrono::steady_clock::now() + (admitted_ ? table.limits_.for_session : time_to_leave);
        ++(admitted_ ? table_.admitted_by_origin_[path_.remote.ip.origin()] : table_.leaving_);
        if (!admitted_) socket_.close(WebSocket::CloseCode::try_again_later, refusal);
    }

    ~Entry() override {
        if (!admitted_) {
            --table_.leaving_;
        } else if (const Ip origin = path_.remote.ip.origin(); --table_.admitted_by_origin_[origin] == 0) {
            table_.admitted_by_origin_.erase(origin);
        }
    }

    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;

    // Only a session that is being read keeps it open. That one rule ends the silent, the stalled and those who never
    // log in.
    void send(std::string_view bytes, Time now) {
        if (is_sealed(bytes) && !socket_.is_busy()) deadline_ = now + table_.limits_.for_session;
        socket_.send(bytes);
    }

    void close() { socket_.close(WebSocket::CloseCode::going_away); }
    Time deadline() const { return deadline_; }

private:
    void received(std::string_view datagram) override {
        if (admitted_) table_.receiver_(path_, datagram);
    }

    void closed(const std::string& /*why*/) override { table_.entries_.erase(std::uint64_t{path_.route}); }

    WebSocketTable& table_;
    NetPath path_;
    bool admitted_;
    Time deadline_;
    WebSocket socket_;
};

WebSocketTable::WebSocketTable(const WebLimits& limits, Receiver receiver)
    : limits_(limits), receiver_(std::move(receiver)) {}

WebSocketTable::~WebSocketTable() = default;

void WebSocketTable::add(TcpSocket socket, std::string_view key, const Address& visitor) {
    std::string refusal;
    const auto neighbours = admitted_by_origin_.find(visitor.ip.origin());
    if (entries_.size() - leaving_ >= limits_.web_sockets) {
        refusal = "The server is full: it takes " + std::to_string(limits_.web_sockets) +
                  " connections from browsers. Try again later.";
    } else if (neighbours != admitted_by_origin_.end() && neighbours->second >= limits_.web_sockets_per_address &&
               !visitor.ip.is_loopback()) {
        refusal = "The server takes at most " + std::to_string(limits_.web_sockets_per_address) +
                  " connections from one address.";
    }
    if (!refusal.empty() && leaving_ == max_leaving) return;
    const NetPath path{.remote = visitor, .route = ++last_route_};
    entries_.emplace(path.route, std::make_unique<Entry>(*this, std::move(socket), key, path, refusal));
}

void WebSocketTable::send(const NetPath& path, std::string_view bytes, Time now) {
    if (const auto entry = entries_.find(path.route); entry != entries_.end()) entry->second->send(bytes, now);
}

void WebSocketTable::cut_overdue(Time now) {
    std::erase_if(entries_, [now](const auto& entry) { return entry.second->deadline() <= now; });
}

void WebSocketTable::close_all() {
    for (const auto& [route, entry] : entries_) entry->close();
}

}  // namespace gobblenet::web
