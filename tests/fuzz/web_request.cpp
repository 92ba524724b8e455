// A request's path and headers, one to a line.
#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "server/web/request_filter.hpp"
#include "server/web/site.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gobblenet;
    std::istringstream lines(std::string(reinterpret_cast<const char*>(data), size));
    web::RequestHeaders headers;
    std::string path;
    std::string if_none_match;
    for (std::string* line :
         {&headers.host, &headers.origin, &headers.forwarded_for, &headers.forwarded_proto, &path, &if_none_match}) {
        std::getline(lines, *line);
    }

    static const web::RequestFilter filter(
        {.trusted_proxies = {Subnet::parse("10.0.0.0/8").value()}, .link = web::Url::parse("https://game.example")},
        true);
    filter.judge(Ip::v4(10, 0, 0, 2), headers);
    // No header changes who someone is, unless a trusted proxy sent it.
    for (const Ip& peer : {Ip::v4(192, 168, 1, 7), Ip::v4(203, 0, 113, 9)}) {
        if (filter.judge(peer, headers).visitor != peer) std::abort();
    }
    // Nor can a visitor pass for someone else by what they send through one.
    headers.forwarded_for += ",203.0.113.9";
    if (filter.judge(Ip::v4(10, 0, 0, 2), headers).visitor != Ip::v4(203, 0, 113, 9)) std::abort();

    if (const auto url = web::Url::parse(headers.origin); url && !web::Url::parse(url->to_string())) std::abort();

    static const web::SiteFile page{"/index.html", R"(W/"1")", "gzipped", 0};
    const web::Response response = web::Site({&page, 1}).respond({path, true, if_none_match});
    if ((response.status != 404) != (path == "/" || path == page.path)) std::abort();
    return 0;
}
