#pragma once

#include <utility>

#include <emscripten/val.h>

#include "client/profile/storage.hpp"

namespace gobblenet::browser {

// See page/storage.mjs.
class PageStorage : public profile::Storage {
public:
    explicit PageStorage(emscripten::val page) : page_(std::move(page)) {}

    std::uint32_t take_slot() override { return page_["slot"].as<std::uint32_t>(); }

    std::optional<std::string> read(const std::string& file) override {
        const auto contents = page_.call<emscripten::val>("read", file);
        return contents.isNull() ? std::nullopt : std::optional(contents.as<std::string>());
    }

    void write(const std::string& file, std::string_view contents, bool /*secret*/) override {
        page_.call<void>("write", file, std::string(contents));
    }

    std::string place_of(const std::string& file) const override { return file + " in this site's data"; }

private:
    emscripten::val page_;
};

}  // namespace gobblenet::browser
