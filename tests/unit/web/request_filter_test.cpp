#include "server/web/request_filter.hpp"

#include <gmock/gmock.h>

namespace gobblenet::web {
namespace {

using testing::HasSubstr;

constexpr Ip neighbour = Ip::v4(192, 168, 1, 7);
constexpr Ip stranger = Ip::v4(203, 0, 113, 9);
constexpr Ip proxy = Ip::v4(10, 0, 0, 2);

RequestFilter behind_proxies(bool private_only = false) {
    return {{.trusted_proxies = {Subnet::parse("10.0.0.0/30").value()}}, private_only};
}

std::string refusal_of(const Ip& peer, const RequestHeaders& headers, const RequestFilter& filter = {{}, false}) {
    return std::string(filter.judge(peer, headers).refusal);
}

RequestHeaders page_at(const std::string& authority) {
    return {.host = authority, .origin = "http://" + authority};
}

TEST(WebRequest, TheGamesOwnPageIsServedAtAnyAddressOrLocalName) {
    for (const char* host : {"192.168.1.5:19800", "192.168.1.5", "[fd00::5]:19800", "localhost:19800", "den:19800",
                             "Den.local:19800", "den.local.:19800", "den.home.arpa:19800"}) {
        EXPECT_EQ(refusal_of(neighbour, page_at(host)), "") << host;
    }
    EXPECT_EQ(refusal_of(neighbour, {.host = "192.168.1.5:80", .origin = "http://192.168.1.5"}), "");
    EXPECT_EQ(refusal_of(neighbour, {.host = "192.168.1.5:19800"}), "");
}

TEST(WebRequest, AnotherSitesPageIsRefused) {
    for (const char* origin :
         {"http://evil.example", "null", "http://192.168.1.5:8080", "http://192.168.1.5", "file://",
          "http://192.168.1.5:19800.evil.example", "http://192.168.1.5:19800@evil.example",
          "http://192.168.1.5:19800,http://evil.example"}) {
        for (const Ip& peer : {neighbour, stranger}) {
            EXPECT_THAT(refusal_of(peer, {.host = "192.168.1.5:19800", .origin = origin}), HasSubstr("Another site"))
                << origin;
        }
    }
}

TEST(WebRequest, APublicNameIsRefusedFromInsideUnlessItIsTheGivenLink) {
    for (const char* host : {"evil.example:19800", "evil.example.:19800", "192.168.1.5.evil.example", "a.local.example",
                             "evil.notlocal"}) {
        EXPECT_THAT(refusal_of(neighbour, page_at(host)), HasSubstr("--web-link")) << host;
        EXPECT_THAT(refusal_of(Ip::v4(127, 0, 0, 1), page_at(host)), HasSubstr("--web-link")) << host;
        EXPECT_EQ(refusal_of(stranger, page_at(host)), "") << host;
    }
    const RequestFilter named({.link = Url::parse("HTTP://Game.Example:19800")}, false);
    EXPECT_EQ(refusal_of(neighbour, page_at("game.example:19800"), named), "");
    EXPECT_NE(refusal_of(neighbour, page_at("evil.example:19800"), named), "");
}

TEST(WebRequest, OnlyAnHttpsProxyVouchesForAName) {
    RequestHeaders headers = page_at("game.example");
    EXPECT_NE(refusal_of(proxy, headers, behind_proxies()), "");
    headers.forwarded_for = neighbour.to_string();
    headers.forwarded_proto = "http";
    EXPECT_NE(refusal_of(proxy, headers, behind_proxies()), "");
    headers.origin = "https://game.example";
    headers.forwarded_proto = "https";
    EXPECT_EQ(refusal_of(proxy, headers, behind_proxies()), "");
    EXPECT_NE(refusal_of(neighbour, headers, behind_proxies()), "");
}

TEST(WebRequest, AForwardedAddressCountsOnlyFromATrustedProxy) {
    const auto visitor = [](const Ip& peer, const char* list) {
        return behind_proxies().judge(peer, {.forwarded_for = list}).visitor;
    };
    EXPECT_EQ(visitor(stranger, "127.0.0.1"), stranger);
    EXPECT_EQ(visitor(neighbour, "203.0.113.9"), neighbour);
    EXPECT_EQ(visitor(proxy, ""), proxy);
    EXPECT_EQ(visitor(proxy, "203.0.113.9"), stranger);
    EXPECT_EQ(visitor(proxy, "203.0.113.9:4711"), stranger);
    EXPECT_EQ(visitor(proxy, "junk, 127.0.0.1, 203.0.113.9"), stranger);
    EXPECT_EQ(visitor(proxy, "127.0.0.1,203.0.113.9, 10.0.0.1"), stranger);
    EXPECT_EQ(visitor(proxy, "[2001:db8::1]:4711"), Ip::parse("2001:db8::1"));
    EXPECT_EQ(visitor(proxy, "2001:db8::1"), Ip::parse("2001:db8::1"));
    for (const char* list : {"unknown", "127.0.0.1,", ", 10.0.0.1"}) {
        EXPECT_THAT(refusal_of(proxy, {.forwarded_for = list}, behind_proxies()), HasSubstr("X-Forwarded-For")) << list;
    }
}

TEST(WebRequest, APrivateGameAdmitsNobodyWhomAProxyHides) {
    const RequestFilter filter = behind_proxies(true);
    EXPECT_THAT(refusal_of(neighbour, {.forwarded_for = "203.0.113.9"}, filter), HasSubstr("--trusted-proxy"));
    EXPECT_THAT(refusal_of(proxy, {.host = "den", .origin = "https://den"}, filter), HasSubstr("X-Forwarded-For"));
    EXPECT_EQ(refusal_of(proxy, {.forwarded_for = "192.168.1.7"}, filter), "");
}

TEST(WebLink, IsReadAsPeopleWriteIt) {
    EXPECT_EQ(Url::parse("HTTPS://Game.Example:443").value().to_string(), "https://game.example/");
    EXPECT_EQ(Url::parse("http://[fd00::5]:19800/Maze").value().to_string(), "http://[fd00::5]:19800/Maze/");
    for (const char* text : {"", "game.example", "ftp://game.example", "http://", "http://:80", "http://a b",
                             "http://game.example/?room=den", "http://user@game.example"}) {
        EXPECT_FALSE(Url::parse(text)) << text;
    }
}

}  // namespace
}  // namespace gobblenet::web
