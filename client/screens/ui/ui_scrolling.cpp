#include <algorithm>

#include "client/screens/ui/ui.hpp"

namespace gobblenet::screens {
namespace {

constexpr float row_gap = 4;
constexpr float wheel_step = 48;

std::string row_id(const std::string& list, int index) {
    return list + "#" + std::to_string(index);
}

}  // namespace

Rect Ui::begin_scroll(const Rect& area, const std::string& id) {
    Scroll& scroll = focus_.scrolls[id];
    if (event().kind == InputKind::wheel && area.contains(pointer())) {
        scroll.move(std::min(wheel_step, area.height / 3) * (event_.wheel > 0 ? -1.F : 1.F));
    }
    if (event_.touch && event_.kind == InputKind::pointer_down) scroll.stop();
    if (!focus_.dragging) scroll.drag(-drag_in(area.inset(-12)));
    scroller_ = id;
    scroll_view_ = area;
    return area.shifted({0, -scroll.offset()});
}

void Ui::end_scroll(float bottom) {
    set_scroll_height(bottom - scroll_view_.y + focus_.scrolls[scroller_].offset());
    scroller_.clear();
}

Rect Ui::scroll_rest(const Rect& area, const std::string& id, float height) {
    const Rect moved = begin_scroll(area, id);
    set_scroll_height(height);
    return moved;
}

// Its bar goes just outside the area.
void Ui::set_scroll_height(float height) {
    Scroll& scroll = focus_.scrolls[scroller_];
    scroll.set_range(height > scroll_view_.height + 1 ? height - scroll_view_.height : 0);
    if (scroll.range() == 0 || scroll_view_.height <= 0) return;
    const float length = std::max(16.F, scroll_view_.height * scroll_view_.height / height);
    const float top = scroll_view_.y + (scroll_view_.height - length) * scroll.offset() / scroll.range();
    widgets_.push_back({.kind = WidgetKind::scroll_bar, .area = {scroll_view_.right() + 2, top, 4, length}});
}

void Ui::list(const Rect& area, const std::string& id, int count, float row_height,
              const std::function<void(const ListRow&)>& fill) {
    const float pitch = target(row_height) + row_gap;
    move_in_list(area, id, count, pitch);
    Column column(scroll_rest(area, id, pitch * static_cast<float>(count) - row_gap), pitch - row_gap, row_gap);
    for (int index = 0; index < count; ++index) {
        const Rect place = column.next();
        if (place.bottom() <= area.y || place.y >= area.bottom()) continue;
        const bool chosen = row(place, row_id(id, index));
        if (index == 0) prefer_last();
        fill({index, place, chosen, is_last_focused()});
    }
    scroller_.clear();
}

// Within a list the focus moves here, since the row that it goes to may be out of view.
void Ui::move_in_list(const Rect& area, const std::string& id, int count, float pitch) {
    if (count == 0 || !focus_.widget.starts_with(id + "#")) return;
    const int in_view = static_cast<int>((area.height + row_gap) / pitch);
    const int focused = std::stoi(focus_.widget.substr(id.size() + 1));
    int wanted = focused + step_y(arrow());
    if (event().is_key(Key::page_up)) wanted -= in_view;
    if (event().is_key(Key::page_down)) wanted += in_view;
    wanted = std::clamp(wanted, 0, count - 1);
    if (wanted == focused) return;
    focus_.widget = row_id(id, wanted);
    focus_.chosen = true;
    accept(MenuSound::move);
    Scroll& scroll = focus_.scrolls[id];
    scroll.reveal({0, area.y + pitch * static_cast<float>(wanted) - scroll.offset(), 0, pitch - row_gap}, area);
}

}  // namespace gobblenet::screens
