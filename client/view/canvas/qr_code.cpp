#include "client/view/canvas/qr_code.hpp"

#include <optional>
#include <string>

#include <qrcodegen/qrcodegen.hpp>

namespace gobblenet::view {
namespace {

constexpr int quiet_zone = 4;  // In modules, as the standard asks.

// Choosing a code's mask takes longer than drawing a frame, so the last code is kept.
const std::optional<qrcodegen::QrCode>& code_of(std::string_view text) {
    thread_local std::optional<std::string> last_text;
    thread_local std::optional<qrcodegen::QrCode> code;
    if (last_text == text) return code;
    last_text = text;
    try {
        code = qrcodegen::QrCode::encodeText(last_text->c_str(), qrcodegen::QrCode::Ecc::LOW);
    } catch (const qrcodegen::data_too_long&) {
        code.reset();
    }
    return code;
}

}  // namespace

void draw_qr_code(Canvas& canvas, std::string_view text, const Rect& square) {
    const std::optional<qrcodegen::QrCode>& code = code_of(text);
    if (!code) return;
    canvas.rounded_rect(square, square.width / 24, Colour::rgb(0xFFFFFF));

    // Cameras read modules best when each is the same whole number of pixels.
    const int side = code->getSize();
    const float room = square.width * canvas.pixels_per_unit() / static_cast<float>(side + 2 * quiet_zone);
    const float module_pixels = room < 1 ? room : std::floor(room + 0.1F);
    const Vec corner = Vec::of(side, side) * (-module_pixels / 2) + canvas.to_pixels(square.centre());
    const Vec offset = Vec{std::round(corner.x), std::round(corner.y)} - canvas.to_pixels(square.centre());
    const Canvas::Scope scope(canvas, square.centre() + offset * (1 / canvas.pixels_per_unit()),
                              module_pixels / canvas.pixels_per_unit());
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec start = Vec::of(x, y);
            while (code->getModule(x, y)) ++x;
            const float run = static_cast<float>(x) - start.x;
            if (run > 0) canvas.rect({start.x, start.y, run, 1}, Colour::rgb(0x000000));
        }
    }
}

}  // namespace gobblenet::view
