#include "server/web/web_server.hpp"

#include <deque>

#include <gmock/gmock.h>

#include "tests/unit/web/test_site.hpp"
#include "tests/unit/web/visitors.hpp"

namespace gobblenet::web {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::size_t large_size = (8 << 20) + 1;
const std::string sealed_datagram(32, '\x80');

class Web : public testing::Test {
protected:
    Web() {
        setup.limits.for_request = setup.limits.for_progress = setup.limits.for_session = 1h;
        setup.settings.trusted_proxies = {Subnet::parse("127.0.0.1").value()};
    }

    const Address& start() { return server.emplace(setup).address(); }

    std::string get(const std::string& target, const std::string& headers = {}, const std::string& method = "GET") {
        RawVisitor visitor(server->address());
        visitor.say(method + ' ' + target + " HTTP/1.1\r\nConnection: close\r\n" + headers + "\r\n");
        EXPECT_TRUE(visitor.is_cut());
        return visitor.heard;
    }

    NetPath path_of(WebSocketVisitor& visitor) {
        EXPECT_TRUE(visitor.opens());
        visitor.socket.send("hello");
        return next_path();
    }

    NetPath next_path() {
        EXPECT_TRUE(eventually([&] {
            server->receive(arrived);
            return !arrived.empty();
        }));
        return arrived.empty() ? NetPath{} : arrived.at(0, {}).path;
    }

    void send(const NetPath& path, std::string_view bytes) {
        server->send(path, bytes);
        server->flush();
    }

    bool has_web_sockets(std::size_t count) {
        return eventually([&] { return server->web_socket_count() == count; });
    }

    WebServerSetup setup{.address = {Ip::v4(127, 0, 0, 1), 0}, .files = test_site()};
    std::optional<WebServer> server;
    DatagramQueue arrived;
};

// A short frame from a client, whose mask of zeros leaves it readable.
std::string frame(char kind, std::string_view payload) {
    return std::string{kind, static_cast<char>(0x80 | payload.size()), 0, 0, 0, 0}.append(payload);
}

TEST_F(Web, ThePageIsCheckedEachTimeAndTheRestIsKeptForGood) {
    start();
    const std::string page = get("/?room=den&name=%3Cb%3E");
    EXPECT_THAT(page, AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("Content-Type: text/html"),
                            HasSubstr("Cache-Control: no-cache"), HasSubstr("frame-ancestors 'none'"),
                            HasSubstr("nosniff"), EndsWith("\r\n\r\n<title>A page</title>\n")));
    const std::string etag = page.substr(page.find("ETag: ") + 6, 20);
    EXPECT_THAT(get("/", "If-None-Match: " + etag + "\r\n"), AllOf(StartsWith("HTTP/1.1 304"), EndsWith("\r\n\r\n")));
    EXPECT_THAT(get("/", "If-None-Match: \"older\"\r\n"), StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(get("/0123abcd/game.wasm", "", "HEAD"),
                AllOf(HasSubstr("application/wasm"), HasSubstr("immutable"),
                      HasSubstr("Content-Length: " + std::to_string(large_size)), EndsWith("\r\n\r\n")));
}

TEST_F(Web, FilesAreCompressedForWhoeverAcceptsIt) {
    start();
    const std::string packed = get("/0123abcd/game.wasm", "Accept-Encoding: br, GZIP;q=0.5\r\n");
    EXPECT_THAT(packed, AllOf(HasSubstr("Content-Encoding: gzip"), HasSubstr("Vary: Accept-Encoding"),
                              HasSubstr("\r\n\r\n\x1F\x8B")));
    EXPECT_LT(packed.size(), large_size / 100);
    EXPECT_THAT(get("/", "Accept-Encoding: gzip;q=0\r\n"), Not(HasSubstr("Content-Encoding")));
}

TEST_F(Web, NothingElseIsServed) {
    start();
    for (const char* path : {"/metrics", "/status", "/healthz", "/server.key", "/../CMakeLists.txt", "/0123abcd/",
                             "/0123abcd/../index.html", "/%2e%2e/", "//", "/older/game.wasm"}) {
        EXPECT_THAT(get(path), AllOf(StartsWith("HTTP/1.1 404"), HasSubstr("no-store"))) << path;
    }
    EXPECT_THAT(get("/", "", "POST"), StartsWith("HTTP/1.1 405"));
    EXPECT_THAT(get("/", "Content-Length: 5\r\n"), StartsWith("HTTP/1.1 405"));
    EXPECT_THAT(get("/play"), StartsWith("HTTP/1.1 426"));
    EXPECT_THAT(get("/ /"), StartsWith("HTTP/1.1 400"));
    EXPECT_THAT(get("/", "Cookie: " + std::string(20'000, 'x') + "\r\n"), Not(HasSubstr("200 OK")));
}

TEST_F(Web, WithoutTheBrowserClientThePageSaysHowToAddIt) {
    setup.files = {};
    start();
    EXPECT_THAT(get("/"), AllOf(StartsWith("HTTP/1.1 503"), HasSubstr("./run web"), HasSubstr("no-store")));
}

TEST_F(Web, OneConnectionServesSeveralRequests) {
    RawVisitor visitor(start());
    visitor.say("GET / HTTP/1.1\r\n\r\nGET /nothing HTTP/1.1\r\n\r\n");
    EXPECT_TRUE(visitor.hears("</title>\nHTTP/1.1 404"));
}

TEST_F(Web, AMessageIsADatagramAndTheReplyGoesToItsSender) {
    WebSocketVisitor first(start());
    WebSocketVisitor second(server->address());
    const NetPath first_path = path_of(first);
    EXPECT_EQ(arrived.at(0, {}).bytes, "hello");
    const NetPath second_path = path_of(second);
    const std::string largest(max_datagram_size, 'x');
    send(second_path, largest);
    send(first_path, "one");
    ASSERT_TRUE(first.runs_until([&] { return !first.heard.empty(); }));
    ASSERT_TRUE(second.runs_until([&] { return !second.heard.empty(); }));
    EXPECT_THAT(first.heard, ElementsAre("one"));
    EXPECT_THAT(second.heard, ElementsAre(largest));
    second.socket.send(largest);
    EXPECT_EQ(next_path(), second_path);
}

TEST_F(Web, WhatWasFlushedLastStillArrives) {
    WebSocketVisitor visitor(start());
    send(path_of(visitor), "goodbye");
    server.reset();
    ASSERT_TRUE(visitor.ends());
    EXPECT_THAT(visitor.heard, ElementsAre("goodbye"));
}

TEST_F(Web, AForeignPageGetsNoWebSocketAndAForwardedVisitorHasTheirOwnAddress) {
    RawVisitor foreign(start());
    EXPECT_FALSE(foreign.upgrade("Origin: http://evil.example\r\n"));
    EXPECT_THAT(foreign.heard, StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(get("/", "Host: evil.example\r\n"), StartsWith("HTTP/1.1 403"));

    RawVisitor forwarded(server->address());
    ASSERT_TRUE(forwarded.upgrade("X-Forwarded-For: 10.0.0.1\r\nX-Forwarded-For: 203.0.113.9\r\n"));
    EXPECT_THAT(forwarded.heard, HasSubstr("s3pPLMBiTxaQ9kYGzzhZRbK+xOo="));
    forwarded.say(frame('\x82', "hello"));
    EXPECT_EQ(next_path().remote.ip, Ip::v4(203, 0, 113, 9));
}

TEST_F(Web, TextAnOversizedMessageAndAFloodEachEndTheWebSocket) {
    start();
    std::string flood;
    std::string pings;
    for (int i = 0; i < 100'000; ++i) {
        flood += frame('\x82', "x");
        pings += frame('\x8A', "");
    }
    for (const std::string& bytes : {frame('\x81', "text"), flood, pings}) {
        RawVisitor visitor(server->address());
        ASSERT_TRUE(visitor.upgrade());
        visitor.say(bytes);
        EXPECT_TRUE(visitor.is_cut());
    }
    WebSocketVisitor visitor(server->address());
    ASSERT_TRUE(visitor.opens());
    visitor.socket.send(std::string(max_datagram_size + 1, 'x'));
    EXPECT_TRUE(visitor.ends());
    EXPECT_TRUE(has_web_sockets(0));
}

TEST_F(Web, ASlowRequestIsCutHoweverOftenItSaysALittle) {
    setup.limits.for_request = 200ms;
    RawVisitor slow(start());
    slow.say("GET /");
    EXPECT_TRUE(eventually([&] {
        slow.say("x");
        return !slow.read();
    }));
    EXPECT_EQ(slow.heard, "");
}

TEST_F(Web, AStalledDownloadIsCutAndHoldsUpNobody) {
    setup.limits.for_progress = setup.limits.for_session = 200ms;
    RawVisitor stalled(start());
    stalled.say("GET /0123abcd/game.wasm HTTP/1.1\r\n\r\n");
    // Each of these lasts until a look at the deadlines.
    for (int i = 0; i < 3; ++i) EXPECT_TRUE(WebSocketVisitor(server->address()).ends());
    EXPECT_TRUE(stalled.is_cut());
    EXPECT_LT(stalled.heard.size(), large_size);
}

TEST_F(Web, OnlyASessionKeepsAWebSocketOpen) {
    setup.limits.for_session = 2s;
    WebSocketVisitor player(start());
    const NetPath player_path = path_of(player);
    WebSocketVisitor loiterer(server->address());
    const NetPath loiterer_path = path_of(loiterer);
    EXPECT_TRUE(loiterer.runs_until([&] {
        send(player_path, sealed_datagram);
        send(loiterer_path, "GOBN");
        player.poller.poll();
        return loiterer.end.has_value();
    }));
    EXPECT_TRUE(has_web_sockets(1));
}

TEST_F(Web, SilentConnectionsGiveWayToANewcomer) {
    setup.limits.http_connections = 4;
    start();
    std::deque<RawVisitor> silent;
    for (int i = 0; i < 8; ++i) silent.emplace_back(server->address());
    EXPECT_THAT(get("/"), StartsWith("HTTP/1.1 200"));
    EXPECT_TRUE(silent.front().is_cut());
    EXPECT_TRUE(silent.back().read());
}

TEST_F(Web, SurplusWebSocketsAreToldTheLimit) {
    setup.limits.web_sockets = 2;
    setup.limits.web_sockets_per_address = 1;
    const std::string from_afar = "X-Forwarded-For: 203.0.113.9\r\n";
    std::optional<RawVisitor> first(start());
    ASSERT_TRUE(first->upgrade(from_afar));
    RawVisitor housemate(server->address());
    housemate.upgrade(from_afar);
    EXPECT_TRUE(housemate.hears("at most 1 connections from one address"));

    WebSocketVisitor second(server->address());
    path_of(second);
    WebSocketVisitor third(server->address());
    ASSERT_TRUE(third.ends());
    EXPECT_THAT(*third.end, HasSubstr("it takes 2 connections"));

    first.reset();
    ASSERT_TRUE(has_web_sockets(1));
    RawVisitor successor(server->address());
    ASSERT_TRUE(successor.upgrade(from_afar));
    successor.say(frame('\x82', "hello"));
    EXPECT_EQ(next_path().remote.ip, Ip::v4(203, 0, 113, 9));
}

TEST_F(Web, AStalledReaderGetsNoBacklog) {
    RawVisitor reader(start());
    ASSERT_TRUE(reader.upgrade());
    reader.say(frame('\x82', "hello"));
    const NetPath path = next_path();
    for (int i = 0; i < 5'000; ++i) send(path, std::string(100, 's'));
    get("/");  // The server has now been through all of those.
    const Time stale_at = std::chrono::steady_clock::now() + 250ms;
    ASSERT_TRUE(eventually([&] { return std::chrono::steady_clock::now() > stale_at; }));

    EXPECT_TRUE(eventually([&] {
        send(path, "fresh");
        return reader.read() && reader.heard.find("fresh") != std::string::npos;
    }));
    // What the reader's own system had taken before it stopped, and little more.
    EXPECT_LT(reader.heard.find("fresh"), 16'384U);
}

}  // namespace
}  // namespace gobblenet::web
