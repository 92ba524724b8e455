#include "server/admin/commands/who.hpp"

#include "tests/unit/server/store_fixture.hpp"

namespace gobblenet {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct WhoIsMeant : testing::Test {
    access::Target meant(const std::string& who, const std::string& form = "") const {
        return admin::Who({{"target", who}, {"as", form}})
            .choose(players, [](const auto&) { return true; })
            .value()
            .target;
    }

    std::string refusal(const std::string& who) const {
        return error_of([&] { meant(who); });
    }

    static access::Target player(int number) { return key_of(number); }

    admin::Candidates players{{key_of(1), {"Ann"}}};
};

TEST_F(WhoIsMeant, ANameThatLooksLikeAnAddressIsRefusedWithTheWayToSayEach) {
    for (const char* name : {"10.9.0.5", "10.9.0.5:19800", "10.9.0.0/24", "fd00::5"}) {
        players.push_back({key_of(2), {name}});
        EXPECT_THAT(refusal(name), AllOf(HasSubstr(key_of(2).fingerprint() + " --as key"), HasSubstr(" --as address")));
        EXPECT_EQ(meant(name, "name"), player(2));
        EXPECT_TRUE(std::holds_alternative<Subnet>(meant(name, "address")));
    }
}

TEST_F(WhoIsMeant, ANameThatLooksLikeAKeyIsRefusedToo) {
    const std::string digits = key_of(1).fingerprint();
    EXPECT_EQ(meant(digits.substr(0, 9)), player(1));
    players.push_back({key_of(2), {digits}});
    EXPECT_THAT(refusal(digits), HasSubstr(key_of(2).fingerprint()));
    EXPECT_EQ(meant(digits, "key"), player(1));
    EXPECT_EQ(meant(key_of(1).to_hex()), player(1));
}

TEST_F(WhoIsMeant, CaseMattersOnlyWhereItTellsTwoApart) {
    EXPECT_EQ(meant(" ANN "), player(1));
    players.push_back({key_of(2), {"ann"}});
    EXPECT_EQ(meant("ann"), player(2));
    EXPECT_THAT(refusal("ANN"), HasSubstr("several"));
}

TEST_F(WhoIsMeant, ALookalikeInAnotherRoomIsNotPassedOver) {
    players.push_back({key_of(2), {"Милан"}});
    EXPECT_EQ(meant("МИЛАН"), player(2));
    players.push_back({key_of(3), {"\u0410nn"}});
    EXPECT_THAT(refusal("Ann"), AllOf(HasSubstr(key_of(1).fingerprint()), HasSubstr(key_of(3).fingerprint())));
}

TEST_F(WhoIsMeant, SomeoneWhoJustLeftIsNotMistakenForTheirNamesake) {
    players.push_back({key_of(1), {"Ann"}, {}, "who left 1 minute ago"});
    EXPECT_EQ(meant("Ann"), player(1));
    players.push_back({key_of(2), {"Ann", "Bea"}, {}, "who left 5 hours ago", true});
    EXPECT_EQ(meant("Ann"), player(1));
    EXPECT_EQ(meant("Bea"), player(2));
    players.push_back({key_of(3), {"Ann"}, {}, "who left 9 seconds ago"});
    EXPECT_THAT(refusal("Ann"), HasSubstr("who left 9 seconds ago"));
}

}  // namespace
}  // namespace gobblenet
