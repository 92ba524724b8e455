// Each takes a request and gives its result.
#pragma once

#include "server/access/rule.hpp"
#include "server/admin/commands/admin.hpp"

namespace gobblenet::admin {

Json kick(Admin& admin, const Json& request);
Json add_rule(Admin& admin, const Json& request, access::RuleKind kind);
Json lift_rule(Admin& admin, const Json& request, access::RuleKind kind);
// As text, since a tree of 100,000 rules takes far longer to build and print.
std::string list_rules(Admin& admin, const Json& request, access::RuleKind kind);
Json allow(Admin& admin, const Json& request);
Json moderator(Admin& admin, const Json& request);

Json status(Admin& admin, const Json& request);
Json health(Admin& admin, const Json& request);
Json chat(Admin& admin, const Json& request);
Json say(Admin& admin, const Json& request);
Json drain(Admin& admin, const Json& request);
Json reload(Admin& admin, const Json& request);
Json reload_rules(Admin& admin, const Json& request);

Json list_scores(Admin& admin, const Json& request);
Json remove_scores(Admin& admin, const Json& request);

}  // namespace gobblenet::admin
