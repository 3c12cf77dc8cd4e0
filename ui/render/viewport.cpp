#include "ui/render/viewport.h"

#include "engine/scene/box.h"
#include "engine/scene/items.h"
#include "engine/scene/obstacles.h"

#include <algorithm>
#include <numeric>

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

double meanOfMiddleHalf(std::vector<double> values) {
    const auto low = values.begin() + std::ssize(values) / 4;
    const auto high = values.end() - std::ssize(values) / 4;
    std::ranges::nth_element(values, low);
    std::nth_element(low, high - 1, values.end());
    return std::reduce(low, high) / static_cast<double>(high - low);
}

/// The copies of a box along one axis. The box itself is number 0.
struct TileRun {
    double first = 0;
    double count = 1;

    TileRun(const Viewport& viewport, BoxAxis axis, Range shown) {
        if (viewport.repeats(axis)) {
            first = std::floor(shown.low / axis.size);
            count = std::floor(shown.high / axis.size) - first + 1;
        }
    }

    void keepMiddle(double most) {
        first += std::floor(std::max(0.0, count - most) / 2);
        count = std::min(count, most);
    }
};

/// Copies make up for what a periodic axis lacks. Between walls, the picture must be covered.
Camera cameraCovering(const Box& box, QSizeF size) {
    size = size.expandedTo({1, 1});
    const double across = box.width / size.width();
    const double up = box.height / size.height();
    const double perPixel = box.periodic() ? std::max(across, up)
                                           : std::min(box.x().periodic() ? infinity : across,
                                                      box.y().periodic() ? infinity : up);
    return {box.bounds().centre(), perPixel * std::min(size.width(), size.height())};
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
    if (box.closed() && scene.setup.look.flag("edge_to_edge")) {
        return cameraCovering(box, size);
    }
    const State& state = scene.state;
    const double spacing = scene.setup.restDistance(0, 0);
    const std::vector<double> radii = scene.setup.perSpecies("radius");
    Bounds shown = box.closed() || (!box.open() && state.size() == 0) ? box.bounds() : Bounds();
    if (state.size() > 0) {
        const Range across = middleNineTenths(state.x);
        const Range up = middleNineTenths(state.y);
        const Bounds bulk{{across.low, up.low}, {across.high, up.high}};
        Bounds near;
        near.include(bulk.centre(), 2 * length(bulk.size()) + 10 * spacing);
        for (size_t i = 0; i < state.size(); ++i) {
            if (near.contains(state.position(i))) {
                shown.include(state.position(i), box.closed() ? 0 : 2 * radii[state.species[i]]);
            }
        }
    }
    if (!box.closed()) {
        shown.include(shown.empty() ? Vec2() : shown.centre(), (shown.empty() ? 6 : 2) * spacing);
    }
    for (const ItemRef item : box.closed() ? std::vector<ItemRef>() : allItems(scene.setup)) {
        shown.include(ItemPath(scene.setup, item, {}).home(), 6 * spacing);
        if (item.list == ItemRef::Obstacles) {
            const Vec2 place = motionOf(scene.setup, scene.state, item.index).place;
            const Bounds around = boundsOf(piecesOf(item.in(scene.setup)));
            shown.include(place + around.low, spacing);
            shown.include(place + around.high, spacing);
        }
    }
    Camera camera = cameraFitting(box.closed() ? shown : box.boundsOr(shown), size);
    camera.follows = scene.setup.law->travels && box.open();
    camera.span *= camera.follows ? 2 : 1; // A swarm spreads out from its start.
    if (camera.follows && state.size() == 0) {
        camera.span = std::max(camera.span, 0.7 * box.height); // Room for what a roll will scatter.
    }
    return camera;
}

Vec2 bulkCentre(const Scene& scene, const AtomIds& atoms, Vec2 near) {
    const Box box(scene.setup.box);
    std::vector<double> x;
    std::vector<double> y;
    for (const size_t row : scene.state.indicesOf(atoms)) {
        const Vec2 position = scene.state.position(row);
        const Vec2 nearest = box.wraps() ? near + box.separation(near, position) : position;
        x.push_back(nearest.x);
        y.push_back(nearest.y);
    }
    const Vec2 centre = x.empty() ? near : Vec2{meanOfMiddleHalf(x), meanOfMiddleHalf(y)};
    return box.wrapped(centre);
}

std::vector<Viewport> tilesOf(const Viewport& viewport, const Box& box) {
    constexpr double mostTiles = 150;
    // The atoms of a copy that is just out of sight reach into the picture.
    const Bounds shown =
        viewport.visible(std::min({0.1 * viewport.camera.span, box.width / 2, box.height / 2}));
    TileRun columns(viewport, box.x(), {shown.low.x, shown.high.x});
    TileRun rows(viewport, box.y(), {shown.low.y, shown.high.y});
    const double side = std::floor(std::sqrt(mostTiles));
    columns.keepMiddle(std::max(side, std::floor(mostTiles / rows.count)));
    rows.keepMiddle(std::floor(mostTiles / columns.count));
    std::vector<Viewport> tiles;
    for (int column = 0; column < columns.count; ++column) {
        for (int row = 0; row < rows.count; ++row) {
            tiles.emplace_back(viewport).camera.centre -=
                Vec2{(columns.first + column) * box.width, (rows.first + row) * box.height};
        }
    }
    return tiles;
}

QRect pixelsAround(QPointF a, QPointF b, double margin, QSize size) {
    const auto within = [](double value, int most) {
        return static_cast<int>(std::clamp<double>(value, 0, most));
    };
    return {QPoint(within(std::min(a.x(), b.x()) - margin + 0.5, size.width()),
                   within(std::min(a.y(), b.y()) - margin + 0.5, size.height())),
            QPoint(within(std::max(a.x(), b.x()) + margin + 0.5, size.width()) - 1,
                   within(std::max(a.y(), b.y()) + margin + 0.5, size.height()) - 1)};
}

} // namespace atomarium
