#include "server/access/gate.hpp"
#include "server/host/drain.hpp"
#include "tests/unit/server/store_fixture.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;
using access::RuleKind;
using testing::HasSubstr;

struct Access : testing::Test {
    Access() { gate.set_rules_known(true); }

    static Peer peer(const char* ip, int player = 1) { return {key_of(player), 0, {Ip::parse(ip).value(), 1}}; }

    std::int64_t now = 1'000;
    access::RuleIndex rules;
    access::Gate gate{rules, [this](const access::RuleChange& change) { rules.apply(change); }, [this] { return now; }};
};

TEST_F(Access, ABanCoversItsRangeAndNothingElse) {
    for (const char* target : {"198.51.100.77/24", "2001:db8:1:2::9", "fd00::1", "::/16"})
        rules.apply({ban_on(target)});
    for (const char* inside : {"198.51.100.0", "198.51.100.255", "2001:db8:1:2:ffff::1", "fd00::1"}) {
        EXPECT_TRUE(gate.refusal(peer(inside))) << inside;
    }
    for (const char* outside : {"198.51.101.0", "198.51.99.255", "2001:db8:1:3::9", "fd00::2"}) {
        EXPECT_FALSE(gate.refusal(peer(outside))) << outside;
    }
}

TEST_F(Access, ATargetReadsBackAsItself) {
    for (const char* text :
         {"192.0.2.1", "10.0.0.0/8", "2001:db8::", "2001:db8::1/128", "2001:db8::/48", "fd00::/64"}) {
        EXPECT_EQ(access::target_text(access::parse_target(text).value()), text);
    }
    EXPECT_EQ(access::parse_target("192.0.2.1/32"), access::parse_target("192.0.2.1"));
    EXPECT_FALSE(access::parse_target("192.0.2.1/33"));
}

TEST_F(Access, ThePlayerSeesTheLongestBanWithItsReasonUntilItExpires) {
    access::Rule on_key = ban_on(key_of(1).to_hex());
    on_key.expires = now + 60;
    access::Rule on_range = ban_on("192.0.2.0/24");
    on_range.expires = now + 5'400;
    on_range.reason = "spam";
    rules.apply({on_key});
    rules.apply({on_range});
    EXPECT_EQ(gate.refusal(peer("192.0.2.1")).value().text,
              "You are banned from this server for 1 hour 30 minutes: spam");
    now += 5'400;
    EXPECT_FALSE(gate.refusal(peer("192.0.2.1")));
    EXPECT_EQ(rules.select(RuleKind::ban, now).count, 0U);
}

TEST_F(Access, NobodyEntersWhileTheRulesAreUnknownButNobodyIsThrownOut) {
    gate.set_rules_known(false);
    EXPECT_EQ(gate.refusal(peer("127.0.0.1")).value().reason, Goodbye::Reason::unavailable);
    EXPECT_FALSE(gate.ban_on(peer("127.0.0.1")));
}

TEST_F(Access, TheAllowListRemembersWhoKnockedAndABanBeatsIt) {
    gate.set_allow_list(true);
    for (int i = 0; i < 2; ++i)
        EXPECT_THAT(gate.refusal(peer("192.0.2.1")).value().text, HasSubstr(key_of(1).fingerprint()));
    EXPECT_EQ(gate.knocks().size(), 1U);
    rules.apply({{{RuleKind::allow, key_of(1)}}});
    rules.apply({{{RuleKind::moderator, key_of(2)}}});
    EXPECT_FALSE(gate.refusal(peer("192.0.2.1")));
    EXPECT_FALSE(gate.refusal(peer("192.0.2.1", 2)));
    rules.apply({ban_on("192.0.2.1")});
    EXPECT_EQ(gate.refusal(peer("192.0.2.1")).value().reason, Goodbye::Reason::banned);
}

TEST_F(Access, AModeratorMutesAndUnmutesButCannotShortenABan) {
    using Kind = rooms::ModeratorAction::Kind;
    rooms::ModeratorAction action{Kind::mute, key_of(1), "Bob", "", 30min, key_of(2), "Ann"};
    gate.record(action);
    EXPECT_EQ(gate.mute_on(peer("192.0.2.1")), "You are muted on this server for 30 minutes.");
    EXPECT_THAT(rules.select(RuleKind::mute, now).newest.at(0).author, HasSubstr("Ann"));
    action.kind = Kind::unmute;
    gate.record(action);
    EXPECT_FALSE(gate.mute_on(peer("192.0.2.1")));

    rules.apply({ban_on(key_of(1).to_hex())});
    action.kind = Kind::ban;
    gate.record(action);
    now += 3'600;
    EXPECT_TRUE(gate.ban_on(peer("192.0.2.1")));
}

TEST(Durations, ReadAsPeopleTypeThem) {
    EXPECT_EQ(access::parse_duration("90s"), 90s);
    EXPECT_EQ(access::parse_duration(" 1H 30m"), 90min);
    EXPECT_EQ(access::parse_duration("7d"), 168h);
    for (const char* bad : {"", "30", "0m", "-5m", "1.5h", "1month", "1w", "m", "99999999999d", "40000d"}) {
        EXPECT_THAT(error_of([&] { access::parse_duration(bad); }), HasSubstr("30m")) << bad;
    }
}

TEST(Drain, CountsDownToItsDeadline) {
    const Time start = Time{} + 1h;
    host::Drain drain(start + 2min);
    std::vector<std::string> lines;
    Time now = start;
    for (; !drain.is_overdue(now); now += 100ms) {
        if (const auto line = drain.announcement(now)) lines.push_back(*line);
    }
    EXPECT_EQ(now, start + 2min);
    EXPECT_THAT(lines, testing::ElementsAre(HasSubstr("2 minutes"), HasSubstr("1 minute"), HasSubstr("10 seconds")));
}

}  // namespace
}  // namespace gobblenet
