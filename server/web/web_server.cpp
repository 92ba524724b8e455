#include "server/web/web_server.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>

#include "server/web/http_server.hpp"
#include "server/web/mailbox.hpp"
#include "server/web/web_socket_table.hpp"

namespace gobblenet::web {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr Duration sweep_interval = 500ms;
constexpr Duration time_for_goodbyes = 250ms;

// Waking for a message costs more than handling it, so with this many WebSockets they are read by the clock.
constexpr std::size_t crowd_size = 32;
constexpr Duration crowded_read_interval = 4ms;

}  // namespace

class WebServer::Parts {
public:
    explicit Parts(WebServerSetup setup)
        : log_(std::move(setup.log)),
          sockets_(setup.limits,
                   [this](const NetPath& path, std::string_view bytes) { incoming.put(path, bytes, Clock::now()); }),
          http_(io_, setup.address, {std::move(setup.settings), setup.private_only}, setup.files, setup.limits,
                {.accepted = [this] { plan_sweep(); },
                 .upgraded = std::bind_front(&WebSocketTable::add, &sockets_),
                 .unknown_proxy = [this](const Ip& proxy) { mention_proxy(proxy); }}) {}

    // NOLINTNEXTLINE(bugprone-exception-escape): on Windows stop() throws only if the system is out of memory.
    ~Parts() {
        io_.stop();
        thread_.join();
    }

    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;

    void flush() {
        if (outgoing.empty()) return;
        boost::asio::post(io_, [this, batch = outgoing] { deliver(batch); });
        outgoing.clear();
        {
            const std::scoped_lock lock(mutex_);
            has_flushed_ = true;
        }
        flushed_.notify_one();
    }

    void set_policy(bool private_only, const WebLimits& limits) {
        boost::asio::post(io_, [this, private_only, limits] {
            http_.set_policy(private_only, limits);
            sockets_.set_limits(limits);
        });
    }

    const Address& address() const { return http_.address(); }

    Mailbox incoming;
    DatagramQueue outgoing;  // The game's thread has it.
    std::atomic<std::size_t> web_socket_count = 0;

private:
    void run() {
        while (!io_.stopped()) {
            if (io_.poll_one() == 0) wait_for_work();
            web_socket_count.store(sockets_.size(), std::memory_order_relaxed);
        }
        io_.restart();
        // Posted, so that it comes after what has been flushed.
        boost::asio::post(io_, [this] {
            http_.close();
            sockets_.close_all();
        });
        const Time deadline = Clock::now() + time_for_goodbyes;
        while (sockets_.size() > 0 && Clock::now() < deadline) io_.run_one_until(deadline);
    }

    void wait_for_work() {
        if (sockets_.size() >= crowd_size) {
            std::unique_lock lock(mutex_);
            flushed_.wait_for(lock, crowded_read_interval, [this] { return std::exchange(has_flushed_, false); });
        }
        io_.run_one();
    }

    void deliver(const DatagramQueue& batch) {
        const Time now = Clock::now();
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const Datagram datagram = batch.at(i, now);
            sockets_.send(datagram.path, datagram.bytes, now);
        }
    }

    // Only while there are connections, so that an empty server never wakes.
    void plan_sweep() {
        if (std::exchange(sweep_is_planned_, true)) return;
        sweep_timer_.expires_after(sweep_interval);
        sweep_timer_.async_wait(boost::beast::bind_front_handler(&Parts::sweep, this));
    }

    void sweep(const boost::system::error_code& /*error*/) {
        http_.cut_overdue(Clock::now());
        sockets_.cut_overdue(Clock::now());
        sweep_is_planned_ = false;
        if (!http_.empty() || sockets_.size() > 0) plan_sweep();
    }

    void mention_proxy(const Ip& proxy) {
        if (std::exchange(has_mentioned_proxy_, true)) return;
        log_("A request seems to have come through a proxy at " + proxy.to_string() +
             ". If that is yours, have it send X-Forwarded-For and name it with --trusted-proxy, or bans and limits "
             "see only its address.");
    }

    std::function<void(const std::string& line)> log_;
    boost::asio::io_context io_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};  // Other threads only post to it.
    WebSocketTable sockets_;
    HttpServer http_;
    boost::asio::steady_timer sweep_timer_{io_};
    bool sweep_is_planned_ = false;
    bool has_mentioned_proxy_ = false;

    std::mutex mutex_;  // Guards has_flushed_.
    std::condition_variable flushed_;
    bool has_flushed_ = false;
    std::thread thread_{[this] { run(); }};
};

WebServer::WebServer(WebServerSetup setup) try : parts_(std::make_unique<Parts>(std::move(setup))) {
} catch (const boost::system::system_error& error) {
    throw std::system_error(error.code());
}

WebServer::~WebServer() = default;

void WebServer::receive(DatagramQueue& queue) {
    parts_->incoming.take(queue);
}

void WebServer::when_readable(std::function<void()> callback) {
    parts_->incoming.watch(std::move(callback));
}

void WebServer::send(const NetPath& path, std::string_view bytes) {
    parts_->outgoing.add(path, bytes, {});
}

void WebServer::flush() {
    parts_->flush();
}

void WebServer::set_policy(bool private_only, const WebLimits& limits) {
    parts_->set_policy(private_only, limits);
}

const Address& WebServer::address() const {
    return parts_->address();
}

std::size_t WebServer::web_socket_count() const {
    return parts_->web_socket_count;
}

}  // namespace gobblenet::web
