// Only for sources that use Asio anyway: its headers are slow to compile.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace gobblenet::inline socket {

// A type that headers without Asio can name.
struct TcpSocket {
    // Naming the executor saves a type-erased copy of it in every operation.
    using Stream = boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;

    Stream stream;
};

// Has small writes leave at once, and the system hold only about this much that it cannot send yet.
inline void limit_backlog(TcpSocket::Stream& stream, int bytes) {
    boost::system::error_code ignored;
    stream.set_option(boost::asio::ip::tcp::no_delay(true), ignored);
#ifdef TCP_NOTSENT_LOWAT
    setsockopt(stream.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
#else
    constexpr int room_for_bytes_in_flight = 4'096;
    stream.set_option(TcpSocket::Stream::send_buffer_size(bytes + room_for_bytes_in_flight), ignored);
#endif
}

}  // namespace gobblenet::inline socket
