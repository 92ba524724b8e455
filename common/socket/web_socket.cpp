#include "common/socket/web_socket.hpp"

#include <deque>
#include <optional>
#include <utility>

#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_static_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "common/net/asio_address.hpp"
#include "common/net/datagram.hpp"
#include "common/net/rate_limit.hpp"
#include "common/socket/poller_parts.hpp"
#include "common/socket/tcp_socket.hpp"

namespace gobblenet::inline socket {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds longest_wait{200};
constexpr std::size_t max_waiting = 128;
constexpr int backlog_size = 512;

// Far more than a game sends, even when ten seconds of it arrive at once.
constexpr Rate frame_rate{2'000, std::chrono::milliseconds(2)};

}  // namespace

class WebSocket::Parts : public std::enable_shared_from_this<Parts> {
    template <class Method>
    auto then(Method method) {
        return beast::bind_front_handler(method, shared_from_this());
    }

public:
    Parts(TcpSocket::Stream socket, Listener& listener) : stream_(std::move(socket)), listener_(&listener) {
        stream_.binary(true);
        stream_.auto_fragment(false);
        stream_.read_message_max(max_datagram_size);
        stream_.control_callback([this](beast::websocket::frame_type, beast::string_view) {
            if (!count_frame()) close_socket();
        });
    }

    void accept(std::string_view key) {
        using beast::http::field;
        beast::websocket::request_type request;
        request.method(beast::http::verb::get);
        request.set(field::host, "localhost");
        request.set(field::connection, "upgrade");
        request.set(field::upgrade, "websocket");
        request.set(field::sec_websocket_version, "13");
        request.set(field::sec_websocket_key, {key.data(), key.size()});
        stream_.set_option(beast::websocket::stream_base::decorator(
            [](beast::websocket::response_type& response) { response.set(field::server, "Gobblenet"); }));
        stream_.async_accept(request, then(&Parts::on_open));
    }

    void connect(const Address& server, std::string host) {
        host_ = std::move(host);
        stream_.next_layer().async_connect({to_asio(server.ip), server.port}, then(&Parts::on_connected));
    }

    void send(std::string_view datagram) {
        if (farewell_) return;
        if (!busy_ && has_room()) {
            writing_ = datagram;
            write();
            return;
        }
        if (waiting_.size() == max_waiting) waiting_.pop_front();
        waiting_.push_back({std::string(datagram), Clock::now()});
        if (!busy_) wait_for_room();
    }

    bool is_busy() const { return busy_; }

    void close(CloseCode code, std::string_view reason) {
        if (farewell_) return;
        farewell_.emplace(static_cast<beast::websocket::close_code>(code),
                          beast::string_view(reason.data(), reason.size()));
        if (!busy_) carry_on({});
    }

    void cut() {
        listener_ = nullptr;
        close_socket();
    }

private:
    struct Waiting {
        std::string datagram;
        Time since;
    };

    void on_connected(const error_code& error) {
        if (error) {
            end(error.message());
        } else {
            stream_.async_handshake(host_, {web_socket_path.data(), web_socket_path.size()}, then(&Parts::on_open));
        }
    }

    void on_open(const error_code& error) {
        if (error) {
            end(error.message());
            return;
        }
        limit_backlog(stream_.next_layer(), backlog_size);
        error_code ignored;
        stream_.next_layer().non_blocking(true, ignored);
        read();
        carry_on({});
    }

    void read() {
        incoming_.clear();
        stream_.async_read(incoming_, then(&Parts::on_read));
    }

    void on_read(const error_code& error, std::size_t size) {
        if (error) {
            const auto& reason = stream_.reason().reason;
            end(reason.empty() ? error.message() : std::string(reason.data(), reason.size()));
        } else if (!stream_.got_binary() || !count_frame()) {
            end("The other end broke the protocol");
        } else if (listener_) {
            listener_->received({static_cast<const char*>(incoming_.data().data()), size});
            read();
        }
    }

    bool count_frame() {
        const Time now = Clock::now();
        if (!frames_.allows(now)) return false;
        frames_.spend(now);
        return true;
    }

    // A write would still succeed, into the system's buffer, where nothing can be taken back once it is stale.
    bool has_room() {
        if (written_unchecked_ < backlog_size) return true;
        error_code full;
        stream_.next_layer().wait(TcpSocket::Stream::wait_write, full);
        if (!full) written_unchecked_ = 0;
        return !full;
    }

    void wait_for_room() {
        busy_ = true;
        written_unchecked_ = 0;
        stream_.next_layer().async_wait(TcpSocket::Stream::wait_write, then(&Parts::carry_on));
    }

    void write() {
        busy_ = true;
        written_unchecked_ += writing_.size();
        stream_.async_write(asio::buffer(std::as_const(writing_)), then(&Parts::on_written));
    }

    void on_written(const error_code& error, std::size_t /*size*/) { carry_on(error); }

    // After an error it stays busy, and the pending read tells the listener.
    void carry_on(const error_code& error) {
        if (error) return;
        while (!waiting_.empty() && Clock::now() - waiting_.front().since > longest_wait) waiting_.pop_front();
        busy_ = !waiting_.empty() || farewell_;
        if (waiting_.empty()) {
            if (farewell_) stream_.async_close(*farewell_, then(&Parts::on_closed));
        } else if (has_room()) {
            writing_ = std::move(waiting_.front().datagram);
            waiting_.pop_front();
            write();
        } else {
            wait_for_room();
        }
    }

    void on_closed(const error_code& /*error*/) { end({}); }

    void end(const std::string& why) {
        close_socket();
        if (Listener* listener = std::exchange(listener_, nullptr)) listener->closed(why);
    }

    void close_socket() {
        error_code ignored;
        stream_.next_layer().close(ignored);
    }

    beast::websocket::stream<TcpSocket::Stream, false> stream_;
    Listener* listener_;
    RateLimit frames_{frame_rate};
    bool busy_ = true;  // Opening, writing, waiting for room or closing.
    std::string writing_;
    std::size_t written_unchecked_ = 0;
    std::deque<Waiting> waiting_;
    std::optional<beast::websocket::close_reason> farewell_;
    std::string host_;
    beast::flat_static_buffer<max_datagram_size + 1> incoming_;
};

WebSocket::WebSocket(TcpSocket socket, std::string_view key, Listener& listener)
    : parts_(std::make_shared<Parts>(std::move(socket.stream), listener)) {
    parts_->accept(key);
}

WebSocket::WebSocket(Poller& poller, const Address& server, std::string host, Listener& listener)
    : parts_(std::make_shared<Parts>(TcpSocket::Stream(poller.parts_->io), listener)) {
    parts_->connect(server, std::move(host));
}

WebSocket::~WebSocket() {
    parts_->cut();
}

void WebSocket::send(std::string_view datagram) {
    parts_->send(datagram);
}

bool WebSocket::is_busy() const {
    return parts_->is_busy();
}

void WebSocket::close(CloseCode code, std::string_view reason) {
    parts_->close(code, reason);
}

}  // namespace gobblenet::inline socket
