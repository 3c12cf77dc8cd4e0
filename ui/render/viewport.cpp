#include "ui/render/viewport.h"

#include "engine/ingredients/box.h"

#include <algorithm>

namespace atomarium {
namespace {

Range middleNineTenths(const Column<double>& column) {
    std::vector<double> values = column.toVector();
    const auto tail = static_cast<ptrdiff_t>(values.size() / 20);
    std::ranges::nth_element(values, values.begin() + tail);
    const double low = values[static_cast<size_t>(tail)];
    std::ranges::nth_element(values, values.end() - 1 - tail);
    return {low, *(values.end() - 1 - tail)};
}

} // namespace

Camera cameraFitting(const Bounds& bounds, QSizeF size) {
    constexpr double margin = 1.06;
    size = size.expandedTo({1, 1});
    const double perPixel =
        std::max(bounds.size().x / size.width(), bounds.size().y / size.height());
    return {bounds.centre(), margin * perPixel * std::min(size.width(), size.height())};
}

Camera cameraFitting(const Scene& scene, QSizeF size) {
    const Box box(scene.setup.box);
    const State& state = scene.state;
    const double spacing = scene.setup.restDistance(0, 0);
    const std::vector<double> radii = scene.setup.perSpecies("radius");
    Bounds shown = box.open() ? Bounds() : box.bounds();
    if (state.size() > 0) {
        const Range across = middleNineTenths(state.x);
        const Range up = middleNineTenths(state.y);
        const Bounds bulk{{across.low, up.low}, {across.high, up.high}};
        Bounds near;
        near.include(bulk.centre(), 2 * length(bulk.size()) + 10 * spacing);
        for (size_t i = 0; i < state.size(); ++i) {
            if (near.contains(state.position(i))) {
                shown.include(state.position(i), box.open() ? 2 * radii[state.species[i]] : 0);
            }
        }
    }
    if (box.open()) {
        shown.include(shown.empty() ? Vec2() : shown.centre(), (shown.empty() ? 6 : 2) * spacing);
    }
    return cameraFitting(shown, size);
}

} // namespace atomarium
