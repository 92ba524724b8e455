#include "server/web/site.hpp"

#include <algorithm>
#include <array>
#include <utility>

#define ZLIB_CONST
#include <zlib.h>

namespace gobblenet::web {
namespace {

constexpr std::string_view html = "text/html; charset=utf-8";

constexpr auto content_types = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".html", html},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".mjs", "text/javascript; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".webmanifest", "application/manifest+json"},
    {".png", "image/png"},
    {".otf", "font/otf"},
    {".ttf", "font/ttf"},
    {".txt", "text/plain; charset=utf-8"},
});

constexpr std::string_view page_without_client = R"(<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Gobblenet</title>
<h1>This game cannot be played in a browser yet</h1>
<p>A Gobblenet server is running here, but it was built without the browser client.
<p>To add it, the host runs <code>./run web</code> and starts the game or the server again.
<p>The desktop game can join at this address now.
)";

std::string_view content_type_of(std::string_view path) {
    for (const auto& [extension, type] : content_types) {
        if (path.ends_with(extension)) return type;
    }
    return "application/octet-stream";
}

// The build puts all but the page itself in a folder that is named after their content.
bool never_changes(std::string_view path) {
    return path.rfind('/') > 0;
}

}  // namespace

Response Site::respond(const FileRequest& request) {
    const std::string_view path = request.path == "/" ? "/index.html" : request.path;
    if (files_.empty() && path == "/index.html") return {503, page_without_client, html};
    const auto file = std::ranges::find(files_, path, &SiteFile::path);
    if (file == files_.end()) return {404, "There is no such page. The game is at /.\n"};

    Response response{.content_type = content_type_of(path),
                      .cache_control = never_changes(path) ? "public, max-age=31536000, immutable" : "no-cache",
                      .etag = file->etag};
    if (request.if_none_match.find(file->etag.substr(file->etag.find('"'))) != std::string_view::npos) {
        response.status = 304;
    } else {
        response.gzipped = request.accepts_gzip;
        response.body = response.gzipped ? file->gzipped : unpacked(*file);
    }
    return response;
}

std::string_view Site::unpacked(const SiteFile& file) {
    const auto [entry, is_new] = unpacked_.try_emplace(file.path, file.size, '\0');
    if (is_new) {
        constexpr int gzip_format = MAX_WBITS + 16;
        z_stream stream{};
        stream.next_in = reinterpret_cast<const Bytef*>(file.gzipped.data());
        stream.avail_in = static_cast<uInt>(file.gzipped.size());
        stream.next_out = reinterpret_cast<Bytef*>(entry->second.data());
        stream.avail_out = static_cast<uInt>(file.size);
        inflateInit2(&stream, gzip_format);
        inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    return entry->second;
}

}  // namespace gobblenet::web
