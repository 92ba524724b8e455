#include "common/net/address.hpp"

#include <gmock/gmock.h>

#include "common/net/identity.hpp"

namespace gobblenet {
namespace {

Ip ip_from(const char* text) {
    return Ip::parse(text).value();
}

TEST(Addresses, PrintAsPeopleWriteThem) {
    EXPECT_EQ((Address{ip_from("::ffff:192.0.2.1"), 19'800}.to_string()), "192.0.2.1:19800");
    EXPECT_EQ((Address{ip_from("2001:DB8:0::1"), 1}.to_string()), "[2001:db8::1]:1");
    EXPECT_FALSE(Ip::parse("example.org"));
}

TEST(Addresses, PrivateOnesAreToldFromPublicOnes) {
    for (const char* text : {"127.0.0.2", "10.1.2.3", "172.16.0.1", "172.31.255.255", "192.168.0.9", "169.254.1.1",
                             "100.64.0.1", "::1", "fd00::1", "fe80::1"}) {
        EXPECT_TRUE(ip_from(text).is_private()) << text;
    }
    for (const char* text : {"172.15.0.1", "172.32.0.1", "192.169.0.1", "100.128.0.1", "203.0.113.1", "2001:db8::1"}) {
        EXPECT_FALSE(ip_from(text).is_private()) << text;
    }
}

TEST(Addresses, OneHomesIpv6AddressesShareAnOrigin) {
    EXPECT_EQ(ip_from("2001:db8:1:2::5").origin(), ip_from("2001:db8:1:2:9::7").origin());
    EXPECT_NE(ip_from("2001:db8:1:2::5").origin(), ip_from("2001:db8:1:3::5").origin());
    EXPECT_NE(ip_from("203.0.113.1").origin(), ip_from("203.0.113.2").origin());
    EXPECT_NE(ip_from("fd00::1").origin(), ip_from("fd00::2").origin());
}

TEST(Subnets, HoldTheirMembersAndPrintAsTyped) {
    const Subnet block = Subnet::parse("203.0.113.77/26").value();
    EXPECT_EQ(block.to_string(), "203.0.113.64/26");
    EXPECT_TRUE(block.contains(ip_from("203.0.113.127")));
    EXPECT_FALSE(block.contains(ip_from("203.0.113.128")));
    EXPECT_EQ(Subnet::parse("203.0.113.7").value().to_string(), "203.0.113.7");
    EXPECT_EQ(Subnet::parse("2001:db8:ff::1/44").value().to_string(), "2001:db8:f0::/44");
    EXPECT_TRUE(Subnet::parse("0.0.0.0/0").value().contains(ip_from("8.0.0.1")));
    EXPECT_FALSE(Subnet::parse("0.0.0.0/0").value().contains(ip_from("2001:db8::1")));
    EXPECT_FALSE(Subnet::parse("::/0").value().contains(ip_from("8.0.0.1")));
    for (const char* text : {"", "/8", "10.0.0.0/", "10.0.0.0/33", "10.0.0.0/-1", "::/129", "10.0.0/8", "a/8"}) {
        EXPECT_FALSE(Subnet::parse(text)) << text;
    }
}

TEST(Addresses, TypedOnesAreReadOrRefused) {
    EXPECT_EQ(HostAndPort::parse(" example.org\r\n"), (HostAndPort{"example.org", default_port}));
    EXPECT_EQ(HostAndPort::parse("example.org:7"), (HostAndPort{"example.org", 7}));
    EXPECT_EQ(HostAndPort::parse("2001:db8::1"), (HostAndPort{"2001:db8::1", default_port}));
    EXPECT_EQ(HostAndPort::parse("[::1]:65535"), (HostAndPort{"::1", 65'535}));
    EXPECT_EQ(HostAndPort::parse("[::1]").to_string(), "[::1]:19800");
    for (const char* text : {"", "  ", ":1", "a:", "a:0", "a:65536", "a:1x", "[::1", "[::1]7", "a b", "http://"}) {
        EXPECT_THROW(HostAndPort::parse(text), std::invalid_argument) << text;
    }
}

TEST(Addresses, LeadingZerosAreNotOctal) {
    EXPECT_EQ(Ip::parse("192.168.007.050"), Ip::v4(192, 168, 7, 50));
    EXPECT_EQ(Ip::parse("010.000.000.009"), Ip::v4(10, 0, 0, 9));
}

TEST(Addresses, PastedOnesReachWhatTheyLookLike) {
    for (const char* text :
         {"192.168.1.20:19801\u00A0", "\u200B192.168.1.20:19801\u200E", "\uFEFF\u3000192.168.1.20 : 19801",
          "１９２。１６８。１。２０：１９８０１", "\"192.168.1.20:19801\"", "“192.168.1.20:19801”,",
          "192.168.1.20:19801.", "(192.168.1.20:19801).", "http://192.168.1.20:19801", "<HTTP://192.168.1.20:19801/>",
          "192.168.1.20:19801/?room=Den", "http://192.168.1.20:19801?room=a:b", "udp://192.168.1.20:19801"}) {
        EXPECT_EQ(HostAndPort::parse(text), (HostAndPort{"192.168.1.20", 19'801})) << text;
    }
    EXPECT_EQ(HostAndPort::parse("https://example.org/?room=Den"), (HostAndPort{"example.org", default_port}));
    EXPECT_EQ(HostAndPort::parse("http://[2001:db8::1]:7/"), (HostAndPort{"2001:db8::1", 7}));
    EXPECT_EQ(HostAndPort::parse("192.168.1.20/24").host, "192.168.1.20");
    EXPECT_EQ(HostAndPort::parse("example.org.").host, "example.org.");
}

TEST(Addresses, OneThatOnlyResemblesAnAddressNamesItsFault) {
    const auto fault_of = [](const char* text) { return HostAndPort::parse(text).fault().value_or(""); };
    for (const char* text : {"192.168.1", "19800", "192.168.1.256", "192.168.1.20.19800", "0x7f.1", "0x7f000001",
                             "192,168,1,20", "192.168..1", "192.168.l.20"}) {
        EXPECT_THAT(fault_of(text), testing::HasSubstr("four numbers from 0 to 255")) << text;
    }
    EXPECT_THAT(fault_of("2001:db8::1:19800"), testing::HasSubstr("brackets"));
    EXPECT_THAT(fault_of("example.org;19800"), testing::HasSubstr("';'"));
    for (const char* text : {"example.org", "pi4", "my_pc.local.", "1and1.example", "192.168.007.050", "::1"}) {
        EXPECT_EQ(fault_of(text), "") << text;
    }
}

TEST(Keys, SurviveAnEditorButNotDamage) {
    const Identity identity = Identity::generate();
    std::string text = identity.to_text();
    text.insert(text.size() - 1, " \r");
    EXPECT_EQ(Identity::from_text("\xEF\xBB\xBF" + text).value().public_key(), identity.public_key());
    EXPECT_FALSE(Identity::from_text(text.substr(0, text.size() - 6)));
    EXPECT_FALSE(Identity::from_text(identity.public_key().to_hex()));
    EXPECT_EQ(PublicKey::from_hex(identity.public_key().to_hex()), identity.public_key());
    EXPECT_FALSE(PublicKey::from_hex(identity.public_key().fingerprint()));
}

}  // namespace
}  // namespace gobblenet
