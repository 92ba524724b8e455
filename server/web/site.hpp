// The browser client's files, which are inside the program: no request names anything on the disk.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace gobblenet::web {

struct SiteFile {
    std::string_view path;  // From the first slash.
    std::string_view etag;
    std::string_view gzipped;
    std::size_t size = 0;  // Once unpacked.
};

// Empty if the program was built without the browser client.
std::span<const SiteFile> built_in_site();
inline constexpr std::string_view how_to_add_site = "To let phones and browsers join, run ./run web and restart.";

struct FileRequest {
    std::string_view path;
    bool accepts_gzip = false;
    std::string_view if_none_match{};
};

// All of its text lasts as long as the Site.
struct Response {
    unsigned status = 200;
    std::string_view body{};
    std::string_view content_type = "text/plain; charset=utf-8";
    std::string_view cache_control = "no-store";
    std::string_view etag{};
    bool gzipped = false;
};

class Site {
public:
    explicit Site(std::span<const SiteFile> files) : files_(files) {}

    Response respond(const FileRequest& request);

private:
    std::string_view unpacked(const SiteFile& file);

    std::span<const SiteFile> files_;
    std::map<std::string_view, std::string> unpacked_;
};

}  // namespace gobblenet::web
